import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { tourAt } from "../src/index.js";
import { convention } from "../src/surfaces/cli/convention.js";
import { progressLine } from "../src/surfaces/cli/progress-bar.js";
import { BIN, run, runApart } from "./run.js";

describe("count", () => {
  it.each([
    ["count 6 --closed --up-to symmetry --threads 2", "1245\n"],
    ["count 5 --up-to reversal -f json", '{"count":"864","upTo":"reversal"}\n'],
    ["count 3 --holes b2 --by-start", "2 2 2\n2 . 2\n2 2 2\n"],
    ["count 1x3 --leaper wazir --by-start -f algebraic", "a1 1\nb1 0\nc1 1\n"],
    ["count 1 --by-start -f json", '{"square":[0,0],"count":"1"}\n'],
  ])("%s", async (args, stdout) => {
    expect(await run(args)).toEqual({ status: 0, stdout, stderr: "" });
  });

  it.each([
    ["count 12", 3, /out of reach.*In reach/],
    ["count 7x8 --closed --memory 8MB", 3, /8 MB of memory: raise --memory to about [\d.]+ MB/],
    ["count 5 --start a5 --up-to reversal", 2, /drop one or the other/],
    ["count 5 --by-start --up-to reversal", 2, /cannot be used with/],
    ["count 5 --threads 1000", 2, /1 to 64 threads/],
    ["show 5", 2, /number or --random/],
    ["show 5 1 --random", 2, /number or --random/],
    ["show 5 1 --seed 2", 2, /--seed goes with --random/],
    ["show 4 --random", 1, /no tour/],
  ])("%s says why not", async (args, status, message) => {
    const result = await run(args);
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
    expect(result.stderr.trimEnd()).not.toContain("\n");
  });

  it("stops at Ctrl-C", async () => {
    const child = spawn(process.execPath, [BIN, "count", "8", "--closed", "--memory", "8GB"]);
    await setTimeout(600);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  });

  it("forecasts the time left", () => {
    expect(progressLine({ fraction: 0.25, seconds: 60, placements: 0 })).toBe(
      `${"█".repeat(6)}${"░".repeat(18)} 25%  60 s, about 3 min left`,
    );
  });

  it.each([
    [{ rows: 5 }, {}, /^directed tours:/],
    [{ rows: 6, kind: "closed" }, { upTo: "reversal" }, /^undirected closed tours, whatever their/],
    [{ rows: 6, kind: "closed" }, { byStart: true }, /^directed closed tours from each square/],
  ])("names the convention of %j with %j", (puzzle, flags, words) => {
    expect(convention(checkPuzzle(puzzle), flags)).toMatch(words);
  });
});

describe("show --random", () => {
  it("prints the tour with its number, the same for the same seed", async () => {
    const { stdout } = await run("show 5x6 --random --seed 7 -f json");
    const { number, path } = JSON.parse(stdout);
    expect(tourAt({ rows: 5, cols: 6 }, BigInt(number)).path).toEqual(path);
    expect(runApart("show 5x6 --random --seed 7 -f json").stdout).toBe(stdout);
  });
});
