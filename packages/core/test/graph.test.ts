import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generalisedPetersen, PUBLISHED_COUNTS } from "../bench/published-graphs.js";
import { Meter } from "../src/engine/budget.js";
import { Cover } from "../src/engine/find/cover.js";
import { searchFrontier } from "../src/engine/find/frontier.js";
import { learnCycle } from "../src/engine/find/learning.js";
import { refute } from "../src/engine/proof/index.js";
import { Random } from "../src/engine/random.js";
import { reduce } from "../src/engine/reduction.js";
import { checkGraphPuzzle } from "../src/surfaces/any-graph/index.js";
import { boxGraph, checkTour, countTours, findTour, tours } from "../src/surfaces/graph/index.js";
import { complete, graphPuzzles, plainGraphTours } from "./graphs.js";
import { refusal } from "./refusal.js";

const SQUARE = { edges: [..."abcd"].map((name, i) => [name, "bcda"[i]]) };

function expectCycle({ edges }, { path }) {
  const joined = new Set(edges.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  expect(path.toSorted()).toEqual([...new Set(edges.flat())].sort());
  expect(path.filter((name, i) => !joined.has(`${path.at(i - 1)} ${name}`))).toEqual([]);
}

test.each(PUBLISHED_COUNTS)(
  "$name has its published count of $kind tours, with its vertices and edges in any order",
  ({ edges, kind, count }) => {
    const shuffle = (items) =>
      fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), 1)[0];
    const shuffled = { edges: shuffle(edges), vertices: shuffle([...new Set(edges.flat())]), kind };
    expect(countTours(shuffled, { upTo: "reversal" })).toBe(count);
  },
);

describe("on random graphs, as plain backtracking does,", () => {
  const cases = fc.sample(graphPuzzles, 400).map((puzzle) => [puzzle, plainGraphTours(puzzle)]);

  test("it lists, counts and finds", () => {
    for (const [puzzle, expected] of cases) {
      const shown = JSON.stringify(puzzle);
      expect(JSON.stringify([...tours(puzzle)]), shown).toBe(JSON.stringify(expected));
      expect(countTours(puzzle), shown).toBe(BigInt(expected.length));
      const { status, tour } = findTour(puzzle, { seed: shown.length });
      expect(status, shown).toBe(expected.length > 0 ? "found" : "impossible");
      if (tour) expect(expected, shown).toContainEqual(tour);
    }
    expect(cases.filter(([, expected]) => expected.length > 0).length).toBeGreaterThan(80);
  });

  test("it resumes either way, and merges reverses", () => {
    for (const [puzzle, expected] of cases.filter(([, { length }]) => length > 0)) {
      const at = expected.length >> 1;
      const after = expected[at];
      expect([...tours(puzzle, { after })]).toEqual(expected.slice(at + 1));
      expect([...tours(puzzle, { after, backwards: true })]).toEqual(
        expected.slice(0, at).reverse(),
      );
      if ((puzzle.start ?? puzzle.end ?? puzzle.prefix) !== undefined) continue;
      const places = new Map(expected.map(({ path }, i) => [path.join(), i]));
      const reverse = (path) =>
        puzzle.kind === "closed" ? [path[0], ...path.slice(1).reverse()] : path.toReversed();
      const earlier = expected.filter(({ path }, i) => i <= places.get(reverse(path).join()));
      expect([...tours(puzzle, { upTo: "reversal" })]).toEqual(earlier);
      expect(countTours(puzzle, { upTo: "reversal" })).toBe(BigInt(earlier.length));
    }
  });

  test("it tells a tour from any other order of the vertices", () => {
    for (const [puzzle, expected] of cases.filter(([{ vertices }]) => vertices)) {
      const isCycles =
        puzzle.kind === "closed" && (puzzle.start ?? puzzle.end ?? puzzle.prefix) === undefined;
      const path = isCycles ? puzzle.vertices : puzzle.vertices.toReversed();
      const isTour = expected.some((tour) => tour.path.join() === path.join());
      expect(checkTour(path, { puzzle }).valid).toBe(isTour);
      if (expected[0])
        expect(checkTour(expected[0].path.join(" "), { puzzle }).tour).toEqual(expected[0]);
    }
  });
});

// Other methods settle small graphs first, so these are tried alone.
test.each([
  ["learns from conflicts", (cycles) => learnCycle(cycles, new Random(2))],
  ["follows the frontier", (cycles) => searchFrontier(cycles, new Meter())],
])("the search that %s is exact", (_, begin) => {
  const random = new Random(1);
  const outcomes = { none: 0, tour: 0 };
  for (let run = 0; run < 300; run++) {
    // Rings with a few more edges have covers, so it is for this search to tell whether they have tours.
    const size = 7 + random.below(6);
    const cut = 3 + random.below(size - 5);
    const rings = Array.from({ length: size }, (_, i) => [
      i,
      i === cut - 1 ? 0 : i === size - 1 ? cut : i + 1,
    ]);
    const others = Array.from({ length: 2 + random.below(6) }, () => [
      random.below(size),
      random.below(size),
    ]);
    const puzzle = {
      edges: [...rings, ...others],
      kind: run % 4 ? "closed" : "open",
      ...(run % 8 === 0 && { start: 1 }),
    };
    const problem = checkGraphPuzzle(puzzle);
    const cycles = !refute(problem) && reduce(problem);
    if (!cycles || new Cover(cycles, random, () => {}).fill()) continue;
    const method = begin(cycles);
    let step = method.next();
    while (!step.done) step = method.next();
    const outcome = step.value;
    if (!outcome) continue;
    if (outcome === "none") expect(plainGraphTours(puzzle)).toEqual([]);
    else {
      const path = Array.from(outcome, (vertex) => problem.graph.names[vertex]);
      expect(checkTour(path, { puzzle }).valid).toBe(true);
    }
    outcomes[outcome === "none" ? "none" : "tour"]++;
  }
  expect(Math.min(outcomes.none, outcomes.tour)).toBeGreaterThan(25);
});

// Such a graph has three Hamiltonian cycles if n ≡ 3 (mod 6), and none if n ≡ 5 (Schwenk, 1989).
test("it finds one of the three cycles of a large graph, and proves that another has none", () => {
  const graph = { edges: generalisedPetersen(201) };
  expectCycle(graph, findTour({ ...graph, kind: "closed" }).tour);
  expect(findTour({ edges: generalisedPetersen(17), kind: "closed" }).reason.code).toBe(
    "EXHAUSTED",
  );
});

test("a vertex may have any degree", () => {
  const [first, second] = tours({ edges: complete(70) });
  expect([first.path.slice(-2), second.path.slice(-2)]).toEqual([
    [68, 69],
    [69, 68],
  ]);
  expect(findTour({ edges: complete(20), kind: "open" }).status).toBe("impossible");
});

test("reasons and faults name vertices, and never squares", () => {
  const star = { edges: [..."abc"].map((name) => ["hub", name]) };
  const { reason } = findTour({ edges: [...star.edges, ["x", "y"], ["y", "z"], ["z", "x"]] });
  expect(reason).toMatchObject({
    message: "no moves lead from hub to x",
    details: { vertices: ["hub", "x"] },
  });
  expect(findTour(star).reason.message).toContain("3 vertices have one colour and 1 the other");
  expect(findTour({ edges: complete(300) }, { budget: { seconds: 0 } }).status).toBe("gave-up");
  expect(
    ["a b c", "a b x d", "a b a", "a c"].map((text) => checkTour(text, { puzzle: SQUARE }).problem),
  ).toMatchObject([
    { code: "UNFINISHED", step: 4 },
    { code: "OFF_BOARD", step: 3 },
    { code: "REPEATED_SQUARE", step: 3 },
    { code: "ILLEGAL_MOVE", step: 2, details: { vertices: ["c", "a"] } },
  ]);
});

test.each([
  "a b c d a",
  "a -> b -> c -> d",
  "['a', 'b', 'c', 'd']",
  "a\nb\nc\nd\n",
  '{"path":["a","b","c","d"]}',
  "NAME : x\nTOUR_SECTION\na\nb c\nd\n-1\nEOF",
])("the tour %j is read", (text) => {
  expect(checkTour(text, { puzzle: SQUARE }).tour).toEqual({ path: [..."abcd"], closed: true });
});

test.each([
  [null, {}, "BAD_PUZZLE", "a graph is an object"],
  [{ ...SQUARE, directed: true }, {}, "BAD_PUZZLE", '"directed"'],
  [{ edges: [["a", "b", "c"]] }, {}, "BAD_PUZZLE", "an edge is two vertices"],
  [{ edges: [["a", null]] }, {}, "BAD_PUZZLE", "a string or a number"],
  [{ ...SQUARE, vertices: ["a", "b"] }, {}, "BAD_PUZZLE", "not in vertices"],
  [{ edges: [], vertices: [1, "1"] }, {}, "BAD_PUZZLE", "twice"],
  [{ ...SQUARE, start: "z" }, {}, "BAD_PUZZLE", "not a vertex"],
  [{ ...SQUARE, start: "a", end: "a" }, {}, "BAD_PUZZLE", "both step 1 and step 4"],
  [{ ...SQUARE, start: "a" }, { upTo: "reversal" }, "BAD_OPTION", "drop one"],
  [SQUARE, { upTo: "symmetry" }, "BAD_OPTION", "none, reversal"],
  [SQUARE, { after: [..."acbd"] }, "BAD_TOUR", "not one move"],
])("%j with %j is refused", (puzzle, options, code, words) => {
  expect(() => tours(puzzle, options)).toThrow(refusal(code, words));
});

describe("a box", () => {
  test("has the moves of its leapers along any two axes", () => {
    const { vertices, edges } = boxGraph([3, 4, 5], { leapers: ["knight", "wazir"] });
    const legs = (a, b) =>
      a
        .split(",")
        .map((at, i) => Math.abs(at - b.split(",")[i]))
        .sort()
        .join();
    const expected = vertices.flatMap((a, i) =>
      vertices
        .slice(i)
        .filter((b) => /0,1,2|0,0,1/.test(legs(a, b)))
        .map((b) => [a, b]),
    );
    expect(edges.toSorted()).toEqual(expected.sort());
  });

  // DeMaio and Mathew, "Which chessboards have a closed knight's tour within the rectangular prism?" (2011)
  test("has a closed knight's tour unless its sides are odd, or it is 2x2xn or 2x3x3", () => {
    for (let a = 2; a <= 5; a++) {
      for (let b = a; b <= 5; b++) {
        for (let c = b; c <= 5; c++) {
          const graph = boxGraph([a, b, c]);
          const { status, tour, reason } = findTour({ ...graph, kind: "closed" });
          const isOdd = (a * b * c) % 2 === 1;
          expect(status).toBe(
            isOdd || b === 2 || `${a}${b}${c}` === "233" ? "impossible" : "found",
          );
          if (tour) expectCycle(graph, tour);
          if (isOdd) expect(reason.code).toBe("COLOUR_COUNT");
        }
      }
    }
  });

  test("of 2x3x4 has the closed tours that plain backtracking counts", () => {
    expect(countTours({ ...boxGraph([2, 3, 4]), kind: "closed" }, { upTo: "reversal" })).toBe(
      12132n,
    );
  });

  test("is refused with other than three sides, or past the limit", () => {
    expect(() => boxGraph([4, 4])).toThrow(refusal("BAD_PUZZLE", "three sides"));
    expect(() => boxGraph([101, 100, 100])).toThrow(refusal("PAST_LIMIT", "1,000,000 cells"));
  });
});
