import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import manifest from "../package.json";
import { formatTour, renderSvg, tours } from "../src/index.js";
import { BIN, run, runApart } from "./run.js";
import { validate } from "./validate.js";

const linesOf = (output) => output.trimEnd().split("\n");

test("with no arguments it prints the classic problem, byte for byte", () => {
  const classic = readFileSync(new URL("fixtures/classic-5x5.txt", import.meta.url), "utf8");
  expect(runApart("")).toEqual({ status: 0, stdout: classic, stderr: "" });
});

test("--version is the package's", async () => {
  expect(await run("--version")).toEqual({
    status: 0,
    stdout: `${manifest.version}\n`,
    stderr: "",
  });
});

test.each(["", "list", "show", "count", "find", "check"])(
  "%s --help has examples",
  async (command) => {
    const { status, stdout, stderr } = await run(`${command} --help`);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(new RegExp(`^Usage: knights-tour ${command}`));
    expect(stdout).toMatch(new RegExp(`^Examples:\\n.*knights-tour ${command}`, "m"));
  },
);

describe("list", () => {
  const [first, second] = tours({ rows: 3, cols: 4 });

  test.each([
    ["grid", `${formatTour(first)}\n\n${formatTour(second)}\n`],
    ["algebraic", `${formatTour(first, "algebraic")}\n${formatTour(second, "algebraic")}\n`],
    ["svg", `${renderSvg(first)}\n${renderSvg(second)}\n`],
  ])("prints %s", async (format, stdout) => {
    expect(await run(`list 3x4 --limit 2 --format ${format}`)).toEqual({
      status: 0,
      stdout,
      stderr: "",
    });
  });

  test("numbers its json, and --from begins part way", async () => {
    const whole = linesOf((await run("list 5 --format json")).stdout);
    expect(whole.map((line) => JSON.parse(line).number)).toEqual(
      Array.from({ length: 1728 }, (_, i) => `${i + 1}`),
    );
    expect(linesOf((await run("list 5 -f json --from 1,000 --limit 3")).stdout)).toEqual(
      whole.slice(999, 1002),
    );
  });

  test("takes every part of a puzzle", async () => {
    const flags = "--holes a4 --holes d4 --leaper 1,0 --open --prefix a3,a2 --end c4 --clue 4=b1";
    const puzzle = {
      rows: 4,
      holes: ["a4", "d4"],
      leaper: "wazir",
      kind: "open",
      prefix: ["a3", "a2"],
      end: "c4",
      clues: [{ step: 4, square: "b1" }],
    };
    const listed = linesOf((await run(`list 4 ${flags} -f json`)).stdout).map((line) =>
      JSON.parse(line),
    );
    for (const tour of listed) validate(tour, puzzle);
    expect(listed).toHaveLength([...tours(puzzle)].length);
  });

  test.each([
    ["list 4", "knights-tour: there is no tour: find says why\n"],
    ["list 5 --from 1729", "knights-tour: there is no tour 1729\n"],
    ["list 5 --limit 0", ""],
  ])("%s is empty, and no failure", async (args, stderr) => {
    expect(await run(args)).toEqual({ status: 0, stdout: "", stderr });
  });

  test("--stats go to standard error", async () => {
    expect(await run("list 1 --stats")).toEqual({
      status: 0,
      stdout: "1\n",
      stderr: "1 tour, 1 placement, 0 dead ends, by pruned search\n",
    });
  });

  test("--method plain repeats the classic experiment, and searches even where a proof exists", async () => {
    expect(await run("list 5x5 --start a5 --limit 1 --method plain --stats")).toEqual({
      status: 0,
      stdout: `${formatTour(tours({ rows: 5 }).next().value)}\n`,
      stderr: "1 tour, 8,840 placements, 3,318 dead ends, by plain search\n",
    });
    expect((await run("list 3x3 --start a3 --method plain --stats")).stderr).toContain(
      "15 placements",
    );
  });

  test("a budget spent part way leaves whole tours and exits 3", async () => {
    const { status, stdout, stderr } = await run("list 8x8 --max-placements 5000 -f algebraic");
    expect(status).toBe(3);
    expect(stderr).toMatch(/^knights-tour: .*--max-placements.*\n$/);
    expect(stdout.endsWith("\n")).toBe(true);
    validate({ path: linesOf(stdout).at(-1).split(" ") }, { rows: 8 });
  });

  test("a list that would never end stops at its --timeout", async () => {
    const { status, stderr } = await run("list 8x8 --timeout 0.05");
    expect([status, stderr]).toEqual([3, expect.stringMatching(/^knights-tour: .*--timeout.*\n$/)]);
  });

  test("ends quietly when its reader has had enough, as under `| head`", async () => {
    const child = spawn(process.execPath, [BIN, "list", "8x8"], { timeout: 60_000 });
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect([status, stderr]).toEqual([0, ""]);
  });
});

test.each([
  ["lst 5", 2, "Did you mean list?"],
  ["8x8", 2, "put a command"],
  ["--start a1", 2, "put a command"],
  ["list", 2, "give a board"],
  ["list five", 2, '"five" is not a board'],
  ["list 5x0", 2, "cannot have 0 columns"],
  ["list 5 x 5", 2, "write a board as 3x10"],
  ["list 5 --holes a1 b2", 2, "quote a list of squares"],
  ["list 5 --strat a1", 2, "Did you mean --start?"],
  ["list 5 --start", 2, "argument missing"],
  ["list 5 --start f6", 2, "off the 5x5 board"],
  ["list 5 --start a1 --start a5", 2, "--start is given twice"],
  ["list 5 --start a1 --end a1", 2, "--closed"],
  ["list 5 --limit -1", 2, "whole number"],
  ["list 5 --from 0", 2, "1 or more"],
  ["list 5 --format xml", 2, "grid, classic, algebraic, json, svg"],
  ["list 5 --timeout soon", 2, "number of seconds"],
  ["list 5 --memory lots", 2, "500MB"],
  ["list 5 --max-placements 3", 3, "raise --max-placements"],
  ["list 2000", 3, "use find"],
  ["list 100000", 3, "the limit for a board"],
])("%s gets one line and exit status %i", async (args, expected, cause) => {
  const { status, stdout, stderr } = await run(args);
  expect([status, stdout]).toEqual([expected, ""]);
  expect(stderr).toMatch(/^knights-tour: .+\n$/);
  expect(stderr).toContain(cause);
});
