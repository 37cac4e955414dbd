/** Every notation that the reader tries, the plainest first. */
import type { Notation } from "./blocks.js";
import { type Candidate, isEvident, strongest, WEAK } from "./evidence.js";
import { asCells, asNames, asPairs, type Framing, widthsOf } from "./frames.js";
import { weighGrid } from "./grid.js";
import { layoutOf, layoutsOf } from "./layouts.js";
import { type Item, itemsOf, type Line, longestRun, type Row, tokensOf } from "./lines.js";
import { weighMoves, weighSuccessors } from "./links.js";
import { weighList } from "./list.js";
import type { Source } from "./source.js";
import { KIND, type Token } from "./tokens.js";

type Pick = Notation["pick"];

/** The places on a table's line that are tried: two for a move's from and to, and then one. */
const PLACES = [[0, 1], [1, 2], [0, 2], [1, 3], [2, 3], [2, 4], [0], [1], [2], [3], [4], [5]];

/** A line with more tokens is no step of a table. So many grids may stand abreast, so far apart. */
const [TABLE_TOKENS, SIDE_BY_SIDE, WIDE_GAP] = [100, 16, 6];

const [numbersOf, namesOf, pairsOf] = [KIND.number, KIND.name, KIND.pair].map(
  (kind) => (line: Line) => tokensOf(line, kind),
);

/** Joins the last two of every `size` tokens. They count from the end, as a label comes first. */
function inTwos(pick: Pick, size: number, join: (one: Token, other: Token) => Item): Pick {
  const isLast = (_: Token, i: number, all: Token[]) => i > 0 && (all.length - 1 - i) % size === 0;
  return (line) =>
    pick(line).flatMap((to, i, all) => (isLast(to, i, all) ? join(all[i - 1], to) : []));
}
const pairOf = ({ x, at }: Token, { x: y, end }: Token) => ({ kind: KIND.pair, x, y, at, end });

export function notationsOf(source: Source): Notation[] {
  const { as } = source.context;
  const list = (form: Notation["form"], kinds: number, framing: Framing, pick: Pick): Notation => {
    return { form, kinds, pick, weigh: (rows) => weighList(rows, framing, source) };
  };
  const moves = (kinds: number, framing: Framing, squares: Pick): Notation => {
    const form = as === "successors" && framing === asCells ? as : "moves";
    const pick = inTwos(squares, 2, (from, to) => ({ ...from, to }));
    return { form, kinds, pick, weigh: (rows) => weighMoves(itemsOf(rows), framing, form, source) };
  };
  function* grids(rows: Row[]): Generator<Candidate> {
    for (const layout of layoutsOf(rows, source)) yield weighGrid(layout, source);
  }
  /** A run of numbers, however it is wrapped, as a grid row by row. */
  function* flatGrids(numbers: Token[]): Generator<Candidate> {
    for (const cols of widthsOf(numbers.length, source.context)) {
      const rowAt = (_: unknown, row: number) => numbers.slice(row * cols, (row + 1) * cols);
      const layout = layoutOf(Array.from({ length: numbers.length / cols }, rowAt), cols);
      layout.note = `The numbers are read as a grid of ${cols} columns, row by row.`;
      yield weighGrid(layout, source);
    }
  }
  const [kinds, pick] = [KIND.number | KIND.mark, (line: Line) => gridRow(line, source)];
  const weigh = (rows: Row[]) => strongest(grids(rows));
  const names = list("names", KIND.name, asNames, namesOf);
  const pairs = list("pairs", KIND.pair, asPairs, pairsOf);
  const barePairs = list("pairs", KIND.number, asPairs, inTwos(numbersOf, 2, pairOf));
  const cells = list("cells", KIND.number, asCells, runOf);
  const cellsOfPairs: Pick = (line) =>
    pairsOf(line).flatMap((pair) => [pair.x, pair.y].map((x) => ({ ...pair, x, y: 0 })));
  const successors: Notation = {
    form: "successors",
    kinds,
    pick: (line) => (line.kinds & KIND.word ? runOf(line) : pick(line)),
    weigh: (rows) => weighSuccessors(itemsOf(rows), source),
  };
  const part = "Each square is read as standing after its step number.";
  const notations: Notation[] = [
    { form: "grid", isPlain: true, kinds, pick, weigh, divide: (rows) => sideBySide(rows, weigh) },
    { ...names, isPlain: true },
    { ...pairs, isPlain: true },
    { ...cells, form: "grid", weigh: (rows) => strongest(flatGrids(itemsOf(rows))) },
    cells,
    barePairs,
    { ...barePairs, pick: inTwos(numbersOf, 3, pairOf), part },
    { ...cells, pick: inTwos(numbersOf, 2, (_, cell) => cell), part },
    ...inTables(names, "names", namesOf),
    ...inTables(pairs, "pairs", pairsOf),
    ...inTables(barePairs, "numbers", inTwos(numbersOf, 1, pairOf)),
    ...inTables(cells, "numbers", numbersOf),
    successors,
    moves(KIND.name, asNames, namesOf),
    moves(KIND.pair, asPairs, pairsOf),
    moves(KIND.number, asPairs, barePairs.pick),
    moves(KIND.number, asCells, numbersOf),
    moves(KIND.pair, asCells, cellsOfPairs),
  ];
  return notations.filter(({ form }) => form === (as ?? form));
}

/** The same notation, for each column of a table. `what` names the things that `all` gives. */
function inTables(notation: Notation, what: string, all: Pick): Notation[] {
  return PLACES.map((places) => ({
    ...notation,
    part: `Of the ${what} on a line, the tour is read from place ${places.map((i) => i + 1).join(" and ")}.`,
    pick(line) {
      const { length } = line.tokens;
      const tokens = length > places[0] && length <= TABLE_TOKENS ? all(line) : [];
      return places.every((place) => tokens[place]) ? places.map((place) => tokens[place]) : [];
    },
  }));
}

/** A run of numbers on a line. Among as many words, it takes three to be one. */
function runOf({ tokens }: Line): Token[] {
  const run = longestRun(tokens);
  return 2 * run.length > tokens.length || run.length > 2 ? run : [];
}

/** A line's numbers and marks, if it has the look of a row rather than of a sentence or a rule. */
function gridRow(line: Line, { textOf }: Source): Token[] {
  const items = tokensOf(line, KIND.number | KIND.mark);
  if (line.kinds === KIND.mark) {
    const mark = items.length > 1 ? textOf(items[0]) : ".";
    return items.every((item) => textOf(item) === mark) ? items : [];
  }
  const words = line.tokens.length - items.length;
  const isRow = words === 0 || (items.length > 2 && numbersOf(line).length > words);
  return isRow || longestRun(line.tokens).length > 2 ? items : [];
}

/** Parts rows that have several first steps, if each part is a grid or only its start. */
function sideBySide(rows: Row[], weigh: Notation["weigh"]): Row[][] {
  const [{ items }] = rows;
  if (rows.length === 1 || items.length < 6) return [rows];
  const firstSteps = rows.flatMap((row) => row.items.filter(({ x }) => x === 1)).length;
  const most = Math.min(firstSteps, items.length / 3, SIDE_BY_SIDE);
  const isGrid = (grid?: Candidate) =>
    grid?.lacks === Infinity && (isEvident(grid, WEAK) || grid.steps === 1);
  for (let count = Math.floor(most); count > 1; count--) {
    // The cuts are at the wide gaps if there are just enough, and otherwise evenly spaced.
    const wide = [...items.keys()].filter((i) => !(items[i].at - items[i - 1]?.end < WIDE_GAP));
    const cut = (n: number) => (wide.length === count ? wide[n] : (n * items.length) / count);
    const partOf = (_: unknown, n: number): Row[] =>
      rows.map((row) => ({ ...row, items: row.items.slice(cut(n), cut(n + 1)) }));
    const parts = Array.from({ length: count }, partOf);
    if (parts.every((part) => isGrid(weigh(part)))) return parts;
  }
  return [rows];
}
