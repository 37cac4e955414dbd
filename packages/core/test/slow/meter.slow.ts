// Every question, with every field at its largest, must come back to its meter often. Stretches are
// measured in this process's own CPU time, so that a busy machine cannot fail them.
import { expect, onTestFinished, test } from "vitest";
import { Meter } from "../../src/engine/budget.js";
import * as core from "../../src/index.js";
import { QUESTIONS } from "../../src/surfaces/ask/questions.js";
import * as graphs from "../../src/surfaces/graph/index.js";

const LONGEST_STRETCH_SECONDS = 1;
/** The test ends a call after this long, which is enough to get through its setting up. */
const CALL_SECONDS = 2.5;
const budget = { seconds: 1000 };
const cpuSeconds = () => process.cpuUsage().user / 1e6;

const ASKED = {
  tours: (puzzle) => core.tours(puzzle, { budget }).next(),
  numberedTours: (puzzle) => core.numberedTours(puzzle, { budget, backwards: true }).next(),
  nextSteps: (puzzle) => core.nextSteps({ start: [0, 0], ...puzzle }),
  countTours: (puzzle) => core.countTours(puzzle, { budget }),
  countsByStart: (puzzle) => core.countsByStart(puzzle, { budget }),
  countSeries: (puzzle) => [...core.countSeries(puzzle, { to: puzzle.cols + 3, budget })],
  estimateCount: (puzzle) => core.estimateCount(puzzle, { budget }),
  tourAt: (puzzle) => core.tourAt(puzzle, 10n ** 9n, { budget }),
  randomTour: (puzzle) => core.randomTour(puzzle, { budget }),
  findTour: (puzzle) => core.findTour(puzzle, { budget }),
  makePuzzle: (puzzle) => core.makePuzzle(puzzle, { difficulty: "hard", budget }),
  ratePuzzle: (puzzle) => core.ratePuzzle(puzzle, { budget }),
  nextHint: (puzzle) => core.nextHint(puzzle, { budget }),
  checkTour: (puzzle) => core.checkTour("a1 b3", { puzzle, budget }),
};
/** `numberOf` is `tourAt` the other way, and the rest read as `checkTour` does. */
const LIKE_ANOTHER = ["numberOf", "parseTours", "checkTours"];

/** The boards at each limit on size. */
const SIZES = [
  [316, 316],
  [3, 33_000],
  [1000, 1000],
  [2, 15e6],
  [5476, 5476],
];
const MOST_MOVES = ["king", [1, 2], [1, 3], [2, 3]];

/** For each field, the values that cost most. Some cost most together with another field. */
const costliest = (rows, cols) => ({
  rows: [{}],
  cols: [],
  holes: [
    {
      holes: [
        [0, 0],
        [rows - 1, cols - 1],
      ],
    },
  ],
  leaper: [{ leaper: "zebra" }],
  leapers: [{ leapers: MOST_MOVES }],
  wrap: [
    {
      wrap: "torus",
      leapers: [
        [2, 3],
        [1, 4],
        [1, 2],
        [3, 4],
      ],
    },
  ],
  kind: [{ kind: "open", leaper: "wazir" }],
  symmetry: [
    { symmetry: "turn-180", leapers: MOST_MOVES },
    { symmetry: "mirror-diagonal", leapers: MOST_MOVES },
  ],
  magic: [{ magic: "both" }],
  start: [],
  end: [{ start: [0, 0], end: [rows - 1, cols - 2] }],
  prefix: [
    {
      leapers: ["king"],
      prefix: Array.from({ length: Math.min(cols, 1e5) }, (_, col) => [0, col]),
    },
  ],
  clues: [
    { leapers: MOST_MOVES, clues: [1, 2].map((i) => ({ step: i * cols, square: [1, 9 * i] })) },
  ],
});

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
    expect.soft(longest, name.slice(0, 150)).toBeLessThan(LONGEST_STRETCH_SECONDS);
  };
}

test("a new question or field has to be added here", () => {
  expect([...Object.keys(ASKED), ...LIKE_ANOTHER].sort()).toEqual(Object.keys(QUESTIONS).sort());
  expect(Object.keys(costliest(9, 9)).sort()).toEqual(Object.keys(core.PUZZLE_FIELDS).sort());
});

for (const [name, ask] of Object.entries(ASKED)) {
  test.each(SIZES)(`${name} of %ix%i comes back to its meter often`, (rows, cols) => {
    const watch = watchMeter();
    for (const fields of Object.values(costliest(rows, cols)).flat()) {
      watch(JSON.stringify(fields), () => ask({ rows, cols, ...fields }));
    }
  });
}

test("the questions about a graph come back to their meter often", () => {
  const watch = watchMeter();
  const graph = graphs.boxGraph([100, 100, 100], { leapers: ["wazir"] });
  watch("countTours", () => graphs.countTours(graph, { budget }));
  watch("findTour", () => graphs.findTour(graph, { budget }));
  watch("tours", () => graphs.tours(graph, { budget }).next());
});
