import { EventEmitter } from "node:events";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { countOf } from "../src/schema/count.js";
import { readSettings } from "../src/settings.js";
import { Lane } from "../src/work/lane.js";
import { RequestBudget } from "../src/work/request-budget.js";

const NEVER = new Promise(() => {});

/** A lane of one worker, which never comes back from a call that begins with "spin". */
function laneOf(options) {
  const script = new URL("overrunning-worker.js", import.meta.url);
  const usual = { script, workers: 1, budget: { seconds: 0.05 }, heapMb: 64, niceness: 0 };
  const lane = new Lane(
    { ...usual, queueSize: 3, endAfterSeconds: [3600, 3600], endAbandoned: true, ...options },
    pino({ level: "silent" }),
  );
  onTestFinished(() => lane.close());
  return lane;
}

test("calls that overrun their slice are ended, and the one behind them is answered", async () => {
  const lane = laneOf({ endAfterSeconds: [0.1, 3600], endAbandoned: false });
  const outcomes = ["spin 1", "spin 2", "cheap"].map((call) => lane.run({ call, over: NEVER }));
  expect(await Promise.all(outcomes)).toEqual([
    { spent: "seconds" },
    { spent: "seconds" },
    { encoded: '"cheap"' },
  ]);
});

test("a small call finds room in a full lane, and goes before those that wait", async () => {
  const lane = laneOf({ queueSize: 1 });
  await lane.ready;
  const first = new EventEmitter();
  lane.run({ call: "spin 1", over: new Promise((resolve) => first.on("leave", resolve)) });
  lane.run({ call: "spin 2", over: NEVER });
  expect(await lane.run({ call: "large", over: NEVER })).toEqual({ full: true });
  const small = lane.run({ call: "small", isSmall: true, over: NEVER });
  first.emit("leave");
  expect(await small).toEqual({ encoded: '"small"' });
});

/** Requests of 4 s on a clock that the test moves. `lanes` stands in for the pool's. */
function requestsOn(lanes) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const settings = readSettings({ REQUEST_SECONDS: "4" });
  const pool = { recall() {}, run: (name, turn) => lanes[name]?.(turn) ?? { spent: "seconds" } };
  return () => {
    const budget = new RequestBudget(settings, pool, new EventEmitter());
    return (puzzle) =>
      budget
        .ask({ puzzle, size: 25, command: `count ${puzzle}` }, "countTours")
        .catch(({ extensions }) => extensions);
  };
}

const spinOn = (lane) => (turn) => lane.run(Object.assign(turn, { call: `spin ${turn.call}` }));
const holdOn = ({ over }) => over.then(() => ({ left: true }));

test("40 hard counts are refused within one budget, and a cheap neighbour stands", async () => {
  const slow = vi.fn(holdOn);
  const quick = ({ call }) => (call.includes("cheap") ? { encoded: "16" } : undefined);
  const count = requestsOn({ quick, slow })();
  const hard = Array.from({ length: 40 }, (_, n) => `hard ${n}`);
  const answers = Promise.all([...hard, "cheap"].map(count));
  await vi.advanceTimersByTimeAsync(4000);
  const refusal = { code: "TOO_EXPENSIVE", limit: "REQUEST_SECONDS", maximum: 4 };
  expect(await answers).toEqual([
    ...hard.map((it) => ({ ...refusal, command: `count ${it}` })),
    16,
  ]);
  expect(slow).toHaveBeenCalledOnce();
});

test("a request that spends its time in the queue is BUSY, not too expensive", async () => {
  const lane = laneOf();
  await lane.ready;
  const request = requestsOn({ slow: spinOn(lane) });
  const refusals = Promise.all([request()("first"), request()("second")]);
  await vi.advanceTimersByTimeAsync(4000);
  expect(await refusals).toMatchObject([{ code: "TOO_EXPENSIVE" }, { code: "BUSY" }]);
});

test("a request that has mostly waited for a worker to start is BUSY, in whichever lane it ends", async () => {
  const starting = laneOf({ endAfterSeconds: [0, 0] });
  const slow = vi.fn(holdOn);
  const refusal = requestsOn({ quick: spinOn(starting), slow })()("5x5");
  vi.advanceTimersByTime(3000);
  await starting.ready;
  await vi.advanceTimersByTimeAsync(1000);
  expect(await refusal).toMatchObject({ code: "BUSY" });
  expect(slow).toHaveBeenCalledOnce();
});

test.each([
  ["its worker and the estimate never answer", { allows: NEVER }, undefined],
  ["the store of jobs never answers", { kept: NEVER, allows: NEVER }, undefined],
  ["its worker never answers, and a job could do it", { allows: Promise.resolve(true) }, true],
])("a count is refused on the stroke of its time when %s", async (_, answers, startCount) => {
  const lane = laneOf();
  await lane.ready;
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const settings = readSettings({ REQUEST_SECONDS: "4" });
  const pool = { recall() {}, run: (_, turn) => lane.run({ ...turn, call: "spin" }) };
  const budget = new RequestBudget(settings, pool, new EventEmitter());
  const jobs = { kept: async () => answers.kept, admission: { allows: () => answers.allows } };
  const refused = vi.fn();
  countOf({ puzzle: "7x8", size: 56 }, "none", { budget, jobs, settings }).catch(refused);

  await vi.advanceTimersByTimeAsync(3999);
  expect(refused).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  const [[{ extensions }]] = refused.mock.calls;
  expect([extensions.limit, extensions.startCount]).toEqual(["REQUEST_SECONDS", startCount]);
});
