import type { Setting } from "../setting.js";
import type { Row } from "./rows.js";
import { counts, isNumber, type Token } from "./tokens.js";

export function commonest(values: number[]): number {
  const tally = new Map<number, number>();
  for (const value of values) tally.set(value, (tally.get(value) ?? 0) + 1);
  return [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Drops rules that look like rows of holes, and a size, a count or sums above or below. */
export function withoutMargins(block: Row[], text: string, { board }: Setting): Row[] {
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
    if (width < 3 || others.length < 3) return false;
    if (others.filter(({ tokens }) => tokens.length !== width).length > 1) return false;
    const known = others.flatMap(({ tokens }) => tokens.map(({ value }) => value));
    // Three numbers or more are a row, unless they stand above a grid that lacks nothing.
    if (numbers.length > 2 && (row !== rows[0] || !counts(known.toSorted((x, y) => x - y))))
      return false;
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
export function withoutLabels(
  rows: Token[][],
  text: string,
  { board, straight }: Setting,
): Token[][] {
  const isSeparator = ({ kind, at }: Token): boolean => kind === "mark" && text[at] !== ".";
  const parted = (from: number) =>
    rows.every(
      (row) =>
        row.length > 4 &&
        row.length !== board?.cols &&
        row.every((token, i) => (i % 2 === from) === isSeparator(token)),
    );
  // In 1 - 4 - 7 the marks part the squares.
  if (parted(0) || parted(1)) rows = rows.map((row) => row.filter((token) => !isSeparator(token)));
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
