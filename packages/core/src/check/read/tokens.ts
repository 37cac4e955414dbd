import { parseFile } from "../../square.js";
import type { Setting } from "../setting.js";

/**
 * - `number`: whole or not, in `value`.
 * - `name`: a chess name, with its column in `value` and its rank in `second`.
 * - `pair`: two numbers that make a square, in `value` and `second`. Rows make these.
 * - `mark`: what may stand for no step: `.`, `-`, `X`, `None`.
 * - `word`: any other word.
 * - `open`, `close`: brackets of any shape.
 * - `json`: a whole tour in the library's JSON.
 */
export type Kind =
  "number" | "name" | "pair" | "mark" | "word" | "open" | "close" | "json" | "newline";

export interface Token {
  kind: Kind;
  value: number;
  second: number;
  /** Its offsets in the text. */
  at: number;
  end: number;
  /** How many commas, bars, tabs and the like come before it on its line. */
  field: number;
}

// Every pattern is sticky, and none has two ways to match the same characters.
const DATE = /\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}\b|(?<!\d:)\d\d?:\d\d:\d\d(?!:)/y;
const NUMBER = /-?\d+(?:\.\d*)?(?:e[+-]\d+)?/iy;
const THOUSANDS = /"\d{1,3}(?:,\d{3}){1,2}"/y;
const NAME = /([a-z]{1,6})(\d{1,8})(?!\d)/iy;
/** A sum that went wrong, which stands where a step should. */
const FAILED = /-?inf(?:inity)?\b|#(?:DIV\/0!|N\/A|[A-Z]{3,5}[!?])/iy;
const WORD = /n\/a\b|[\p{L}\d][\p{L}\d_]{0,99}/iuy;
const SIGNS = /\\[a-z]{0,20}|[^\s\p{L}\d,;|&()[\]{}"'`‘’“”\u2500-\u257f]{1,99}/uy;
const ASSIGNED = / ?=/y;
const OBJECT = /\{[^{}]*\}/y;
const DELIMITERS = ",;|&\t│┃║┆┊";
const NO_STEP = /^(?:[a-z]|x+|none|null|nil|nan?|n\/a|undefined)$/i;
const CONNECTIVE = /^(?:to|then|and)$/i;
const NEVER_A_MARK = /[<>=:+/\\←-⇿➔-➿⟵-⟿♘♞]/;

/** The tokens of a text, less its decoration. Ends with a `newline`. */
export function* tokensOf(text: string, { board }: Setting): Generator<Token> {
  // A tour of a board wide enough for files of two letters visits file aa, and so on. On a
  // narrower one, Na1 is a knight on a1 and int64 is a word.
  const hasFile = (letters: string): boolean =>
    board ? board.cols > parseFile(letters) : new RegExp(`\\bN?${letters}\\d`, "i").test(text);
  const fileLetters = hasFile("aa") ? (hasFile("aaa") ? 6 : 2) : 1;
  let at = 0;
  let field = 0;
  const take = (kind: Kind, length: number, value = 0, second = 0): Token => {
    at += length;
    return { kind, value, second, at: at - length, end: at, field };
  };
  const match = (pattern: RegExp, from = at): string => {
    pattern.lastIndex = from;
    return pattern.test(text) ? text.slice(from, pattern.lastIndex) : "";
  };
  const isDigit = (offset: number): boolean =>
    text.charCodeAt(offset) >= 48 && text.charCodeAt(offset) <= 57;
  const isLetter = (offset: number): boolean => /[\p{L}\d]/u.test(text[offset] ?? "");

  const number = (): Token => {
    let [end, value] = [at, 0];
    while (isDigit(end)) value = value * 10 + text.charCodeAt(end++) - 48;
    if (end > at && " ,\n\t])".includes(text[end])) return take("number", end - at, value);
    const date = match(DATE);
    if (date) return take("word", date.length);
    const digits = match(NUMBER);
    const glued = digits.endsWith(".") ? "" : match(WORD, at + digits.length);
    return take(glued ? "word" : "number", digits.length + glued.length, Number(digits));
  };
  const name = (): Token | undefined => {
    NAME.lastIndex = at;
    const [all, letters = "", rank] = NAME.exec(text) ?? [""];
    const piece = fileLetters > 1 ? /^N[a-z]/ : /^[nsckx].$/i;
    const file = letters.length > 1 && piece.test(letters) ? letters.slice(1) : letters;
    if (!all || file.length > Math.max(2, fileLetters)) return undefined;
    return take("name", all.length, parseFile(file), Number(rank));
  };

  while (at < text.length) {
    const char = text[at];
    if (char === " ") at++;
    else if (isDigit(at) || (char === "-" && isDigit(at + 1) && !isLetter(at - 1))) yield number();
    else if (DELIMITERS.includes(char)) [at, field] = [at + 1, field + 1];
    else if (char === "\n") {
      yield take("newline", 1);
      field = 0;
    } else if ("([{".includes(char)) {
      const object = char === "{" ? match(OBJECT) : "";
      const ours = object.includes('"path"') && object.includes('"rows"');
      yield ours ? take("json", object.length) : take("open", 1);
    } else if (")]}".includes(char)) yield take("close", 1);
    else {
      const square = name();
      const word = square ? "" : match(WORD);
      const thousands = char === '"' ? match(THOUSANDS) : "";
      const failed = square ? "" : match(FAILED);
      if (square) yield square;
      else if (failed) yield take("number", failed.length, Number.NaN);
      else if (thousands) yield take("number", thousands.length, +thousands.replace(/\D/g, ""));
      else if (word) {
        const isMark = NO_STEP.test(word) && !match(ASSIGNED, at + word.length);
        const token = take(isMark ? "mark" : "word", word.length);
        if (!CONNECTIVE.test(word)) yield token;
      } else {
        // Signs that touch a number or a word, as in **5** and a1-b3, only decorate it.
        const signs = match(SIGNS);
        const token = take("mark", signs.length || 1);
        const alone = signs && !isLetter(token.at - 1) && !isLetter(at);
        if (alone && !NEVER_A_MARK.test(signs)) yield token;
      }
    }
  }
  yield take("newline", 0);
}

export const isNumber = ({ kind }: Token): boolean => kind === "number";
export const isSquare = ({ kind }: Token): boolean => kind === "name" || kind === "pair";

export function pairOf(first: Token, second: Token): Token {
  return { ...first, kind: "pair", second: second.value, end: second.end };
}

/** Whether the numbers count up from 0 or 1, or down to there, as labels do. */
export function counts(values: number[]): boolean {
  const last = values.length - 1;
  const rising = values[0] < values[last];
  const least = values[rising ? 0 : last];
  return (
    last > 0 &&
    (least === 0 || least === 1) &&
    values.every((value, i) => value === least + (rising ? i : last - i))
  );
}
