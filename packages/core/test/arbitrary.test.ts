// The manual promises one class of error. Here each export of each entry gets a good call in which
// one argument, or one part of an argument, has been replaced by an arbitrary value.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import manifest from "../package.json";
import * as core from "../src/index.js";

const BOARD = { rows: 3, cols: 4, holes: [], leapers: [[1, 2]], kind: "any" };
const PINS = { start: "a3", end: [2, 3], prefix: ["a3"], clues: [{ step: 2, square: "c2" }] };
const PUZZLE = { ...BOARD, ...PINS, wrap: null, magic: null, symmetry: null };
const GRAPH = { edges: [["a", "b"]], vertices: ["a", "b"], kind: "any", start: "a", prefix: [] };
const WORK = { budget: { placements: 1e4, seconds: 60, bytes: 1e9 }, onProgress: null };
const [first] = core.tours(BOARD);
const TOUR = first.toJSON();
const TEXT = core.formatTour(TOUR);
const LIST = { ...WORK, from: null, backwards: false, upTo: "none", allow: null };
const READ = { puzzle: PUZZLE, firstStep: 1, as: "grid" };

/** The arguments of a good call, where they are not a puzzle and a budget. */
const CALLS = {
  answerRequest: [{ name: "countTours", args: [BOARD] }, WORK, {}],
  boxGraph: [[2, 3, 4], { leapers: ["knight"] }],
  checkTour: [TEXT, { ...WORK, ...READ }],
  checkTours: [TEXT, { ...WORK, ...READ }],
  connect: [{ worker: null }],
  countSeries: [BOARD, { ...WORK, from: 4, to: 5, grow: "cols", upTo: "none" }],
  countShard: [BOARD, { shard: 1, of: 2 }],
  countTours: [PUZZLE, { ...WORK, upTo: "none" }],
  estimateCount: [BOARD, { ...WORK, upTo: "none", shards: 1 }],
  findTour: [PUZZLE, { ...WORK, seed: 1 }],
  formatLeaper: [[1, 2]],
  formatLeapers: [[[1, 2], "king"]],
  formatSquare: [[0, 0], 5],
  formatTour: [TOUR, "json", { number: 1 }],
  formatVerdict: [{ ...core.checkTour(TEXT) }],
  makePuzzle: [BOARD, { ...WORK, seed: 1, difficulty: "easy" }],
  mergeRecords: [[{}]],
  numberOf: [BOARD, TOUR, WORK],
  numberedTours: [BOARD, { ...LIST, after: { tour: TOUR, number: 1 } }],
  parseGraph: ["a b"],
  parseLeaper: [[1, 2]],
  parseLeapers: [[[1, 2], "king"]],
  parseMask: ["..#", { marks: ".#" }],
  parsePuzzle: ["5x5"],
  parseSquare: ["a1", 5],
  parseTours: [TEXT, READ],
  randomTour: [BOARD, { ...WORK, seed: 1 }],
  readJournal: ["no such journal"],
  readReply: [{ answer: 1 }],
  relativesOf: [TOUR],
  renderSvg: [
    PUZZLE,
    { marks: ["a1", { square: "b1", text: "" }], filled: [], title: "", ink: null },
  ],
  serve: [{}],
  shapeOf: [TOUR, { cycle: true }],
  symmetriesOf: [structuredClone(first)],
  tourAt: [BOARD, 1, WORK],
  tours: [BOARD, { ...LIST, after: TOUR }],
  traceSearch: [PUZZLE, { method: "plain" }],
};

const circular = {};
circular.self = circular;
/** Numbers that could be a board's side are small, so that a call which stays good is quick. */
const ODD_VALUES = [
  ...[undefined, null, true, 0, -1, 2, 1.5, 1e300, Number.NaN, 1n, Symbol("odd"), "", "a1"],
  ...[[], [null], Array(2), [[]], {}, Object.create(null), circular, () => {}, new Uint32Array(2)],
];
const values = fc.oneof(
  { arbitrary: fc.constantFrom(...ODD_VALUES), weight: 4 },
  fc.anything({ maxDepth: 2, values: [fc.string(), fc.nat(4), fc.constant(null)] }),
);

const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;

/** The way to each part of a value, as a list of keys. Of a list, the first three items will do. */
function placesIn(value) {
  if (!isPlain(value)) return [];
  return Object.keys(Array.isArray(value) ? value.slice(0, 3) : value).flatMap((key) => [
    [key],
    ...placesIn(value[key]).map((place) => [key, ...place]),
  ]);
}

function replaced(value, [key, ...rest], part) {
  if (key === undefined) return part;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: replaced(value[key], rest, part) });
}

/** Makes a call, and reads the beginning of a lazy answer. */
async function answerOf(call, args) {
  const answer = await call(...args);
  answer?.close?.();
  await answer?.next?.();
  await answer?.return?.();
  return answer;
}

/** For each place. */
const RUNS = 6;

const entries = Object.keys(manifest.exports).filter((path) => !path.endsWith("/script"));

describe.each(entries)("the entry %s", async (path) => {
  const exported = await import(manifest.name + path.slice(1));
  const functions = Object.entries(exported).filter(
    ([name, it]) => typeof it === "function" && name !== "TourError",
  );

  test.each(functions)("%s throws nothing but a TourError", async (name, call) => {
    const given = CALLS[name] ?? [PUZZLE, WORK];
    const good = path === "./graph" && given[0].rows ? [GRAPH, WORK] : given;
    // The Node entry starts a thread for each call, and there runs the code of the main entry.
    const isCostly = path === "./node" && /^(count|estimate)/.test(name);
    // These take what the library itself gave, and trust its parts.
    const isTrusting = name === "formatVerdict" || name === "readReply";
    const places = placesIn(good).filter(({ length }) => length === 1 || !(isCostly || isTrusting));
    const property = fc.asyncProperty(fc.constantFrom(...places), values, async (place, value) => {
      const answer = await answerOf(call, replaced(good, place, value)).catch((error) => {
        if (!(error instanceof core.TourError)) throw error;
      });
      // A title or a label is the caller's own text, whatever it is.
      if (typeof answer === "string" && !/title|text/.test(place.at(-1))) {
        expect(answer).not.toMatch(/NaN|undefined|\[object/);
      }
    });
    await fc.assert(property, { numRuns: isCostly ? 2 : RUNS * places.length });
  });
});
