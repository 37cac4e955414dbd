import { counts, usualLength } from "./evidence.js";
import type { Excerpt } from "./notation.js";
import type { Printout } from "./printout.js";
import { KIND } from "./tokens.js";

/** A grid's rows of tokens. */
export interface Layout {
  rows: number[][];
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
export function* layoutsOf(all: number[][], printout: Printout): Generator<Layout> {
  const isMark = (token: number): boolean => printout.tokens.kind[token] === KIND.mark;
  // A row of marks alone is a rule or the letters of the files, unless it looks like holes.
  const numbered = all.filter((row) => !row.every(isMark));
  const marks = numbered.length < all.length ? numbered.flat().filter(isMark) : [];
  const [holes, width] = [
    new Set(marks.map((mark) => printout.textOf(mark))),
    usualLength(numbered),
  ];
  const isHole = (mark: number) =>
    holes.has(printout.textOf(mark)) || /^[.#xX·]/.test(printout.textOf(mark));
  const written = all.filter(
    (row) => !row.every(isMark) || (row.length === width && row.every(isHole)),
  );
  const unlabelled = withoutLabels(written, printout);
  // In 1 - 4 - 7 the marks part the squares.
  const isParted = written.every((row) => row.some(isMark));
  const unmarked = isParted ? unlabelled.map((row) => row.filter((t) => !isMark(t))) : written;
  // A label or a remark beside a row may have numbers of its own.
  const hasWords = written.some((row) => row.some((t) => !isMark(t) && !printout.isNumber(t)));
  const unremarked = hasWords ? withoutLabels(written.map(printout.longestRun), printout) : written;
  for (const rows of new Set([unlabelled, written, unmarked, unremarked])) {
    if (rows.length === 0 || rows.some(({ length }) => length === 0)) continue;
    const most = SQUARES_PER_TOKEN * rows.reduce((sum, { length }) => sum + length, 0);
    for (const layout of columnsOf(rows, printout))
      if (rows.length * layout.cols <= most) yield layout;
  }
}

/** A wide grid that is printed in bands of columns, one under another, put together again. */
export function* layoutsOfBands(excerpts: Excerpt[], printout: Printout): Generator<Layout> {
  const bands: number[][][] = [];
  for (const [i, { items, gap }] of excerpts.entries()) {
    if (i === 0 || gap > excerpts[1].gap) bands.push([]);
    if (!counts(items.map(printout.numberOf))) bands[bands.length - 1].push(items);
  }
  if (bands.length < 2 || bands.some(({ length }) => length < 2 || length !== bands[0].length))
    return;
  const unlabelled = bands.map((band) => withoutLabels(band, printout));
  const rows = bands[0].map((_, row) => unlabelled.flatMap((band) => band[row]));
  const [cols, note] = [rows[0].length, "The bands of columns are read as one grid."];
  if (rows.every(({ length }) => length === cols)) yield { rows, cols, note };
}

/** Drops each outer column that numbers the rows, adds them up, or frames them. */
function withoutLabels(rows: number[][], printout: Printout): number[][] {
  const { value } = printout.tokens;
  for (const side of [0, -1, 0, -1]) {
    if (rows.length === 0 || rows.some(({ length }) => length < 2)) break;
    const outer = rows.map((row) => row.at(side) ?? 0);
    const isFrame = (token: number) =>
      !printout.isNumber(token) && !/^[.-]/.test(printout.textOf(token));
    const isTotal = (row: number[], i: number): boolean =>
      row.length > 2 && row.reduce((sum, token) => sum + value[token], 0) === 2 * value[outer[i]];
    const values = outer.map((token) => value[token]);
    const isLabel =
      counts(values) || (rows.length > 2 && values.every((n) => n > 0 && n === values[0]));
    if (isLabel || outer.every(isFrame) || rows.every(isTotal)) {
      rows = rows.map((row) => (side < 0 ? row.slice(0, -1) : row.slice(1)));
    }
  }
  return rows;
}

/** Tokens stand in order, or leave blank squares: as empty fields, or as gaps in aligned columns. */
function* columnsOf(rows: number[][], printout: Printout): Generator<Layout> {
  const [{ at, end }, { text }, cols] = [printout.tokens, printout.source, usualLength(rows)];
  const ragged = rows.findIndex(({ length }) => length !== cols);
  yield { rows, cols, ragged: ragged < 0 ? undefined : ragged };
  if (rows.length === 1) return;

  const filled = rows.map((row) => row.findLastIndex(printout.isNumber) + 1);
  const endsEarly = filled.every((n, i) => n >= filled[0] - 1 && n <= (filled[i - 1] ?? n));
  if (endsEarly && ragged >= 0) yield { rows, cols: filled[0] };

  const starts = rows.map(([first]) => at[first] + 1 - printout.placeOf(first).column);
  if (new Set(starts).size < rows.length) return;
  const fields = rows.map((row, i) => {
    const gaps = row.map((token, j) => text.slice(j > 0 ? end[row[j - 1]] : starts[i], at[token]));
    let field = 0;
    return gaps.map((gap) => (field += gap.split(/[,;|&\t│┃║┆┊]/).length - 1));
  });
  yield* evenlySpaced(rows, fields, 0);
  const widest = rows.flat().reduce((most, token) => Math.max(most, end[token] - at[token]), 0);
  for (const edge of [end, at]) {
    const positions = rows.map((row, i) => row.map((token) => edge[token] - starts[i]));
    yield* evenlySpaced(rows, positions, widest);
  }
}

/** The layout whose columns are these positions, if they are multiples of a pitch above `room`. */
function* evenlySpaced(rows: number[][], positions: number[][], room: number): Generator<Layout> {
  const all = positions.flat();
  const [least, most] = [Math.min, Math.max].map((pick) => all.reduce((x, y) => pick(x, y)));
  const pitch = all.reduce((divisor, position) => gcd(divisor, position - least), 0);
  if (pitch <= room || positions.some((row) => row.some((x, i) => x === row[i - 1]))) return;
  const columns = positions.map((row) => row.map((position) => (position - least) / pitch));
  yield { rows, cols: (most - least) / pitch + 1, columns };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
