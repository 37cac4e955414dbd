import { parseFile } from "../../../boards/square.js";
import { LIMITS } from "../../../engine/limits.js";
import { requireWithin, type Source, type Span } from "./source.js";

/** The kinds of token, as bits. Those from `newline` on end a line. */
export const KIND = {
  number: 1,
  name: 2,
  pair: 4,
  /** A sign or a letter that stands alone, as for a square with no step: `.`, `X`, `None`. */
  mark: 8,
  word: 16,
  /** A whole tour in the library's JSON. */
  json: 32,
  open: 64,
  close: 128,
  colon: 256,
  newline: 512,
  titleEnd: 1024,
  rowEnd: 2048,
  listEnd: 4096,
} as const;

/** The kinds of token that a tour is written with. */
export const DATA = KIND.number | KIND.name | KIND.pair;

export interface Token extends Span {
  kind: number;
  /** A number; the column of a name; the first of a pair. Any other token has -1. */
  x: number;
  /** The rank of a name; the second of a pair. */
  y: number;
}

export const isNumber = ({ kind }: Token): boolean => kind === KIND.number;
export const isMark = ({ kind }: Token): boolean => kind === KIND.mark;

/** Any higher number is read as this one, which is no step or square either. */
const HIGHEST = 999_999_999;

/** A kind of token (0 for decoration), its sticky pattern, and its `x` and `y`. */
type TokenPattern = [kind: number, pattern: RegExp, read?: (match: string[]) => number[]];

const readName: TokenPattern[2] = ([, file, rank]) => [parseFile(file), +rank];

/** The first pattern that matches makes the token. None has two ways to match the same characters. */
const PATTERNS: TokenPattern[] = [
  [KIND.pair, /r(\d{1,8})c(\d{1,8})\b/iy, ([, row, col]) => [+row, +col]],
  [KIND.name, /\(['"]?([a-z])['"]?, ?(\d{1,8})\)/iy, readName],
  [KIND.name, /([a-z])-(\d{1,3})\b/iy, readName],
  [KIND.json, /\{(?=[^{}]*?"path")(?=[^{}]*?"rows")[^{}]*\}/y],
  // R labels rows [1,], columns [,1], and each line of a vector with its first index, [14].
  [KIND.word, /\[\d+,\]|\[,\d+\]|(?<=^ {0,9})\[\d+\](?= +\d)/my],
  [KIND.open, /[([{]/y],
  [KIND.close, /[)\]}]/y],
  [KIND.colon, /:(?!-\D)/y],
  // In 1 4 7; 2 5 8 the semicolon ends a row.
  [KIND.rowEnd, /[;/](?<=[\d.](?:[ ,]{1,4}[\d.]{1,9}){2} ?.)/y],
  // Dates, times of day, the likes of 2nd and 12ms, fractions and failed formulas are words.
  [KIND.word, /\d{4}-\d\d-\d\d|\d\d?([-/.])\d\d?\1\d{4}\b|(?<!\d:)\d\d?:\d\d:\d\d(?!:)/y],
  [KIND.word, /\d{1,20}(?:\.\d{1,20})?(?!e[+-]\d)[a-z][\p{LC}\p{M}\d_]{0,99}/iuy],
  [KIND.word, /\d{1,20}\.0{0,20}[1-9]\d{0,20}(?![\de])|#(?:DIV\/0!|N\/A|[A-Z]{3,5}[!?])/y],
  // A spreadsheet writes 7,00;12,00 and "1,024".
  [KIND.number, /(\d+),0+(?=;\d+,0+\b)|(?<=,00?;)\d+,0+\b/y, ([all]) => [Number.parseInt(all, 10)]],
  [KIND.number, /"\d{1,3}(?:,\d{3}){1,2}"/y, ([all]) => [+all.replace(/\D/g, "")]],
  [KIND.number, /(?:(?<![\w\u00c0-\u1fff])-)?\d+(?:\.\d*)?(?:e[+-]\d+)?/iy, ([all]) => [+all]],
  // A letter before = or : is a key, as in x=3.
  [
    KIND.mark,
    /(?:n\/a|[a-z]|x{2,9}|none|null|nil|nan?|undefined)(?![\p{LC}\p{M}\d_]|["']? ?[=:])/iuy,
  ],
  // In scripts without spaces, numbers and chess names touch the words beside them.
  [KIND.word, /\p{LC}[\p{LC}\p{M}\d_]{0,99}|[\p{Lo}\p{Lm}\p{M}\ufffd]{1,99}/uy],
  [KIND.mark, /\\[a-z]{0,20}|(?:(?!-\d)[^\s\p{L}\d,;|&()[\]{}"'`‘’“”\u2500-\u257f]){1,99}/uy],
  [0, /[\s\S]/y],
];

/** Arrows, and signs that touch a number or a word as in **5** and ♞a1-b3, only decorate. */
const DECORATION = /[<>=:+/\\←-⇿➔-➿⟵-⟿\p{L}\d]/u;

/** The letters of the longest file. A tour of a board wide enough for two visits file aa, and so on. */
function fileLetters({ text, context: { board } }: Source): number {
  const hasFile = (letters: string): boolean =>
    board ? board.cols > parseFile(letters) : new RegExp(`\\bN?${letters}\\d`, "i").test(text);
  return hasFile("aaa") ? 6 : hasFile("aa") ? 2 : 1;
}

/** Chess names, after a piece's letter or not. On a narrow board Na1 is a1, and int64 is a word. */
function namePattern(letters: number): TokenPattern {
  const piece = letters > 1 ? "N(?=[a-z])" : "[nsckxNSCKX](?=[a-zA-Z]\\d)";
  const name = `(?![rR]\\d+[cC]\\d+\\b)(?:${piece})?([a-zA-Z]{1,${Math.max(letters, 2)}})(\\d{1,8})(?!\\d)`;
  return [KIND.name, new RegExp(name, "y"), readName];
}

const [TAB, NEWLINE, SPACE, COMMA, ZERO, A] = Array.from("\t\n ,0a", (it) => it.charCodeAt(0));

/** The tokens of a text, less its separators. They end with a newline. */
export function scan(source: Source): Token[] {
  const { text, context } = source;
  const letters = fileLetters(source);
  const patterns = [namePattern(letters), ...PATTERNS];
  const tokens: Token[] = [];
  let at = 0;
  const add = (kind: number, end: number, x = -1, y = 0): void => {
    const count = tokens.push({ kind, x: Math.min(x, HIGHEST) | 0, y, at, end });
    requireWithin(count, LIMITS.textNumbers, "numbers and words for one tour");
    at = end;
  };
  const addByPattern = (): void => {
    for (const [kind, pattern, read] of patterns) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      const end = pattern.lastIndex;
      const isSign = kind === KIND.mark && !/^[a-z]/i.test(match[0]);
      if (!kind || (isSign && DECORATION.test(text.slice(Math.max(at - 1, 0), end + 1)))) at = end;
      else add(kind, end, ...(read?.(match) ?? []));
      return;
    }
  };
  const isAmong = (i: number, first: number, count: number): boolean =>
    i < text.length && text.charCodeAt(i) >= first && text.charCodeAt(i) < first + count;
  // Most of a text is separators, plain whole numbers and plain names, which need no pattern.
  const addPlain = (): boolean => {
    let end = at;
    let file = 0;
    let whole = 0;
    while (end - at < letters && isAmong(end, A, 26))
      file = file * 26 + text.charCodeAt(end++) - A + 1;
    const digits = end;
    while (isAmong(end, ZERO, 10)) whole = whole * 10 + text.charCodeAt(end++) - ZERO;
    const next = text[end];
    const isEnded =
      next === "," ? text[end + 1] !== "0" : next <= " " || next === "]" || next === ")";
    if (!isEnded || end === digits || end > digits + 8) return false;
    if (file > 0) add(KIND.name, end, file - 1, whole);
    else add(KIND.number, end, whole);
    return true;
  };
  for (; at < text.length; context.spend(1)) {
    const code = text.charCodeAt(at);
    if (code === SPACE || code === COMMA || code === TAB) at++;
    else if (code === NEWLINE) add(KIND.newline, at + 1);
    else if (!addPlain()) addByPattern();
  }
  add(KIND.newline, at);
  return tokens;
}
