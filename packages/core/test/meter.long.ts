// Every question, with every field at its largest, must come back to its meter often. Stretches are
// measured in this process's own CPU time, so that a busy machine cannot fail them.
import { expect, onTestFinished, test } from "vitest";
import { Meter } from "../src/engine/budget.js";
import * as core from "../src/index.js";
import { QUESTIONS } from "../src/surfaces/ask/questions.js";
import * as graphs from "../src/surfaces/graph/index.js";

/** Several times the longest pass that is made without a tick, so that a slow machine passes too. */
const LONGEST_STRETCH_SECONDS = 2;
/** The test ends a call at its first tick after this long. */
const CALL_SECONDS = 1.2;
const budget = { seconds: 1000 };
const cpuSeconds = () => process.cpuUsage().user / 1e6;

/** The largest boards that are counted, searched and built. */
const { countSquares, searchSquares, boardSquares } = core.LIMITS;
const squareOf = (area) => Array(2).fill(2 * Math.floor(Math.sqrt(area) / 2));
const COUNTED = [squareOf(countSquares)];
const NARROW = [[4, countSquares / 4 - 4]];
const SEARCHED = [squareOf(searchSquares)];
const BUILT = [squareOf(boardSquares)];

/** Each question, with the largest boards that it takes. */
const ASKED = {
  tours: [SEARCHED, (puzzle) => core.tours(puzzle, { budget }).next()],
  numberedTours: [COUNTED, (puzzle) => core.numberedTours(puzzle, { budget, from: 2 }).next()],
  nextSteps: [SEARCHED, (puzzle) => core.nextSteps({ start: [0, 0], ...puzzle })],
  countTours: [[...COUNTED, ...NARROW], (puzzle) => core.countTours(puzzle, { budget })],
  countsByStart: [NARROW, (puzzle) => core.countsByStart(puzzle, { budget })],
  countSeries: [NARROW, (puzzle) => [...core.countSeries(puzzle, { to: puzzle.cols + 3, budget })]],
  estimateCount: [COUNTED, (puzzle) => core.estimateCount(puzzle, { budget })],
  tourAt: [NARROW, (puzzle) => core.tourAt(puzzle, 10n ** 9n, { budget })],
  randomTour: [COUNTED, (puzzle) => core.randomTour(puzzle, { budget })],
  findTour: [[...SEARCHED, ...BUILT], (puzzle) => core.findTour(puzzle, { budget })],
  makePuzzle: [SEARCHED, (puzzle) => core.makePuzzle(puzzle, { difficulty: "hard", budget })],
  ratePuzzle: [SEARCHED, (puzzle) => core.ratePuzzle(puzzle, { budget })],
  nextHint: [SEARCHED, (puzzle) => core.nextHint(puzzle, { budget })],
  checkTour: [BUILT, (puzzle) => core.checkTour("a1 b3", { puzzle, budget })],
};
/** `numberOf` is `tourAt` the other way, and the rest read as `checkTour` does. */
const LIKE_ANOTHER = ["numberOf", "parseTours", "checkTours"];

const MOST_MOVES = ["king", [1, 2], [1, 3], [2, 3]];

/** Every field at its costliest, in as few puzzles as no quick proof settles. */
const costliest = (rows, cols) =>
  [
    { leapers: MOST_MOVES, symmetry: "turn-180", kind: "closed" },
    {
      leapers: MOST_MOVES,
      wrap: "torus",
      holes: [[2, 2]],
      start: [0, 0],
      prefix: Array.from({ length: cols }, (_, col) => [0, col]),
      clues: [2, 3].map((i) => ({ step: i * cols, square: [1, 9 * i] })),
      end: [rows - 1, cols - 2],
    },
    { leaper: "knight", magic: "both" },
  ].map((fields) => ({ rows, cols, ...fields }));

/** Gives a function that does some work, and expects it to tick often. */
function watchMeter() {
  const { tick } = Meter.prototype;
  let [began, last, longest] = [0, 0, 0];
  const look = () => {
    const now = cpuSeconds();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  Meter.prototype.tick = function (fraction) {
    look();
    if (last - began > CALL_SECONDS) throw this.spent("seconds");
    tick.call(this, fraction);
  };
  onTestFinished(() => {
    Meter.prototype.tick = tick;
  });
  return (name, work) => {
    [began, last, longest] = [cpuSeconds(), cpuSeconds(), 0];
    try {
      work();
    } catch (error) {
      if (!(error instanceof core.TourError)) throw error;
    }
    look();
    expect.soft(longest, name).toBeLessThan(LONGEST_STRETCH_SECONDS);
  };
}

test("a new question or field has to be added here", () => {
  expect([...Object.keys(ASKED), ...LIKE_ANOTHER].sort()).toEqual(Object.keys(QUESTIONS).sort());
  const fields = new Set(costliest(9, 9).flatMap(Object.keys));
  expect(fields).toEqual(new Set(Object.keys(core.PUZZLE_FIELDS)));
});

for (const [name, [sizes, ask]] of Object.entries(ASKED)) {
  test.each(sizes)(`${name} of %ix%i comes back to its meter often`, (rows, cols) => {
    const watch = watchMeter();
    for (const puzzle of costliest(rows, cols)) watch(`${Object.keys(puzzle)}`, () => ask(puzzle));
  });
}

test("the questions about a graph come back to their meter often", () => {
  const watch = watchMeter();
  const graph = graphs.boxGraph([100, 100, 100], { leapers: ["wazir"] });
  watch("countTours", () => graphs.countTours(graph, { budget }));
  watch("findTour", () => graphs.findTour(graph, { budget }));
  watch("tours", () => graphs.tours(graph, { budget }).next());
});
