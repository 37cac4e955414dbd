import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  countTours,
  findTour,
  forcedSteps,
  LIMITS,
  makePuzzle,
  nextHint,
  nextSteps,
  parseSquare,
  ratePuzzle,
  tours,
} from "../src/index.js";
import { landingsOf } from "./moves.js";
import { plainTours } from "./plain.js";
import { smallPuzzles } from "./puzzles.js";
import { refusal } from "./refusal.js";
import { validate } from "./validate.js";

const DIFFICULTIES = ["easy", "medium", "hard"];

/** The hints that solve a puzzle, taken one after another. */
function hintsOf(puzzle) {
  const hints = [];
  for (;;) {
    const clues = [...puzzle.clues, ...hints.map(({ step, square }) => ({ step, square }))];
    const hint = nextHint({ ...puzzle, clues });
    if (!hint) return hints;
    hints.push(hint);
  }
}

/** Each step of a hint's chain is forced by those before it, and on 6×6 the chain ends as it says. */
function expectContradiction(clues, { code, forced, details }) {
  const known = [...clues];
  for (const next of forced) {
    // Steps of one round are forced together, and may already contradict each other.
    const open = forcedSteps({ rows: 6, clues: known });
    if (open.length > 0) expect(open).toContainEqual(expect.objectContaining(next));
    known.push(next);
  }
  const squareOf = (step) => known.find((clue) => clue.step === step)?.square;
  const isEmpty = (square) => !known.some((clue) => `${clue.square}` === `${square}`);
  const onward = (start) => nextSteps({ rows: 6, start }).map(String);
  const routesFrom = (from, step) => {
    const next = nextSteps({ rows: 6, start: from });
    if (squareOf(step + 1)) return onward(from).includes(`${squareOf(step + 1)}`) ? [[]] : [];
    return next
      .filter(isEmpty)
      .flatMap((square) => routesFrom(square, step + 1).map((route) => [`${square}`, ...route]));
  };
  if (code === "NO_STEP") {
    const reached = known.flatMap(({ step, square }) =>
      step < 36 ? routesFrom(square, step) : [],
    );
    expect(reached.flat()).not.toContain(`${details.squares[0]}`);
  } else if (code !== "NO_TOUR") {
    expect(routesFrom(details.squares[0], details.steps[0])).toEqual([]);
  }
}

/**
 * For each gap between clues, how many ways are left to fill it. A square that a gap needs is taken
 * from the other gaps, and a square that only one gap can reach is needed by it.
 */
function waysBetweenClues(puzzle) {
  const landings = landingsOf(puzzle);
  const given = new Set(puzzle.clues.map(({ square }) => `${square}`));
  const waysOf = (from, to, moves, way) =>
    landings(from).flatMap((next) => {
      if (moves === 1) return `${next}` === `${to}` ? [way] : [];
      if (given.has(`${next}`) || way.includes(`${next}`)) return [];
      return waysOf(next, to, moves - 1, [...way, `${next}`]);
    });
  let gaps = puzzle.clues.slice(1).map(({ step, square }, i) => {
    const before = puzzle.clues[i];
    return waysOf(before.square, square, step - before.step, []);
  });
  for (let total = 0; total !== gaps.flat().length; ) {
    total = gaps.flat().length;
    const [reaching, needing] = [new Map(), new Map()];
    for (const ways of gaps) {
      for (const square of new Set(ways.flat())) {
        reaching.set(square, (reaching.get(square) ?? 0) + 1);
        if (ways.every((way) => way.includes(square))) needing.set(square, ways);
      }
    }
    gaps = gaps.map((ways) => {
      const own = [...new Set(ways.flat())].filter((square) => reaching.get(square) === 1);
      return ways
        .filter((way) => own.every((square) => way.includes(square)))
        .filter((way) => way.every((square) => (needing.get(square) ?? ways) === ways));
    });
  }
  return gaps.map((ways) => ways.length);
}

const longestGap = ({ clues }) =>
  Math.max(...clues.slice(1).map(({ step }, i) => step - clues[i].step - 1));

test("a made puzzle has one tour by plain backtracking, and there is one if the puzzle has a tour", () => {
  let made = 0;
  fc.assert(
    fc.property(
      smallPuzzles,
      fc.nat(),
      fc.constantFrom(...DIFFICULTIES),
      (given, seed, difficulty) => {
        const result = makePuzzle(given, { seed, difficulty });
        if (!result) return void expect(plainTours(given)).toEqual([]);
        made++;
        expect(plainTours(result.puzzle)).toEqual([result.tour.path]);
        expect(plainTours({ ...result.puzzle, kind: "any" })).toHaveLength(1);
        expect(result.puzzle).toEqual({ ...given, clues: expect.arrayContaining(given.clues) });
      },
    ),
    { numRuns: 300 },
  );
  expect(made).toBeGreaterThan(50);
});

describe.each(DIFFICULTIES)("%s", (difficulty) => {
  const seeds = [1, 2, 3, 4];

  test("5x5 has one tour by plain backtracking", () => {
    for (const seed of seeds) {
      const { puzzle, tour } = makePuzzle({ rows: 5 }, { seed, difficulty });
      expect(plainTours(puzzle)).toEqual([tour.path]);
      expect(ratePuzzle(puzzle)).toEqual({ tour, difficulty });
    }
  });

  test("6x6 has one tour, and its hints solve it by just the rules of its difficulty", () => {
    for (const seed of seeds) {
      const codes = new Set();
      const { puzzle, tour } = makePuzzle({ rows: 6 }, { seed, difficulty });
      expect(Array.from(tours(puzzle), ({ path }) => path)).toEqual([tour.path]);
      const hints = hintsOf(puzzle);
      expect(hints.length + puzzle.clues.length).toBe(36);
      for (const { step, square, code } of hints) {
        expect(square).toEqual(tour.path[step - 1]);
        codes.add(code);
      }
      const needs = codes.has("TRIAL") ? "hard" : codes.has("ONLY_STEP") ? "medium" : "easy";
      expect(needs).toBe(difficulty);
      expect(longestGap(puzzle)).toBeLessThanOrEqual({ easy: 3, medium: 6, hard: 24 }[difficulty]);
    }
  });

  test("a board whose clues are tested many at once has one tour", () => {
    const given = { rows: 3, cols: 400, kind: "closed" };
    const { puzzle, tour } = makePuzzle(given, { seed: 1, difficulty });
    validate(tour, puzzle);
    expect(puzzle.clues.length).toBeLessThan(600);
    if (difficulty !== "hard") expect(new Set(waysBetweenClues(puzzle))).toEqual(new Set([1]));
  });
});

test("every small medium puzzle needs the rule of medium", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { puzzle } = makePuzzle({ rows: 5 }, { seed, difficulty: "medium" });
    expect(hintsOf(puzzle).map(({ code }) => code)).toContain("ONLY_STEP");
  }
});

test("a seed's easy, medium and hard puzzles have different tours", () => {
  const made = DIFFICULTIES.map((difficulty) => makePuzzle({ rows: 6 }, { seed: 1, difficulty }));
  expect(new Set(made.map(({ tour }) => tour.cells.join())).size).toBe(3);
});

test("ratePuzzle gives a tour just where the listing has exactly one", () => {
  let rated = 0;
  fc.assert(
    fc.property(smallPuzzles, (puzzle) => {
      const paths = Array.from(tours(puzzle), ({ path }) => path);
      expect(ratePuzzle(puzzle)?.tour.path).toEqual(paths.length === 1 ? paths[0] : undefined);
      if (paths.length === 1) rated++;
    }),
    { numRuns: 200 },
  );
  expect(rated).toBeGreaterThan(3);
});

test("a seed repeats its puzzle, and another seed gives another", () => {
  const [first, again, other] = [7, 7, 8].map((seed) => makePuzzle({ rows: 8 }, { seed }).puzzle);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("a budget that runs out leaves more clues, and still one tour", () => {
  const options = { seed: 1, difficulty: "hard" };
  const whole = makePuzzle({ rows: 8 }, options).puzzle;
  const { puzzle } = makePuzzle({ rows: 8 }, { ...options, budget: { placements: 1500 } });
  expect(puzzle.clues.length).toBeGreaterThan(whole.clues.length);
  expect(countTours(puzzle)).toBe(1n);
});

test.each([
  [{ rows: 5 }, { difficulty: "fiendish" }, "BAD_OPTION", "easy, medium, hard"],
  [{ rows: 5 }, { sead: 1 }, "BAD_OPTION", '"sead"'],
  [
    { rows: 30, leaper: "zebra" },
    { budget: { placements: 1 } },
    "BUDGET_SPENT",
    "no tour and no proof",
  ],
  [{ rows: 1, cols: LIMITS.puzzleSquares + 1 }, {}, "PAST_LIMIT", "making a puzzle"],
])("%j with %j is refused", (puzzle, options, code, words) => {
  expect(() => makePuzzle(puzzle, options)).toThrow(refusal(code, words));
});

describe("nextHint", () => {
  test("holds for every tour that plain backtracking finds", () => {
    const codes = new Set();
    fc.assert(
      fc.property(smallPuzzles, (puzzle) => {
        const hint = nextHint(puzzle);
        for (const path of hint ? plainTours(puzzle) : []) {
          expect(path[hint.step - 1]).toEqual(hint.square);
          codes.add(hint.code);
        }
      }),
      { numRuns: 400 },
    );
    expect(codes.size).toBe(4);
  });

  test("gives its reason, in words and as data", () => {
    expect(nextHint({ rows: 5, start: "a1", clues: [{ step: 3, square: "a5" }] })).toEqual({
      step: 2,
      square: parseSquare("b3", 5),
      code: "ONLY_SQUARE",
      message:
        "step 2 is on b3: no other empty square is one move from 1 (a1) and one move from 3 (a5)",
      details: {
        squares: [
          [4, 0],
          [0, 0],
        ],
        steps: [1, 3],
        numbers: {},
      },
      forced: [],
    });
  });

  test.each(DIFFICULTIES)(
    "shows why a step is wrong in %s puzzles, with no search",
    (difficulty) => {
      const codes = new Set();
      for (const seed of [1, 2, 3]) {
        const { puzzle, tour } = makePuzzle({ rows: 6 }, { seed, difficulty });
        const stepOn = (square) => 1 + tour.path.findIndex((other) => `${other}` === `${square}`);
        const isClue = (step) => puzzle.clues.some((clue) => clue.step === step);
        for (const { step: before, square: start } of puzzle.clues.slice(0, -1)) {
          const step = before + 1;
          for (const square of isClue(step) ? [] : nextSteps({ rows: 6, start })) {
            if (stepOn(square) === step || isClue(stepOn(square))) continue;
            const filled = [{ step, square }];
            const hint = nextHint(puzzle, { filled, tour, budget: { placements: 0 } });
            expect(hint).toMatchObject({ step, square });
            expectContradiction([...puzzle.clues, ...filled], hint);
            codes.add(hint.code);
          }
        }
      }
      expect(codes).toContain("NO_SQUARE");
      expect(codes.has("NO_TOUR")).toBe(difficulty === "hard");
    },
  );

  test("blames the first wrong step, and solves the puzzle if it is not given the tour", () => {
    const { puzzle, tour } = makePuzzle({ rows: 6 }, { seed: 1, difficulty: "hard" });
    const [first, second, third] = [...tour.path.keys()].filter(
      (i) => !puzzle.clues.some(({ step }) => step === i + 1),
    );
    const clue = (step, at) => ({ step: step + 1, square: tour.path[at] });
    const filled = [clue(first, first), clue(third, second), clue(second, third)];
    expect(nextHint(puzzle, { filled })).toMatchObject(filled[1]);
    expect(() => nextHint({ rows: 5 }, { tour })).toThrow(refusal("BAD_OPTION", "not a tour of"));
  });

  test("among several tours, a step is a mistake only if the rules refute it", () => {
    const puzzle = { rows: 5, start: "a1" };
    const filled = [{ step: 2, square: "c2" }];
    expect(nextHint(puzzle, { filled })?.message ?? "").not.toContain("cannot");
    expect(nextHint(puzzle, { filled: [...filled, { step: 3, square: "c3" }] }).message).toBe(
      "step 3 cannot be on c3: then 2 (c2) and 3 (c3) are not one move apart",
    );
  });

  test("has none for a board with many tours, a finished tour or a broken one", () => {
    expect(nextHint({ rows: 3, holes: ["b2"] })).toBeUndefined();
    expect(nextHint({ rows: 5, prefix: findTour({ rows: 5 }).tour.path })).toBeUndefined();
    expect(nextHint({ rows: 5, prefix: ["a1", "a2"] })).toBeUndefined();
  });

  test("refuses a large board with few clues", () => {
    expect(() => nextHint({ rows: 300 })).toThrow(refusal("PAST_LIMIT", "more clues"));
  });
});
