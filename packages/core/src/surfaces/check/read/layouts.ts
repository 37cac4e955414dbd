/** Which square of a grid each token of its rows stands on. */
import { counts } from "./evidence.js";
import { longestRun, tokensOf } from "./lines.js";
import { itemsOf, type Row } from "./notation.js";
import type { Source } from "./source.js";
import { DATA, isMark, isNumber, KIND, type Token } from "./tokens.js";

export interface Layout {
  rows: Token[][];
  cols: number;
  /** The column of each token, where blank squares move them from their order. */
  columns?: number[][];
  /** A row that is not as long as most, where nothing shows which squares it leaves out. */
  ragged?: number;
  /** What to say of a layout that is not the plain one. */
  note?: string;
}

/** Blanks cost no text, so a few lines could otherwise stand for a vast board. */
const SQUARES_PER_TOKEN = 50;

/** The ways in which rows may be a grid, the plainest first. */
export function* layoutsOf(all: Row[], source: Source): Generator<Layout> {
  // A row of dashes is a rule, unless other rows have the same mark for a square with no step.
  const numbered = all.filter(({ line }) => line.kinds & KIND.number);
  let blanks: Set<string> | undefined;
  const isBlank = (mark: Token): boolean => {
    blanks ??= new Set(
      itemsOf(numbered)
        .filter(isMark)
        .map((each) => source.textOf(each)),
    );
    return blanks.has(source.textOf(mark));
  };
  const isRule = ({ line, items: [first] }: Row): boolean =>
    line.kinds === KIND.mark && source.text[first.at] === "-" && !isBlank(first);
  const rows = all.filter((row) => !isRule(row));
  const written = rows.map(({ items }) => items);

  const choices = [withoutLabels(written, source), written];
  // In 1 - 4 - 7 the marks part the squares.
  if (written.every((row) => row.some(isMark))) {
    choices.push(numbered.map(({ line }) => tokensOf(line, KIND.number)));
  }
  // A label or a remark beside a row may have numbers of its own.
  if (rows.some(({ line }) => line.kinds & ~(DATA | KIND.mark))) {
    choices.push(rows.map(({ line }) => longestRun(line.tokens)));
    choices.push(withoutLabels(choices[choices.length - 1], source));
  }
  for (const choice of new Set(choices)) {
    if (choice.length === 0 || choice.some(({ length }) => length === 0)) continue;
    const most = SQUARES_PER_TOKEN * choice.reduce((sum, { length }) => sum + length, 0);
    for (const layout of columnsOf(choice, source)) {
      if (choice.length * layout.cols <= most) yield layout;
    }
  }
  yield* joinedBands(rows, source);
}

/** A wide grid that is printed in bands of columns, one under another, put together again. */
function* joinedBands(all: Row[], source: Source): Generator<Layout> {
  const bands: Token[][][] = [];
  for (const [i, { items, gap }] of all.entries()) {
    if (i === 0 || gap > all[1].gap) bands.push([]);
    if (!counts(items)) bands[bands.length - 1].push(items);
  }
  const height = bands[0]?.length;
  if (bands.length < 2 || height < 2 || bands.some(({ length }) => length !== height)) return;
  const unlabelled = bands.map((band) => withoutLabels(band, source));
  const rows = bands[0].map((_, row) => unlabelled.flatMap((band) => band[row]));
  const [cols, note] = [rows[0].length, "The bands of columns are read as one grid."];
  if (rows.every(({ length }) => length === cols)) yield { rows, cols, note };
}

/** Drops each outer column that numbers the rows, adds them up, or frames them. */
function withoutLabels(rows: Token[][], source: Source): Token[][] {
  // A mark that also stands among the steps is a square with none.
  const mayBeFramed = !rows.some((row) => row.slice(1, -1).some(isMark));
  const isFrame = (token: Token) =>
    mayBeFramed && isMark(token) && !/[.-]/.test(source.text[token.at]);
  for (const side of [0, -1, 0, -1]) {
    if (rows.length === 0 || rows.some(({ length }) => length < 2)) break;
    const outer = rows.map((row) => row.at(side) as Token);
    const isTotal = (row: Token[], i: number): boolean =>
      row.length > 2 && row.reduce((sum, { x }) => sum + x, 0) === 2 * outer[i].x;
    const isConstant =
      rows.length > 2 && outer.every(({ x }) => x > 0 && x <= rows.length && x === outer[0].x);
    if (counts(outer) || isConstant || outer.every(isFrame) || rows.every(isTotal)) {
      rows = rows.map((row) => (side < 0 ? row.slice(0, -1) : row.slice(1)));
    }
  }
  return rows;
}

/** Tokens stand in order, or leave blank squares: as empty fields, or as gaps in aligned columns. */
function* columnsOf(rows: Token[][], source: Source): Generator<Layout> {
  const cols = rows.map(({ length }) => length).sort((x, y) => x - y)[rows.length >> 1];
  const ragged = rows.findIndex(({ length }) => length !== cols);
  yield { rows, cols, ragged: ragged < 0 ? undefined : ragged };
  if (rows.length === 1) return;

  const filled = rows.map((row) => row.findLastIndex(isNumber) + 1);
  const hasShortColumn = filled.every((n, i) => n >= filled[0] - 1 && n <= (filled[i - 1] ?? n));
  if (hasShortColumn && ragged >= 0) yield { rows, cols: rows[0].length };

  const starts = rows.map(([{ at }]) => at + 1 - source.placeAt(at).column);
  if (new Set(starts).size < rows.length) return;
  const fields = rows.map((row, i) => {
    const gaps = row.map(({ at }, j) => source.text.slice(row[j - 1]?.end ?? starts[i], at));
    let field = 0;
    return gaps.map((gap) => (field += gap.split(/[,;|&\t│┃║┆┊]/).length - 1));
  });
  yield* evenlySpaced(rows, fields, 0);
  const widest = rows.flat().reduce((most, { at, end }) => Math.max(most, end - at), 0);
  for (const edge of ["end", "at"] as const) {
    const positions = rows.map((row, i) => row.map((token) => token[edge] - starts[i]));
    yield* evenlySpaced(rows, positions, widest);
  }
}

/** The layout whose columns are these positions, if they are multiples of a pitch above `room`. */
function* evenlySpaced(rows: Token[][], positions: number[][], room: number): Generator<Layout> {
  const all = positions.flat();
  const [least, most] = [Math.min, Math.max].map((pick) => all.reduce((x, y) => pick(x, y)));
  const pitch = all.reduce((divisor, position) => gcd(divisor, position - least), 0);
  if (pitch <= room || positions.some((row) => row.some((x, i) => x === row[i - 1]))) return;
  const columns = positions.map((row) => row.map((position) => (position - least) / pitch));
  yield { rows, cols: (most - least) / pitch + 1, columns };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
