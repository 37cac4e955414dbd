import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, run, runApart } from "./run.js";

const FAILURES = [
  ["find 0", 2],
  ["list 8 --max-placements 1", 3],
] as const;

test.each(FAILURES)("%s exits %i when standard error is a closed pipe", async (args, status) => {
  const child = spawn(process.execPath, [BIN, ...args.split(" ")]);
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([status, null]);
});

test.runIf(existsSync("/dev/full")).each(FAILURES)(
  "%s exits %i when standard error is full",
  (args, status) => {
    const full = openSync("/dev/full", "w");
    const result = runApart(args, { stdio: ["ignore", "ignore", full] });
    closeSync(full);
    expect(result.status).toBe(status);
  },
);

test.runIf(process.platform === "linux")("memory that the machine refuses is status 3", () => {
  const limited = [
    "-c",
    'ulimit -v 1200000 && exec "$@"',
    "sh",
    process.execPath,
    BIN,
    "find",
    "5400x5400",
    "--memory=1GB",
  ];
  const { status, stderr } = spawnSync("sh", limited, {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([3, expect.stringContaining("too little free memory")]);
});

test.each([
  "count 5 --up-to reversal --up-to symmetry",
  "list 5 -f json --format grid",
  "show 5 --random --seed 1 --seed 2",
])("%s is refused", async (args) => {
  expect(await run(args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("given twice"),
  });
});

test("a flag may come twice with one value, and a budget with two", async () => {
  expect(
    (await run("count 5 --up-to symmetry --up-to symmetry --timeout 50 --timeout 60")).stdout,
  ).toBe("112\n");
});
