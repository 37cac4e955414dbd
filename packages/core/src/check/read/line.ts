import type { Setting } from "../setting.js";
import { counts, isNumber, type Token } from "./tokens.js";

const ONE_FIGURE = /^\d{1,3}(,\d{3})+(?![\d,])/;
/** The labels r1, r2 and r3 are one label. */
const ROW_NUMBER = /(?<=\p{L})\d{1,8}$/u;

/** The squares of a line that has chess names, unless it is a title. */
export function squaresOnLine(
  tokens: Token[],
  names: Token[],
  text: string,
  { straight }: Setting,
): Token[] | undefined {
  if (names.length < 3) return names;
  // A spreadsheet's V1 V2 V3 heads columns.
  const alike = names.every(({ value }) => value === names[0].value);
  if (alike && !straight && counts(names.map(({ second }) => second))) return undefined;
  // In "Tour from a1: a1 b3 c5", the squares start after the colon.
  const [from, to] = [names[0].at, names[names.length - 1].at];
  const colon = from + text.slice(from, to).lastIndexOf(":");
  const after = names.filter(({ at }) => at > colon);
  if (after.length > 2 && colon >= from) return after;
  // "Tour from a1 to h8 by way of d4" is a sentence.
  const words = tokens.filter(({ kind }) => kind === "word");
  const different = new Set(words.map(({ at, end }) => text.slice(at, end))).size;
  return different >= names.length && words.some(({ at }) => at > from && at < to)
    ? undefined
    : names;
}

/** The numbers and marks of any other line, and the word that labels them. */
export function cellsOnLine(
  tokens: Token[],
  numbers: Token[],
  text: string,
): { cells: Token[]; label: string } {
  const words = tokens.filter(({ kind }) => kind === "word" || kind === "name");
  if (words.length === 0) return { cells: tokens, label: "" };
  const [first, last] = [words[0], words[words.length - 1]];
  const isRow =
    numbers.length > 2 &&
    !ONE_FIGURE.test(text.slice(numbers[0].at, numbers[numbers.length - 1].end));
  // After a row, words are a remark. Words within it are a mistyped step.
  if (isRow && first.at > numbers[numbers.length - 1].at) {
    return { cells: tokens.filter(({ at }) => at < first.at), label: "" };
  }
  const [before, after] = [
    numbers.filter(({ at }) => at < first.at),
    numbers.filter(({ at }) => at > last.at),
  ];
  const wordsAreTogether = before.length + after.length === numbers.length;
  if (isRow && wordsAreTogether && before.length > 0 && (first === last || numbers.length > 3)) {
    const end = after[0]?.at ?? Infinity;
    return { cells: tokens.filter(({ at }) => at <= first.at || at >= end), label: "" };
  }
  // In "Solution: 1 6 15 10", the first row shares a line with its title.
  const different = new Set(after.map(({ value }) => Math.abs(value))).size;
  if (isRow && different === numbers.length && last.kind === "word" && text[last.end] === ":") {
    return { cells: tokens.filter(({ at }) => at > last.at), label: "" };
  }
  const cells = tokens.filter((token) => isNumber(token) || token.at > last.at);
  return { cells, label: text.slice(last.at, last.end).replace(ROW_NUMBER, "") };
}
