import { countTours, formatSquare, nextSteps } from "@knights-tour/core";
import { expect, test } from "vitest";
import { PROGRAM, runningLine } from "../src/backtracking/program";
import { nameOf, Recording } from "../src/backtracking/recording";
import { narrate } from "../src/backtracking/views";
import { CUT_OFF, wrongTurn } from "../src/backtracking/wrong-turn";

const plain = await new Recording("plain").finish();
const movesAfter = (prefix: string[]) =>
  nextSteps({ rows: 5, prefix }).map((square) => formatSquare(square, 5));

test("a recording has the classic search's totals", () => {
  const first = { action: "tour", placements: 8840, deadEnds: 3318, tours: 1 };
  const last = { frames: [], placements: 1_735_079, deadEnds: 625_004, tours: 304 };
  expect(plain.momentOf(8840)).toMatchObject(first);
  expect(plain.momentAt(2 * plain.placements)).toMatchObject(last);
});

test("the ten-line program is the search that the page shows", () => {
  const path: string[] = [];
  let placements = 0;
  const freeMoves = () => {
    if (++placements > 8840) throw new Error("far enough");
    return movesAfter(path);
  };
  const run = new Function(
    "path, freeMoves",
    `let tours = 0, deadEnds = 0; try { ${PROGRAM.join("\n")} } finally { return [tours, deadEnds]; }`,
  );
  expect(PROGRAM).toHaveLength(10);
  expect(run(path, freeMoves)).toEqual([1, 3318]);
});

test.each([
  [1, "path.push", "Step 1 is a5. It will try b3 first, and keep c4 for later."],
  [21, "deadEnds++", "Dead end. No move from b2 is free, with 4 squares still to visit."],
  [22, "path.pop", "Take back b2. Nothing is left to try from a4."],
  [25, "path.pop", "Take back e4. Back on d2, b1 is still to try."],
  [2 * 8840 - 25, "tours++", "Tour 1! All 25 squares are visited."],
  [2 * 1_735_079, 'visit("a5")', "so there are just 304 tours."],
])("event %i runs %s and is told truly", (time, code, story) => {
  const moment = plain.momentAt(time);
  expect(PROGRAM[runningLine(moment) - 1]).toContain(code);
  expect(narrate(moment).join(" ")).toContain(story);
});

test("the wrong turn is the first move that leaves no tour, for the reason the page gives", () => {
  const { made, mended } = wrongTurn(plain);
  const right = made.frames.slice(0, -1).map(({ cell }) => nameOf(cell));
  const wrong = mended.frames[right.length - 1].tried;
  expect(wrong[0]).toBe(made.frames[right.length].cell);
  expect(countTours({ rows: 5, prefix: right })).toBeGreaterThan(0n);
  for (const turn of wrong.map(nameOf)) {
    expect(countTours({ rows: 5, prefix: [...right, turn] })).toBe(0n);
  }
  for (const { cell, wayIn } of CUT_OFF) {
    const ways = movesAfter([nameOf(cell)]).filter((way) => !right.includes(way));
    expect(right).not.toContain(nameOf(cell));
    expect(ways).toEqual([nameOf(wayIn)]);
  }
});
