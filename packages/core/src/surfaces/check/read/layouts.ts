/** Which square of a grid each token of its rows stands on. */
import type { Grid } from "../grid-fault.js";
import { isCounting, type WrittenStep } from "./evidence.js";
import { itemsOf, joined, longestRun, type Row, tokensOf } from "./lines.js";
import type { Source } from "./source.js";
import { isMark, isNumber, KIND, type Token } from "./tokens.js";

export interface Layout extends Pick<Grid, "rows" | "cols" | "ragged"> {
  /** The squares on which anything is written, and the words on their lines. */
  squares: WrittenStep[];
  words?: Token[];
  /** What to say of a layout that is not the plain one. */
  note?: string;
}

/** Blanks cost no text, so a few lines could otherwise stand for a vast board. */
const SQUARES_PER_TOKEN = 50;

/** The layout of rows whose tokens stand in these `columns`, or else in order. */
export function layoutOf(rows: Token[][], cols: number, columns?: number[][]): Layout {
  const stepsOn = (tokens: Token[], row: number): WrittenStep[] =>
    tokens.map((token, i) => ({ row, col: Math.min(columns?.[row][i] ?? i, cols - 1), token }));
  const squares = joined(rows.map(stepsOn));
  return { rows: rows.length, cols, squares, ragged: undefined, words: undefined, note: undefined };
}

/** The ways in which rows may be a grid, the plainest first. */
export function* layoutsOf(all: Row[], source: Source): Generator<Layout> {
  // A row of dashes is a rule, unless the other rows have marks for squares with no step.
  const numbered = all.filter(({ line }) => line.kinds & KIND.number);
  const hasMarks = numbered.length === all.length || itemsOf(numbered).some(isMark);
  const isRule = ({ line, items }: Row) =>
    line.kinds === KIND.mark && source.text[items[0].at] === "-";
  const rows = hasMarks ? all : all.filter((row) => !isRule(row));
  const written = rows.map(({ items }) => items);
  const worded = rows.filter(({ line }) => line.kinds & (KIND.word | KIND.name));
  const words = worded.flatMap(({ line }) => tokensOf(line, KIND.word | KIND.name));
  const choices = [withoutLabels(written, source), written];
  // A remark beside a row may have numbers of its own, and in 1 - 4 - 7 the marks part the squares.
  if (words.length > 0 || written.every((row) => row.some(isMark))) {
    choices.push(
      withoutLabels(
        rows.map(({ line }) => longestRun(line.tokens)),
        source,
      ),
    );
  }
  for (const choice of new Set(choices)) {
    if (choice.length === 0 || choice.some(({ length }) => length === 0)) continue;
    for (const layout of columnsOf(choice, source)) {
      layout.words = words;
      if (layout.rows * layout.cols <= SQUARES_PER_TOKEN * layout.squares.length) yield layout;
    }
  }
  // A wide grid may be printed in bands of columns, one under another.
  const bands: Token[][][] = [];
  for (const [i, { items, gap }] of rows.entries()) {
    if (i === 0 || gap > rows[1].gap) bands.push([]);
    if (!isCounting(items)) bands[bands.length - 1].push(items);
  }
  if (bands.length < 2 || bands.some(({ length }) => length < 2 || length !== bands[0].length))
    return;
  const parts = bands.map((band) => withoutLabels(band, source));
  const [whole] = columnsOf(
    parts[0].map((_, i) => parts.flatMap((part) => part[i])),
    source,
  );
  yield { ...whole, note: "The bands of columns are read as one grid." };
}

/** Drops each outer column that numbers the rows, adds them up, or frames them. */
function withoutLabels(rows: Token[][], { text }: Source): Token[][] {
  // A mark that also stands among the steps is a square with none.
  const isFrame = (token: Token): boolean => isMark(token) && !/[.-]/.test(text[token.at]);
  const hasInnerMarks = (): boolean => rows.some((row) => row.slice(1, -1).some(isMark));
  for (const side of [0, -1, 0, -1]) {
    if (rows.length === 0 || rows.some(({ length }) => length < 2)) break;
    const outer = rows.map((row) => row.at(side) as Token);
    const isTotal = (row: Token[], i: number): boolean =>
      row.length > 2 && row.reduce((sum, { x }) => sum + x, 0) === 2 * outer[i].x;
    const isHeight = rows.length > 2 && outer.every(({ x }) => x === rows.length);
    const isFramed = outer.every(isFrame) && !hasInnerMarks();
    if (isCounting(outer) || isHeight || isFramed || rows.every(isTotal)) {
      rows = rows.map((row) => (side < 0 ? row.slice(0, -1) : row.slice(1)));
    }
  }
  return rows;
}

/** Tokens stand in order, or leave blank squares: as empty fields, or as gaps in aligned columns. */
function* columnsOf(rows: Token[][], source: Source): Generator<Layout> {
  const cols = rows.map(({ length }) => length).sort((x, y) => x - y)[rows.length >> 1];
  const [plain, odd] = [layoutOf(rows, cols), rows.findIndex(({ length }) => length !== cols)];
  if (odd >= 0) plain.ragged = { row: odd + 1, length: rows[odd].length, at: rows[odd][0].at };
  yield plain;
  const filled = rows.map((row) => row.findLastIndex(isNumber) + 1);
  const hasShortColumn = filled.every((n, i) => n >= filled[0] - 1 && n <= (filled[i - 1] ?? n));
  if (hasShortColumn && odd >= 0) yield layoutOf(rows, rows[0].length);

  const starts = rows.map(([{ at }]) => at + 1 - source.placeAt(at).column);
  if (rows.length === 1 || new Set(starts).size < rows.length) return;
  const fields = rows.map((row, i) => {
    const gaps = row.map(({ at }, j) => source.text.slice(row[j - 1]?.end ?? starts[i], at));
    let field = 0;
    return gaps.map((gap) => (field += gap.split(/[,;|&\t│┃║┆┊]/).length - 1));
  });
  const edges = (edge: "at" | "end") => rows.map((row, i) => row.map((t) => t[edge] - starts[i]));
  const widest = plain.squares.reduce((most, { token }) => Math.max(most, token.end - token.at), 0);
  // Positions are columns if they are multiples of a pitch, which leaves room for the widest token.
  for (const positions of [fields, edges("end"), edges("at")]) {
    const all = positions.flat();
    const [least, most] = [Math.min, Math.max].map((pick) => all.reduce((x, y) => pick(x, y)));
    const pitch = all.reduce((divisor, position) => gcd(divisor, position - least), 0);
    const overlap = positions.some((row) => row.some((x, i) => x === row[i - 1]));
    if (overlap || pitch <= (positions === fields ? 0 : widest)) continue;
    const columns = positions.map((row) => row.map((position) => (position - least) / pitch));
    yield layoutOf(rows, (most - least) / pitch + 1, columns);
  }
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
