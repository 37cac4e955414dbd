import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makePuzzle, renderSvg, tourAt } from "../src/index.js";
import { scratchFolder } from "./checkout.js";
import { run } from "./run.js";

const file = join(scratchFolder(), "puzzle.txt");
const made = (seed) =>
  makePuzzle({ rows: 6, cols: 6, kind: "closed" }, { seed, difficulty: "easy" });
const MAKE = "make 6 --closed --difficulty easy --seed 7";

test("--mask reads a made puzzle back, and it has its one tour", async () => {
  writeFileSync(file, (await run(MAKE)).stdout);
  const { stdout } = await run(["list", "--mask", file, "--format", "json"]);
  expect(JSON.parse(stdout).path).toEqual(made(7).tour.path);
});

test("--limit takes the next seeds", async () => {
  const { stdout } = await run(`${MAKE} --limit 2 --format json`);
  expect(stdout).toBe([7, 8].map((seed) => `${JSON.stringify(made(seed))}\n`).join(""));
});

test("the picture flags are renderSvg's options", async () => {
  expect((await run(`${MAKE} -f svg --ink black --coordinates`)).stdout).toBe(
    `${renderSvg(made(7).puzzle, { ink: "black", coordinates: true })}\n`,
  );
  expect((await run("show 5 1 -f svg --no-numbers")).stdout).toBe(
    `${renderSvg(tourAt({ rows: 5 }, 1), { numbers: false })}\n`,
  );
});

test.each([
  ["make 5 --closed", 1, "impossible: 13 squares have one colour"],
  ["make 5 --ink black", 2, "--ink goes with --format svg"],
  ["make 5 --limit 1000000 --timeout 0.2", 3, "raise --timeout"],
])("%s exits %i", async (args, status, words) => {
  expect(await run(args)).toMatchObject({ status, stderr: expect.stringContaining(words) });
});
