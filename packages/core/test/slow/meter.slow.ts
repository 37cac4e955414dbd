// Stretches are measured in this process's own CPU time, so that a busy machine cannot fail them.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Meter } from "../../src/engine/budget.js";
import * as core from "../../src/index.js";

const LONGEST_STRETCH_SECONDS = 1.5;
const budget = { seconds: 0.5 };
const cpuSeconds = () => process.cpuUsage().user / 1e6;

const QUESTIONS = {
  tours: (puzzle) => core.tours(puzzle, { budget }).next(),
  countTours: (puzzle) => core.countTours(puzzle, { budget }),
  countsByStart: (puzzle) => core.countsByStart(puzzle, { budget }),
  countSeries: (puzzle) => [...core.countSeries(puzzle, { to: puzzle.cols + 3, budget })],
  estimateCount: (puzzle) => core.estimateCount(puzzle, { budget }),
  tourAt: (puzzle) => core.tourAt(puzzle, 10n ** 9n, { budget }),
  randomTour: (puzzle) => core.randomTour(puzzle, { budget }),
  findTour: (puzzle) => core.findTour(puzzle, { budget }),
  makePuzzle: (puzzle) => core.makePuzzle(puzzle, { difficulty: "hard", budget }),
  nextHint: (puzzle) => core.nextHint(puzzle, { budget }),
};

const largePuzzles = fc
  .constantFrom(
    [316, 316],
    [100, 100],
    [30, 30],
    [3, 33_000],
    [5, 20_000],
    [20_000, 4],
    [2, 50_000],
    [1000, 1000],
    [2, 15e6],
    [5400, 5400],
  )
  .chain(([rows, cols]) => {
    const square = fc.tuple(fc.nat(rows - 1), fc.nat(cols - 1));
    const clue = fc.record({ step: fc.integer({ min: 1, max: rows * cols - 4 }), square });
    return fc.record({
      rows: fc.constant(rows),
      cols: fc.constant(cols),
      leapers: fc
        .constantFrom("knight", "knight", "wazir", "zebra", "camel", "king")
        .map((it) => [it]),
      wrap: fc.constantFrom(undefined, undefined, undefined, "torus"),
      symmetry: fc.constantFrom(undefined, undefined, undefined, "turn-180"),
      kind: fc.constantFrom("any", "any", "closed", "open"),
      holes: fc.oneof(fc.constant([]), fc.array(square, { maxLength: 4 })),
      clues: fc.oneof(fc.constant([]), fc.array(clue, { maxLength: 3 })),
    });
  });

test.each(Object.entries(QUESTIONS))("%s comes back to its meter often", (name, ask) => {
  const { tick } = Meter.prototype;
  let [last, longest] = [0, 0];
  const look = () => {
    const now = cpuSeconds();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  Meter.prototype.tick = function (fraction) {
    look();
    tick.call(this, fraction);
  };
  try {
    for (const puzzle of fc.sample(largePuzzles, {
      numRuns: 40,
      seed: name.length,
    })) {
      [last, longest] = [cpuSeconds(), 0];
      try {
        ask(puzzle);
      } catch (error) {
        if (!(error instanceof core.TourError)) throw error;
      }
      look();
      expect.soft(longest, JSON.stringify(puzzle)).toBeLessThan(LONGEST_STRETCH_SECONDS);
    }
  } finally {
    Meter.prototype.tick = tick;
  }
});
