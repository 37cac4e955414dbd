import type { Setting } from "../setting.js";
import type { Row } from "./rows.js";
import { counts, isNumber, type Token } from "./tokens.js";

/** A grid's rows with their labels gone, and the column that each token stands in. */
export interface Layout {
  rows: Token[][];
  cols: number;
  columnOf: (row: number, index: number) => number;
  /** A row that is not as long as most, where nothing shows which squares it leaves out. */
  ragged?: number;
  /** A row that ends early, which may be blank squares or a lost number. */
  short?: number;
}

export function layOut(block: Row[], text: string, setting: Setting): Layout {
  const lines = withoutMargins(block, text, setting);
  const rows = withoutLabels(
    lines.map(({ tokens }) => tokens),
    text,
    setting,
  );
  const cols = commonest(rows.map((row) => row.length));
  const odd = rows.findIndex((row) => row.length !== cols);
  const inOrder = { rows, cols, columnOf: (_: number, index: number) => index };
  if (!lines.every(({ line }) => line)) return { ...inOrder, ragged: odd < 0 ? undefined : odd };

  const lineOf = (row: number) => lines[row].line ?? { at: 0, fields: 0 };
  const tabbed = lines.some(({ tokens }) => tokens.some(({ at }) => text[at - 1] === "\t"));
  const delimited = tabbed || lines.every((_, row) => lineOf(row).fields === lineOf(0).fields);
  const widest = rows.reduce(
    (most, row) => row.reduce((m, t) => Math.max(m, t.end - t.at), most),
    0,
  );
  // Blank squares show as empty fields, or as gaps in columns that line up on the right or left.
  const layout =
    (delimited && spaced(rows, (token) => token.field, 0)) ||
    spaced(rows, (token, row) => token.end - lineOf(row).at, widest) ||
    spaced(rows, (token, row) => token.at - lineOf(row).at, widest);
  if (!layout) return { ...inOrder, ragged: odd < 0 ? undefined : odd };
  // Pasting often loses the first line's indent.
  const { columnOf } = layout;
  const isLikeSecond = (_: Token[], row: number): boolean =>
    row === 0 ||
    (columnOf(row, 0) === columnOf(1, 0) && columnOf(row, cols - 1) === columnOf(1, 0) + cols - 1);
  const unindented = odd < 0 && rows.length > 2 && rows[0][0].at === lineOf(0).at;
  if (unindented && rows.every(isLikeSecond)) return inOrder;
  const alone = odd >= 0 && rows.every((row, i) => i === odd || row.length === layout.cols);
  const early = alone && columnOf(odd, rows[odd].length - 1) === rows[odd].length - 1;
  return { ...layout, short: early ? odd : undefined };
}

/** The layout in which columns are evenly spaced positions, more than `room` apart. */
function spaced(
  rows: Token[][],
  positionOf: (token: Token, row: number) => number,
  room: number,
): Layout | undefined {
  let [least, most, pitch] = [Number.POSITIVE_INFINITY, 0, 0];
  const origin = positionOf(rows[0][0], 0);
  for (const [row, tokens] of rows.entries()) {
    let before = -1;
    for (const token of tokens) {
      const position = positionOf(token, row);
      if (position === before) return undefined;
      before = position;
      least = Math.min(least, position);
      pitch = gcd(pitch, Math.abs(position - origin));
      most = Math.max(most, position);
    }
  }
  if (pitch <= room) return undefined;
  const columnOf = (row: number, index: number): number =>
    (positionOf(rows[row][index], row) - least) / pitch;
  return { rows, cols: (most - least) / pitch + 1, columnOf };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

function commonest(values: number[]): number {
  const tally = new Map<number, number>();
  for (const value of values) tally.set(value, (tally.get(value) ?? 0) + 1);
  return [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Drops rules that look like rows of holes, and a size, a count or sums above or below. */
function withoutMargins(block: Row[], text: string, { board }: Setting): Row[] {
  const steps = block.filter(({ tokens }) => tokens.some(isNumber));
  const width = commonest(steps.map(({ tokens }) => tokens.length));
  const dashed = steps.some(({ tokens }) => tokens.some(({ end }) => text[end - 1] === "-"));
  const rows = block.filter(
    ({ tokens }) =>
      tokens.some(isNumber) ||
      (tokens.length === width && (dashed || /[.#xX·]/.test(text[tokens[0].at]))),
  );
  if (rows.length === board?.rows) return rows;
  const isMargin = (row: Row, others: Row[]): boolean => {
    const numbers = row.tokens.filter(isNumber);
    if (numbers.length > 2 || width < 3 || others.length < 3) return false;
    if (others.filter(({ tokens }) => tokens.length !== width).length > 1) return false;
    const known = others.flatMap(({ tokens }) => tokens.map(({ value }) => value));
    const fits = ({ value }: Token) =>
      Number.isInteger(value) && value <= known.length + 2 && !known.includes(value);
    return row.tokens.length < width && !numbers.every(fits);
  };
  if (isMargin(rows[0], rows.slice(1))) rows.shift();
  if (isMargin(rows[rows.length - 1], rows.slice(0, -1))) rows.pop();
  const sums = (token: Token, col: number): boolean =>
    token.value === rows.reduce((sum, { tokens }) => sum + (tokens[col]?.value ?? 0), -token.value);
  const last = rows[rows.length - 1].tokens;
  return rows.length > 3 && last.length > 2 && last.every((t, col) => isNumber(t) && sums(t, col))
    ? rows.slice(0, -1)
    : rows;
}

/** Drops an outer column that numbers the rows, adds them up, or frames them with marks. */
function withoutLabels(rows: Token[][], text: string, { board, straight }: Setting): Token[][] {
  const ones = (): number =>
    rows.reduce((sum, row) => sum + row.filter(({ value }) => value === 1).length, 0);
  for (const end of [0, -1, 0]) {
    if (rows.some((row) => row.length < 2) || rows.every((row) => row.length === board?.cols))
      break;
    const outer = rows.map((row) => row.at(end) as Token);
    const framed = outer.every(({ kind, at }) => kind === "mark" && !".-".includes(text[at]));
    const numbered =
      outer.every(isNumber) &&
      counts(outer.map(({ value }) => value)) &&
      (ones() > 1 || (!straight && rows.length > 2));
    const summed =
      end < 0 &&
      rows.length > 2 &&
      rows.every(
        (row, i) =>
          row.length > 3 &&
          row.reduce((sum, { value }) => sum + value, 0) === 2 * outer[i].value &&
          outer[i].value > 0,
      );
    if (framed || numbered || summed)
      rows = rows.map((row) => (end < 0 ? row.slice(0, -1) : row.slice(1)));
  }
  return rows;
}
