import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { Lane } from "../src/work/lane.js";

test("calls that overrun their slice are ended, and the one behind them is answered", async () => {
  const options = {
    script: new URL("overrunning-worker.js", import.meta.url),
    workers: 1,
    queueSize: 3,
    budget: { seconds: 0.05 },
    endAfterSeconds: [0.3, 3600],
    endAbandoned: false,
    heapMb: 64,
    niceness: 0,
  };
  const lane = new Lane(options, pino({ level: "silent" }));
  onTestFinished(() => lane.close());
  const { signal } = new AbortController();
  const outcomes = ["spin 1", "spin 2", "cheap"].map((call) => lane.run(call, signal));
  expect(await Promise.all(outcomes)).toEqual([
    { spent: "seconds" },
    { spent: "seconds" },
    { encoded: '"cheap"' },
  ]);
});
