import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { guidedSearch } from "../src/boards/find/index.js";
import { refute } from "../src/boards/proof/index.js";
import { anchored, checkPuzzle } from "../src/boards/puzzle.js";
import { Meter } from "../src/engine/budget.js";
import {
  countTours,
  findTour,
  nextSteps,
  numberedTours,
  relativesOf,
  tourAt,
  tours,
} from "../src/index.js";
import { plainTours } from "./plain.js";
import { smallBoards, smallPuzzles } from "./puzzles.js";
import { validate } from "./validate.js";

const paths = (list) => Array.from(list, (tour) => tour.path);
const entries = (list) => Array.from(list, ({ number, tour }) => [Number(number), tour.path]);
const plainEntries = (puzzle) => plainTours(puzzle).map((path, i) => [i + 1, path]);

/** The entries whose tour is no relative of an earlier one's. */
function firstOfEachClass(puzzle, upTo) {
  const { kind, ...board } = puzzle;
  const seen = new Set();
  return plainEntries(puzzle).filter(([, path]) => {
    if (seen.has(`${path}`)) return false;
    for (const { transform, tour } of relativesOf({ ...board, path })) {
      if (upTo === "reversal" && transform !== "identity") continue;
      const at = kind === "closed" ? tour.path.findIndex((it) => `${it}` === `${path[0]}`) : 0;
      seen.add(`${[...tour.path.slice(at), ...tour.path.slice(0, at)]}`);
    }
    return true;
  });
}

describe("a search that asks the finder", () => {
  it("lists what plain backtracking does, with a cut tried every few placements", () => {
    let cuts = 0;
    const often = fc.integer({ min: 1, max: 12 });
    fc.assert(
      fc.property(smallPuzzles, often, fc.boolean(), (puzzle, every, backwards) => {
        const problem = anchored(checkPuzzle(puzzle));
        const expected = plainTours(puzzle);
        fc.pre(!refute(problem) && expected.length < 300);
        const search = guidedSearch(problem, { backwards });
        const listed = [];
        while (!search.isDone) {
          const outcome = search.advance(every);
          if (outcome === "tour")
            listed.push(Array.from(search.prefix, problem.board.squareOf, problem.board));
          if (outcome === "paused" && search.cutDeadBranch(new Meter(), 1e6)) cuts++;
        }
        expect(backwards ? listed.reverse() : listed).toEqual(expected);
      }),
      { numRuns: 500 },
    );
    expect(cuts).toBeGreaterThan(100);
  });

  it.each([
    [4, 16],
    [3, 38],
    [5, 24],
    [7, 26],
  ])("reaches tour 1 of %i×%i, where every earlier move is proved dead", (rows, cols) => {
    const [tour] = tours({ rows, cols }, { budget: { placements: 1e6 } });
    validate(tour, { rows, cols });
    for (const [i, square] of tour.path.entries()) {
      const prefix = tour.path.slice(0, i);
      const live = nextSteps({ rows, cols, prefix }).find(
        (next) => findTour({ rows, cols, prefix: [...prefix, next] }).status !== "impossible",
      );
      expect(live).toEqual(square);
    }
  });

  it("numbers the early tours of a board that is too large to count", () => {
    const [first, , third] = tours({ rows: 20 });
    expect(tourAt({ rows: 20 }, 1).cells).toEqual(first.cells);
    expect(tourAt({ rows: 20 }, 3).cells).toEqual(third.cells);
  });
});

describe("numberedTours", () => {
  it("goes either way, from either end, any number or any tour", () => {
    fc.assert(
      fc.property(smallPuzzles, fc.nat(), (puzzle, pick) => {
        const all = plainEntries(puzzle);
        const list = (options) => entries(numberedTours(puzzle, options));
        expect(list({ backwards: true })).toEqual(all.toReversed());
        expect(list({ from: all.length + 1 })).toEqual([]);
        if (all.length === 0) return;
        const at = pick % all.length;
        expect(list({ from: at + 1 })).toEqual(all.slice(at));
        expect(list({ from: at + 1, backwards: true })).toEqual(all.slice(0, at + 1).reverse());
        const [after] = numberedTours(puzzle, { from: at + 1 });
        expect(list({ after })).toEqual(all.slice(at + 1));
        expect(list({ after, backwards: true })).toEqual(all.slice(0, at).reverse());
      }),
      { numRuns: 200 },
    );
  });

  it.each(["reversal", "symmetry"])("keeps the first tour of each class, up to %s", (upTo) => {
    const holdsFor = (puzzle, from) => {
      fc.pre(!puzzle.wrap || upTo !== "symmetry");
      const expected = firstOfEachClass(puzzle, upTo);
      const list = (options) => entries(numberedTours(puzzle, { upTo, ...options }));
      expect(list({})).toEqual(expected);
      expect(list({ backwards: true })).toEqual(expected.toReversed());
      expect(list({ from })).toEqual(expected.filter(([number]) => number >= from));
      expect(paths(tours(puzzle, { upTo }))).toEqual(expected.map(([, path]) => path));
      expect(countTours(puzzle, { upTo })).toBe(BigInt(expected.length));
    };
    fc.assert(fc.property(smallBoards, fc.integer({ min: 1, max: 9 }), holdsFor));
    holdsFor({ rows: 3, cols: 10, kind: "closed" }, 2);
    holdsFor({ rows: 4, leaper: "wazir", kind: "closed" }, 2);
    holdsFor({ rows: 4, leaper: "wazir" }, 200);
  });

  it("lists the 1,245 shapes of closed 6×6 tours", () => {
    // Jelliss, Knight's Tour Notes
    expect([...tours({ rows: 6, kind: "closed" }, { upTo: "symmetry" })]).toHaveLength(1245);
  });

  it.each([
    [{ rows: 5, start: "a5" }, { upTo: "symmetry" }, /start, end, prefix or clue/],
    [{ rows: 5 }, { upTo: "shape" }, /unknown upTo/],
    [{ rows: 5 }, { from: 0 }, /`from` is a tour's number/],
    [{ rows: 5 }, { backwards: "yes" }, /true or false/],
    [{ rows: 5 }, { backward: true }, /unknown option "backward"/],
    [{ rows: 5 }, { after: tourAt({ rows: 5 }, 1) }, /`after.number`/],
    [{ rows: 5 }, { from: 1, after: { number: 1n, tour: tourAt({ rows: 5 }, 1) } }, /not both/],
  ])("refuses a wrong option at once (%#)", (puzzle, options, message) => {
    expect(() => numberedTours(puzzle, options)).toThrow(message);
  });
});
