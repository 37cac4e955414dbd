import { spawn } from "node:child_process";
import { once } from "node:events";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LIMITS } from "../src/index.js";
import { scratchFolder } from "./checkout.js";
import { BIN, run, runApart } from "./run.js";

const folder = scratchFolder();
const saved = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};

test("--all takes the whole classic printout, and names what is repeated or missing", async () => {
  const all = (await run("")).stdout;
  const args = "check --board 5 --start a5 --all";
  expect(await run(args, all)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("304 right"),
  });
  expect((await run("check", all)).stderr).toMatch(/1,424 of .*add --start a5/s);
  const printed = all.split("\n\n");
  const { status, stderr } = await run(args, printed.with(6, printed[0]).join("\n\n"));
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /Tour 7 \(line 44\) repeats tour 1.*\nMissing: 1 of.* 304 .*\n.*number 7: a5/,
  );

  const half = printed.slice(0, 152).join("\n\n");
  const lines = (await run(`${args} --format json`, half)).stdout.trimEnd().split("\n");
  expect([lines.length, JSON.parse(lines[152])]).toMatchObject([
    153,
    {
      valid: false,
      missing: "152",
      firstMissing: { number: "153" },
      missingPrefix: [
        [0, 0],
        [1, 2],
      ],
    },
  ]);
  expect((await run(`${args} --summary csv`, half)).stdout).toMatch(
    /-,1,152,0,0,152,.*begin with a5 c4\./,
  );
});

test("wrong tours are grouped by their fault", async () => {
  const text = (await run("")).stdout.replaceAll(" 25", "  0").replace(" 24", " 23");
  const { stdout } = await run("check --board 5 --start a5", text);
  expect(stdout.match(/^\d+ tours? with.*|^Tour \d+/gm)).toEqual([
    '1 tour with the fault "repeated step".',
    "Tour 1",
    '303 tours with the fault "unfinished". The first 3:',
    ...["Tour 2", "Tour 3", "Tour 4"],
  ]);
});

test("JSON has a line for each tour, and a right one reads back", async () => {
  const file = saved(
    "two.txt",
    "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\na3 c2 a1 b3 d2 b1 c3 d1 b2 d3 a2 c1",
  );
  const { status, stdout } = await run(["check", file, "--format", "json"]);
  const [right, wrong] = stdout.trimEnd().split("\n");
  expect(status).toBe(1);
  expect(JSON.parse(right)).toMatchObject({ valid: true, rows: 3, cols: 4, closed: false });
  expect(JSON.parse(wrong)).toMatchObject({
    valid: false,
    problem: { code: "ILLEGAL_MOVE", step: 11 },
  });
  expect(await run("check -", right)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Right/),
  });
});

test("text that cannot be judged exits 2, and too much of it 3", async () => {
  expect((await run("check", "hello")).status).toBe(2);

  expect(await run(["check", join(folder, "absent")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no such file"),
  });
  const huge = saved("huge.txt", "");
  truncateSync(huge, LIMITS.textCharacters + 1);
  expect((await run(["check", huge])).status).toBe(3);
});

test("advice names its flags", async () => {
  const ring = "1 4 7\n6 0 2\n3 8 5";
  expect(await run("check", ring)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/3x3.*--board.*--infer-holes.*--first-step 0/),
  });
  expect((await run("check --infer-holes", ring)).status).toBe(0);
});

test("a reader that leaves early does not make wrong tours right", async () => {
  const file = saved("open.txt", (await run("list 5x5")).stdout);
  const child = spawn(process.execPath, [BIN, "check", file, "--closed"]);
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([1, null]);
});

const GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";

test("a byte-order mark is honoured, and a title in another encoding is decoration", async () => {
  const utf16 = Buffer.from(`\ufeffSolved\r\n${GRID}`, "utf16le");
  const shiftJis = Buffer.concat([Buffer.from("83638341815b20310a", "hex"), Buffer.from(GRID)]);
  const files = [utf16, Buffer.from(utf16).swap16(), shiftJis].map((bytes, i) =>
    saved(`${i}.txt`, bytes),
  );
  expect(await run(["check", ...files])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("3 right"),
  });
});

test("many files are checked past a bad one, with the worst status", () => {
  saved("=right.txt", `${GRID}\n${GRID}`);
  saved("wrong, b.txt", "a1 b3 c3");
  saved("doubt.txt", "7 4 1 10 2 9 12 5 8 6 11 3");
  const check = (...args) => runApart(["check", ...args], { cwd: folder });
  const csv = check("doubt.txt", "=right.txt", "wrong, b.txt", "--summary", "csv");
  expect(csv.status).toBe(2);
  expect(csv.stdout.split("\n")).toEqual([
    "file,status,right,wrong,repeated,missing,fault",
    expect.stringMatching(/^doubt.txt,2,,,,,"line 1: .*use --as/),
    "'=right.txt,0,2,0,1,15,",
    `"wrong, b.txt",1,0,1,0,,"line 1, column 7: step 3, c3, is not one knight's move from b3"`,
    "",
  ]);
  const json = check("doubt.txt", "--as", "cells", "--summary", "json");
  expect([json.status, JSON.parse(json.stdout)]).toMatchObject([
    1,
    { file: "doubt.txt", wrong: 1 },
  ]);
  expect(check("wrong, b.txt", "=right.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/==> wrong, b.txt <==.*Wrong.*==> =right.txt <==.*2 right/s),
  });
});

test("--mask draws the board for every command", async () => {
  const mask = ["--mask", saved("ring.txt", "\ufeff. . .\r\n. # .\r\n. . .\r\n\r\n")];
  expect((await run(["count", ...mask])).stdout).toBe("16\n");
  for (const command of [["list"], ["show", "3"], ["find"]]) {
    const { stdout } = await run([...command, ...mask]);
    expect((await run(["check", ...mask], stdout)).status).toBe(0);
  }
  expect(
    (await run(["count", "--mask", saved("ring.csv", "1,1,1\n1,0,1\n1,1,1"), "--mask-marks", "10"]))
      .stdout,
  ).toBe("16\n");
});

test.each([
  [
    "..\n.x",
    [],
    'line 2 of the mask has "x", but . is a square, # is a hole and a number is a clue',
  ],
  ["...\n..", [], "line 2 of the mask has 2 marks"],
  ["\n", [], "empty"],
  ["..", ["5"], "not both"],
])("the mask %j is refused", async (text, more, words) => {
  const result = await run(["count", "--mask", saved("bad.txt", text), ...more]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
