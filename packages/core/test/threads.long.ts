import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { countsByStart, countTours } from "@knights-tour/core/node";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countPuzzle } from "../src/boards/count/index.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { LayerWriter } from "../src/engine/sweep/layer.js";
import { countTours as countAlone, TourError } from "../src/index.js";
import { openThreads } from "../src/surfaces/threads/index.js";
import { scratchFolder } from "./checkout.js";
import { BIN, runApart } from "./run.js";

const HARD = { rows: 8, cols: 10, kind: "closed" };

describe("counting on threads", () => {
  it("gives what one thread gives, with the others taking a share", async () => {
    const square = fc.tuple(fc.nat(5), fc.nat(7));
    const holes = fc
      .tuple(square, square)
      .filter(([x, y]) => (x[0] + x[1] + y[0] + y[1]) % 2 === 1);
    const { context, close } = openThreads({ threads: 3 }, expect.unreachable);
    // Only this thread's patterns are seen here.
    const { commit } = LayerWriter.prototype;
    let stored = 0;
    LayerWriter.prototype.commit = function (...args) {
      stored++;
      commit.apply(this, args);
    };
    const countAndStored = (count) => {
      stored = 0;
      return [count(), stored];
    };
    try {
      let shared = 0;
      for (const chosen of fc.sample(holes, 500)) {
        const puzzle = { rows: 6, cols: 8, holes: chosen, kind: "closed" };
        const [alone, all] = countAndStored(() => countAlone(puzzle));
        const [together, own] = countAndStored(() => countPuzzle(checkPuzzle(puzzle), context));
        expect(together).toBe(alone);
        if (own < all && ++shared === 5) break;
      }
      expect(shared).toBe(5);
    } finally {
      LayerWriter.prototype.commit = commit;
      await close();
    }
  });

  it("counts closed 7×10, and reports progress", async () => {
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    const puzzle = { rows: 7, cols: 10, kind: "closed" };
    // OEIS A193054
    expect(await countTours(puzzle, { upTo: "reversal", threads: 2, onProgress })).toBe(
      1250063279938854n,
    );
    expect(fractions.length).toBeGreaterThan(1);
    expect(fractions).toEqual(fractions.toSorted((x, y) => x - y));
  });

  it("counts by start", async () => {
    expect((await countsByStart({ rows: 5 }))[12]).toEqual({ square: [2, 2], count: 64n });
  });

  it("stops at a signal, before or during the count", async () => {
    const reason = new Error("stop");
    await expect(countTours(HARD, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort(reason) };
    await expect(countTours(HARD, options)).rejects.toBe(reason);
  });

  it.each([
    [{ rows: 0 }, {}, "BAD_PUZZLE"],
    [{ rows: 5 }, { threads: 0 }, "BAD_OPTION"],
    [{ rows: 12 }, {}, "PAST_LIMIT"],
    [{ rows: 7, cols: 8, kind: "closed" }, { budget: { bytes: 8e6 } }, "BUDGET_SPENT"],
  ])("rejects %j with %j as %s", async (puzzle, options, code) => {
    const error = await countTours(puzzle, options).catch((caught) => caught);
    expect(error).toBeInstanceOf(TourError);
    expect(error.code).toBe(code);
    expect(error.spent).toBe(code === "BUDGET_SPENT" ? "bytes" : undefined);
  });
});

describe("a helper thread", () => {
  /** Counts closed 7×10 on two threads, of which the second first runs this code. */
  function countWith(code, flags = []) {
    const preload = join(scratchFolder(), "preload.cjs");
    writeFileSync(preload, `if (require("node:worker_threads").workerData?.thread) { ${code} }`);
    const args = ["count", "7x10", "--closed", "--up-to", "reversal", "--threads", "2", ...flags];
    const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
    return runApart(args, { env, timeout: 100_000 });
  }
  // Only a thread that has added up a pattern asks for room to store it.
  const whenStoring = (deed) => `Atomics.compareExchange = () => { ${deed} };`;

  it.each([
    ["throws as it loads", 'throw new Error("no load");', "no load"],
    ["throws in mid-batch", whenStoring('throw new Error("no store");'), "no store"],
    ["exits in mid-batch", whenStoring("process.exit();"), "it exited"],
  ])("that %s is reported, and its share is done", (_, code, cause) => {
    expect(countWith(code)).toMatchObject({
      status: 0,
      // OEIS A193054
      stdout: "1250063279938854\n",
      stderr: expect.stringMatching(new RegExp(`^knights-tour: thread 2 failed.*${cause}\n$`)),
    });
  });

  it("that falls silent in mid-batch does not outlast the time budget", () => {
    const hang = whenStoring("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
    expect(countWith(hang, ["--timeout", "3"])).toMatchObject({ status: 3, stdout: "" });
  });

  it.runIf(process.platform === "linux")("is not started past a limit on address space", () => {
    const command = `ulimit -v 2500000; "${process.execPath}" "${BIN}" count 6x12 --closed --threads 32`;
    const { status, stdout } = spawnSync("sh", ["-c", command], { encoding: "utf8" });
    // OEIS A175881, doubled
    expect({ status, stdout }).toEqual({ status: 0, stdout: "1929461213265032\n" });
  });
});
