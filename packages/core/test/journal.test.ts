import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { countShard, countTours, mergeRecords, readJournal } from "@knights-tour/core/node";
import { describe, expect, it, vi } from "vitest";
import { countPuzzle } from "../src/boards/count/index.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { Meter } from "../src/engine/budget.js";
import { countContext, ShardTree } from "../src/engine/count/index.js";
import { LayerFile } from "../src/surfaces/journal/layer-file.js";
import { scratchFolder } from "./checkout.js";
import { BIN, run } from "./run.js";

const folder = scratchFolder();
let files = 0;
const newFile = () => join(folder, `${++files}.jsonl`);
const linesOf = (file) =>
  existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];

describe("count --journal", () => {
  it("goes on after SIGKILL and a torn line, and counts no finished shard again", async () => {
    const journal = newFile();
    const args = ["count", "6x8", "--start", "a1", "--end", "h1", "--journal", journal];
    const child = spawn(process.execPath, [BIN, ...args, "--memory", "3.2MB"]);
    while (linesOf(journal).length === 0 && child.exitCode === null) await setTimeout(2);
    child.kill("SIGKILL");
    await once(child, "close");
    const before = linesOf(journal);
    const { count } = mergeRecords(readJournal(journal));
    expect(count).toBeUndefined();

    appendFileSync(journal, before[0].slice(0, 90));
    const total = await countTours({ rows: 6, cols: 8, start: "a1", end: "h1" });
    const answer = { status: 0, stdout: `${total}\n`, stderr: "" };
    expect(await run(args)).toEqual(answer);
    const after = linesOf(journal);
    expect(after.slice(0, before.length)).toEqual(before);
    expect(after.length).toBeGreaterThan(before.length + 1);
    expect(new Set(after).size).toBe(after.length);
    expect(await run(["merge", journal])).toEqual(answer);
  });

  it.each([
    ['{"format":1,"puzzle":"5x6","upTo":"none","terms":[]}\n', /another count: 5x6, not 5x5/],
    ['{"format":1,"puzzle":"5x6","upTo":"no', /line 1 of .* is not a record/],
    ["Things to do", /line 1 of .* is not a record/],
  ])("refuses a file that holds %j, and leaves it untouched", async (text, message) => {
    const journal = newFile();
    writeFileSync(journal, text);
    const result = await run(["count", "5", "--journal", journal]);
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
    expect(readFileSync(journal, "utf8")).toBe(text);
  });

  it("with --verify, exits 70 for a journal whose count is wrong", async () => {
    const journal = newFile();
    expect(await countTours({ rows: 5 }, { journal })).toBe(1728n);
    const args = ["count", "5", "--journal", journal, "--verify", "-f", "json"];
    expect(JSON.parse((await run(args)).stdout)).toMatchObject({
      count: "1728",
      puzzle: "5x5",
      version: expect.any(String),
    });
    writeFileSync(journal, readFileSync(journal, "utf8").replace("1728", "1730"));
    expect(await run(args)).toEqual({
      status: 70,
      stdout: "",
      stderr: expect.stringMatching(/1730 .* 1728/),
    });
  });
});

// Written by the first release that had shards. Never make it again.
describe("the journal of an earlier release", () => {
  const fixture = new URL("./fixtures/journal-format-1.jsonl", import.meta.url);
  const [puzzle, upTo] = [{ rows: 6, kind: "open" }, "symmetry"];

  it("is finished by this one, as a whole or shard by shard", async () => {
    const [whole, byShard] = [newFile(), newFile()];
    for (const journal of [whole, byShard]) copyFileSync(fixture, journal);
    expect(mergeRecords(readJournal(whole))).toMatchObject({ missing: [2], of: 3 });
    // No open tour of 6×6 is symmetric, so these are 5,927,856 ÷ 16.
    expect(await countTours(puzzle, { upTo, journal: whole })).toBe(370491n);
    const record = await countShard(puzzle, { upTo, shard: 2, of: 3, journal: byShard });
    const old = linesOf(fixture).map((line) => JSON.parse(line));
    expect(mergeRecords([...old, record]).count).toBe(370491n);
  });
});

describe("the layer that is kept beside a journal", () => {
  const problem = checkPuzzle({ rows: 5, cols: 20, kind: "closed" });
  // OEIS A175855
  const COUNT = 53034853662012222798n;

  /** Counts with a layer saved at every step, and fails after `last`. Returns the steps it made. */
  function sweepWith(path, { last = Infinity, key = "", warn = expect.unreachable } = {}) {
    const steps = [];
    const checkpoint = {
      restore: (half, lease) => new LayerFile(path, key, warn).restore(half, lease),
      offer(done, layer) {
        steps.push(done);
        if (done < last) return;
        new LayerFile(path, key, warn, 0).offer(done, layer);
        throw new Error("interrupted");
      },
    };
    const journal = { treeOf: () => new ShardTree(), add() {}, checkpointOf: () => checkpoint };
    expect(countPuzzle(problem, countContext(new Meter()), "reversal", journal)).toBe(COUNT);
    return steps;
  }

  it("lets a sweep go on from the middle, unless it is another's or is damaged", () => {
    const path = newFile();
    expect(() => sweepWith(path, { last: 30 })).toThrow("interrupted");
    expect(sweepWith(path)[0]).toBe(31);
    expect(sweepWith(path, { key: "another" })[0]).toBe(1);

    const bytes = readFileSync(path);
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(path, bytes);
    const warn = vi.fn();
    expect(sweepWith(path, { warn })[0]).toBe(1);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("damaged"));
  });
});

describe("count --shard and merge", () => {
  const hasParallel = spawnSync("parallel", ["--version"]).stdout?.includes("GNU parallel");

  // `.ci/run` installs it.
  it.runIf(hasParallel || process.env.CI)("run under GNU parallel, as the manual shows", () => {
    const page = new URL(
      "../../../apps/site/src/content/docs/docs/long-counts.md",
      import.meta.url,
    );
    const recipe = /^parallel .*/m
      .exec(readFileSync(page, "utf8"))[0]
      .replace("knights-tour count 8x8", `"${process.execPath}" "${BIN}" count 6x6 --closed`)
      .replace("{}/16", "{}/2");
    // The second run has only the other shard to do, so it must keep what the first one left.
    for (const shard of ["1", "2"]) {
      spawnSync("bash", ["-c", recipe.replace("$(seq 16)", shard)], { cwd: folder });
    }
    expect(mergeRecords(readJournal(join(folder, "8x8.jsonl"))).count).toBe(19724n);
  });

  it("name the shards that are missing, and refuse another count's", async () => {
    const record = (await run("count 5 --shard 2/6")).stdout;
    const missing = {
      status: 3,
      stdout: "",
      stderr: "knights-tour: shards 1,3-6 of 6 are missing\n",
    };
    expect(await run("merge", record + record)).toEqual(missing);
    expect((await run("merge", record + record.replace("5x5", "5x6"))).status).toBe(2);
  });

  it.each([
    ["count 5 --shard 0/3", /numbered 1 to 3/],
    ["count 5 --shard 3", /such as 3\/8/],
  ])("%s says why not", async (args, message) => {
    expect(await run(args)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});
