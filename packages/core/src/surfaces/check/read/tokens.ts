import { parseFile } from "../../../boards/square.js";
import type { ParseContext } from "../context.js";

/** The kinds of token, as bits. Those from `newline` on end a line. */
export const KIND = {
  number: 1,
  name: 2,
  pair: 4,
  /** What may stand for no step: `.`, `-`, `X`, `None`. */
  mark: 8,
  word: 16,
  /** A whole tour in the library's JSON. */
  json: 32,
  open: 64,
  close: 128,
  newline: 256,
  rowStart: 512,
  rowEnd: 1024,
  listEnd: 2048,
} as const;

/** A text's tokens, each an index into these arrays: as objects they would exhaust the heap. */
export interface Tokens {
  count: number;
  kind: Uint16Array;
  /** A number, which is NaN unless it is whole; the column of a name; the first of a pair. */
  value: Float64Array;
  /** The rank of a name; the second of a pair; for a number, the next one on its line. */
  second: Float64Array;
  /** Offsets in the text. */
  at: Uint32Array;
  end: Uint32Array;
}

/** A kind of token (0 for decoration), its sticky pattern, and its `value` and `second`. */
type Rule = [kind: number, pattern: RegExp, read?: (match: string[]) => number[]];

/** The first rule that matches makes the token. None has two ways to match the same characters. */
const RULES: Rule[] = [
  [KIND.pair, /r(\d{1,8})c(\d{1,8})\b/iy, ([, row, col]) => [+row, +col]],
  [KIND.name, /\(['"]?([a-z])['"]?, ?(\d{1,8})\)/iy, ([, file, rank]) => [parseFile(file), +rank]],
  [KIND.name, /([a-z])-(\d{1,3})\b/iy, ([, file, rank]) => [parseFile(file), +rank]],
  [KIND.json, /\{(?=[^{}]*?"path")(?=[^{}]*?"rows")[^{}]*\}/y],
  // R heads the columns of a matrix [,1] [,2], and its rows [1,].
  [0, /\[\d+,\]/y],
  [KIND.word, /\[,\d+\]/y],
  [KIND.open, /[([{]/y],
  [KIND.close, /[)\]}]/y],
  // In 1 4 7; 2 5 8 the semicolon ends a row.
  [KIND.rowEnd, /[;/](?<=[\d.](?:[ ,]{1,4}[\d.]{1,9}){2} ?.)/y],
  // Dates, times of day, and the likes of 2nd and 12ms are words.
  [KIND.word, /\d{4}-\d\d-\d\d|\d\d?([-/.])\d\d?\1\d{4}\b|(?<!\d:)\d\d?:\d\d:\d\d(?!:)/y],
  [KIND.word, /\d{1,20}(?:\.\d{1,20})?(?!e[+-]\d)[a-z][\p{LC}\p{M}\d_]{0,99}/iuy],
  // A spreadsheet writes 7,00;12,00 and "1,024", and a failed sum where a step should be.
  [KIND.number, /(\d+),0+(?=;\d+,0+\b)|(?<=,00?;)\d+,0+\b/y, ([all]) => [Number.parseInt(all, 10)]],
  [KIND.number, /"\d{1,3}(?:,\d{3}){1,2}"/y, ([all]) => [+all.replace(/\D/g, "")]],
  [KIND.number, /-?inf(?:inity)?\b|#(?:DIV\/0!|N\/A|[A-Z]{3,5}[!?])/iy],
  [KIND.number, /(?:(?<![\w\u00c0-\u1fff])-)?\d+(?:\.\d*)?(?:e[+-]\d+)?/iy, ([all]) => [+all]],
  // A letter before = or : is a key, as in x=3.
  [
    KIND.mark,
    /(?:n\/a|[a-z]|x{2,9}|none|null|nil|nan?|undefined)(?![\p{LC}\p{M}\d_]|["']? ?[=:])/iuy,
  ],
  // In scripts without spaces, numbers and chess names touch the words beside them.
  [KIND.word, /\p{LC}[\p{LC}\p{M}\d_]{0,99}|[\p{Lo}\p{Lm}\p{M}\ufffd]{1,99}/uy],
  [KIND.mark, /\\[a-z]{0,20}|[^\s\p{L}\d,;|&()[\]{}"'`‘’“”\u2500-\u257f]{1,99}/uy],
  [0, /[\s\S]/y],
];

/** Arrows, and signs that touch a number or a word as in **5** and a1-b3, only decorate. */
const DECORATION = /[<>=:+/\\←-⇿➔-➿⟵-⟿♘♞]|[\p{L}\d]/u;

/**
 * Chess names, after a piece's letter or not. A tour of a board wide enough for files of two
 * letters visits file aa, and so on. On a narrower one, Na1 is a knight on a1 and int64 is a word.
 */
function nameRule(text: string, { board }: ParseContext): Rule {
  const hasFile = (letters: string): boolean =>
    board ? board.cols > parseFile(letters) : new RegExp(`\\bN?${letters}\\d`, "i").test(text);
  const piece = hasFile("aa") ? "N(?=[a-z])" : "[nsckxNSCKX](?=[a-zA-Z]\\d)";
  const name = `(?![rR]\\d+[cC]\\d+\\b)(?:${piece})?([a-zA-Z]{1,${hasFile("aaa") ? 6 : 2}})(\\d{1,8})(?!\\d)`;
  return [KIND.name, new RegExp(name, "y"), ([, file, rank]) => [parseFile(file), +rank]];
}

/** The tokens of a text, less its separators. They end with a newline. */
export function scan(text: string, context: ParseContext, spend: (work: number) => void): Tokens {
  const rules = [nameRule(text, context), ...RULES];
  // Room for a token at each character. Only the part that is written takes memory.
  const room = text.length + 1;
  const [value, second] = [new Float64Array(room), new Float64Array(room)];
  const [kind, at, end] = [new Uint16Array(room), new Uint32Array(room), new Uint32Array(room)];
  let [count, from] = [0, 0];
  const add = (type: number, to: number, first = Number.NaN, rank = Number.NaN): void => {
    kind[count] = type;
    value[count] = Number.isSafeInteger(first) ? first : Number.NaN;
    second[count] = rank;
    at[count] = from;
    end[count++] = to;
    from = to;
  };
  const addByRule = (): void => {
    for (const [type, pattern, read] of rules) {
      pattern.lastIndex = from;
      const match = pattern.exec(text);
      if (!match) continue;
      const to = pattern.lastIndex;
      const isSign = type === KIND.mark && !/^[a-z]/i.test(match[0]);
      if (!type || (isSign && DECORATION.test(text.slice(Math.max(from - 1, 0), to + 1))))
        from = to;
      else add(type, to, ...(read?.(match) ?? []));
      return;
    }
  };
  for (; from < text.length; spend(1)) {
    // Most of a text is separators and plain whole numbers, which need no pattern.
    let [to, whole] = [from, 0];
    while (text[to] >= "0" && text[to] <= "9") whole = whole * 10 + text.charCodeAt(to++) - 48;
    const isWhole =
      to > from && (text[to] === "," ? text[to + 1] !== "0" : " \n\t])".includes(text[to]));
    if (isWhole) add(KIND.number, to, whole);
    else if (text[from] === " " || text[from] === "," || text[from] === "\t") from++;
    else if (text[from] === "\n") add(KIND.newline, from + 1);
    else addByRule();
  }
  add(KIND.newline, from);
  return { count, kind, value, second, at, end };
}
