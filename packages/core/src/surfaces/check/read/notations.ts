/** Every notation that the reader tries, the plainest first. */
import { type Candidate, counts, FEWEST_STEPS, isEvident, strongest, WEAK } from "./evidence.js";
import { asCells, asNames, asPairs, type Framing, widthsOf } from "./frames.js";
import { weighGrid } from "./grid.js";
import { type Layout, layoutsOf } from "./layouts.js";
import { type Line, longestRun, tokensOf } from "./lines.js";
import { weighMoves, weighSuccessors } from "./links.js";
import { weighList } from "./list.js";
import { type Item, itemsOf, type Notation, type Row } from "./notation.js";
import type { Source } from "./source.js";
import { KIND, type Token } from "./tokens.js";

/** The places on a table's line that are tried: two for a move's from and to, and then one. */
const PLACES = [[0, 1], [1, 2], [0, 2], [1, 3], [2, 3], [2, 4], [0], [1], [2], [3], [4], [5]];

/** A line with more tokens is a list, and not one step of a table. */
const TABLE_TOKENS = 100;

const MOST_SIDE_BY_SIDE = 16;

const numbersOf = (line: Line): Token[] => tokensOf(line, KIND.number);
const namesOf = (line: Line): Token[] => tokensOf(line, KIND.name);
const pairsOf = (line: Line): Token[] => tokensOf(line, KIND.pair);

/** Joins the last two of every `size` tokens. They count from the end, as a label comes first. */
function inTwos(tokens: Token[], size: number, join: (one: Token, other: Token) => Item): Item[] {
  const joined: Item[] = [];
  for (let i = (tokens.length + size - 2) % size; i + 1 < tokens.length; i += size) {
    joined.push(join(tokens[i], tokens[i + 1]));
  }
  return joined;
}

const barePairsOf = (line: Line, size = 2): Token[] =>
  inTwos(numbersOf(line), size, ({ x, at }, { x: y, end }) => ({ kind: KIND.pair, x, y, at, end }));

export function notationsOf(source: Source): Notation[] {
  const { context } = source;
  const list = (
    form: Notation["form"],
    kinds: number,
    framing: Framing,
    pick: Notation["pick"],
  ) => ({
    form,
    kinds,
    pick,
    weigh: (rows: Row[]) => weighList(rows, framing, source),
  });
  const moves = (kinds: number, framing: Framing, pick: Notation["pick"]): Notation => {
    const form = context.as === "successors" && framing === asCells ? "successors" : "moves";
    return {
      form,
      kinds,
      pick: (line) => inTwos(pick(line), 2, (from, to) => ({ ...from, to })),
      weigh: (rows) => weighMoves(rows, framing, form, source),
    };
  };
  /** A spreadsheet's V1 V2 V3 heads columns. */
  const isHeader = ([first, second]: Token[]): boolean =>
    !!second && /^[VX]1\W+[VX]2$/.test(source.text.slice(first.at, second.end));
  const names = list("names", KIND.name, asNames, (line) =>
    isHeader(namesOf(line)) && !context.movesAlongRows ? [] : namesOf(line),
  );
  const pairs = list("pairs", KIND.pair, asPairs, pairsOf);
  const barePairs = list("pairs", KIND.number, asPairs, barePairsOf);
  const cells = list("cells", KIND.number, asCells, runOf);
  const everyPair = (line: Line) => numbersOf(line).map((_, i, all) => all.slice(i, i + 2));
  const numbered = "Each square is read as standing after its step number.";

  const notations: Notation[] = [
    gridNotation(source),
    { ...names, isPlain: true },
    { ...pairs, isPlain: true },
    { form: "grid", kinds: KIND.number, pick: runOf, weigh: (rows) => weighRun(rows, source) },
    cells,
    barePairs,
    { ...barePairs, pick: (line) => barePairsOf(line, 3), part: numbered },
    { ...cells, pick: (line) => inTwos(numbersOf(line), 2, (_, cell) => cell), part: numbered },
    ...inTables(names, "names", namesOf),
    ...inTables(pairs, "pairs", pairsOf),
    ...inTables(barePairs, "numbers", (line) =>
      everyPair(line).flatMap((two) => barePairsOf({ ...line, tokens: two })),
    ),
    ...inTables(cells, "numbers", numbersOf),
    {
      form: "successors",
      kinds: KIND.number,
      pick: (line) => gridRow(line, source),
      weigh: (rows) => weighSuccessors(rows, source),
    },
    moves(KIND.name, asNames, namesOf),
    moves(KIND.pair, asPairs, pairsOf),
    moves(KIND.number, asPairs, barePairsOf),
    moves(KIND.number, asCells, numbersOf),
    moves(KIND.pair, asCells, (line) =>
      pairsOf(line).flatMap((pair) => [pair.x, pair.y].map((x) => ({ ...pair, x, y: 0 }))),
    ),
  ];
  return notations.filter(({ form }) => form === (context.as ?? form));
}

/** The same notation, for each column of a table. `what` names the things that `all` gives. */
function inTables(notation: Notation, what: string, all: Notation["pick"]): Notation[] {
  return PLACES.map((places) => ({
    ...notation,
    part: `Of the ${what} on a line, the tour is read from place ${places.map((i) => i + 1).join(" and ")}.`,
    pick(line) {
      const isInTable = line.tokens.length > places[0] && line.tokens.length <= TABLE_TOKENS;
      const tokens = isInTable ? all(line) : [];
      return places.every((place) => tokens[place]) ? places.map((place) => tokens[place]) : [];
    },
  }));
}

/** A run of numbers on a line. Among as many words, it takes three to be one. */
function runOf(line: Line): Token[] {
  const run = longestRun(line.tokens);
  return 2 * run.length > line.tokens.length || run.length >= FEWEST_STEPS ? run : [];
}

/** Weighs a run of numbers, however it is wrapped, as a grid row by row. */
function weighRun(rows: Row[], source: Source): Candidate | undefined {
  const numbers = itemsOf(rows);
  function* grids(): Generator<Candidate> {
    for (const cols of widthsOf(numbers.length, source.context)) {
      const rowAt = (_: unknown, row: number) => numbers.slice(row * cols, (row + 1) * cols);
      const note = `The numbers are read as a grid of ${cols} columns, row by row.`;
      const layout: Layout = {
        rows: Array.from({ length: numbers.length / cols }, rowAt),
        cols,
        note,
      };
      yield weighGrid(layout, rows, source);
    }
  }
  return strongest(grids());
}

function gridNotation(source: Source): Notation {
  function* grids(rows: Row[]): Generator<Candidate> {
    for (const layout of layoutsOf(rows, source)) yield weighGrid(layout, rows, source);
  }
  const weigh = (rows: Row[]) => strongest(grids(rows));
  return {
    form: "grid",
    isPlain: true,
    kinds: KIND.number | KIND.mark,
    pick: (line) => gridRow(line, source),
    divide: (paragraph) => sideBySide(paragraph, weigh),
    weigh,
  };
}

/** A line's numbers and marks, if it has the look of a row rather than of a sentence or a rule. */
function gridRow(line: Line, source: Source): Token[] {
  const items = tokensOf(line, KIND.number | KIND.mark);
  if (!(line.kinds & KIND.number)) {
    const mark = line.kinds === KIND.mark ? source.textOf(items[0]) : "";
    const isRow = items.length > 1 || mark === ".";
    return isRow && items.every((item) => source.textOf(item) === mark) ? items : [];
  }
  if (items === line.tokens) return items;
  const [numbers, words] = [numbersOf(line).length, line.tokens.length - items.length];
  const isRow = numbers > words && items.length >= FEWEST_STEPS;
  return isRow || longestRun(line.tokens).length >= FEWEST_STEPS ? items : [];
}

/** Parts a paragraph with several first steps, if each part is a grid: evident, or with only its start. */
function sideBySide(paragraph: Row[], weigh: Notation["weigh"]): Row[][] | undefined {
  const firstSteps = itemsOf(paragraph).filter(({ x }) => x === 1).length;
  const room = Math.floor(paragraph[0].items.length / FEWEST_STEPS);
  if (paragraph.length < 2 || counts(paragraph[0].items)) return undefined;
  for (let count = Math.min(firstSteps, room, MOST_SIDE_BY_SIDE); count > 1; count--) {
    const cuts = paragraph.map(({ items }) => cutsOf(items, count));
    const parts = Array.from({ length: count }, (_, part) =>
      paragraph.map(({ line, items, gap }, i) => ({
        line,
        items: items.slice(cuts[i][part], cuts[i][part + 1]),
        gap: i === 0 ? Infinity : gap,
      })),
    );
    const isGrid = (part: Row[]): boolean => {
      const grid = weigh(part);
      return !!grid && grid.lacks === Infinity && (isEvident(grid, WEAK) || grid.steps === 1);
    };
    if (parts.every(isGrid)) return parts;
  }
  return undefined;
}

/** Where a row is cut into parts: at its widest gaps if those stand out, and otherwise evenly. */
function cutsOf(items: Token[], count: number): number[] {
  const gaps = items.map(({ at }, i) => at - (items[i - 1]?.end ?? at));
  const widest = [...gaps.keys()].sort((i, j) => gaps[j] - gaps[i]);
  if (gaps[widest[count - 2]] > gaps[widest[count - 1]] + 1) {
    return [0, ...widest.slice(0, count - 1).sort((i, j) => i - j)];
  }
  return Array.from({ length: count }, (_, i) => Math.round((i * items.length) / count));
}
