import { SMALLEST } from "./evidence.js";
import type { Source } from "./source.js";
import { DATA, isNumber, KIND, scan, type Token } from "./tokens.js";

/** A line that is not empty. A row in brackets is a line too, and so is a title before data. */
export interface Line {
  index: number;
  tokens: Token[];
  /** The kinds of all its tokens. */
  kinds: number;
  /** How many empty lines, rules and ends of lists there are since the line before. */
  gap: number;
  /** Its first word and how many it has, which are the same on each line of a table. */
  wording: string;
  /** Whether it stood before data on one line of the text, as "Row 3:" does. */
  isTitle: boolean;
}

/** A number, a square, or a move, which is its first square with the second as `to`. */
export type Item = Token & { to?: Token };

/** The items that one notation takes from one line. After a title, its `gap` is infinite. */
export type Row = { line: Line; items: Item[]; gap: number };

/** Lists joined into one, which must not be changed. This is many times as fast as `flat`. */
export function joined<T>(lists: T[][]): T[] {
  if (lists.length === 1) return lists[0];
  const all = new Array<T>(lists.reduce((sum, list) => sum + list.length, 0));
  let count = 0;
  for (const list of lists) for (let i = 0; i < list.length; i++) all[count++] = list[i];
  return all;
}

export const itemsOf = (rows: Row[]): Item[] => joined(rows.map(({ items }) => items));

/** Brackets nested deeper than this are forgotten, outermost first. No printout has so many. */
const DEEPEST = 8;

export const tokensOf = ({ tokens, kinds: all }: Line, kinds: number): Token[] =>
  all & ~kinds ? tokens.filter(({ kind }) => kind & kinds) : tokens;

export const hasJson = ({ kinds }: Line): boolean => (kinds & KIND.json) > 0;

/** Whether a line has more numbers and squares than words, so that it is no sentence. */
export const isData = (line: Line): boolean =>
  tokensOf(line, DATA).length > tokensOf(line, KIND.word).length;

/** The most numbers in a row, which words part from their title and from a remark after them. */
export function longestRun(tokens: Token[]): Token[] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (isNumber(token)) runs[runs.length - 1].push(token);
    else if (token.kind !== KIND.mark) runs.push([]);
  }
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

const isEntry = ({ kind }: Token): boolean => (kind & (DATA | KIND.mark)) > 0;

export function linesOf(source: Source): Line[] {
  const all = scan(source);
  if (/[([{]/.test(source.text)) resolveBrackets(all);
  const lines: Line[] = [];
  const colons: number[] = [];
  let [tokens, gap, isEmpty]: [Token[], number, boolean] = [[], 0, true];
  const add = (tokens: Token[], isTitle: boolean): void => {
    if (tokens.length === 0) return;
    const kinds = tokens.reduce((kinds, { kind }) => kinds | kind, 0);
    const words = kinds & KIND.word ? tokens.filter(({ kind }) => kind === KIND.word) : [];
    const wording = words[0] ? source.textOf(words[0]).replace(/\d/g, "") + words.length : "";
    lines.push({ index: lines.length, tokens, kinds, gap, wording, isTitle });
    gap = 0;
    isEmpty = false;
  };
  for (const token of all) {
    const { kind } = token;
    if (kind === KIND.colon) colons.push(tokens.length);
    else if (kind > 0 && kind < KIND.open) tokens.push(token);
    if (kind < KIND.newline) continue;
    const hasTitle = colons.length === 1 && tokens.slice(colons[0]).filter(isEntry).length > 2;
    if (hasTitle) add(tokens.splice(0, colons[0]), true);
    add(tokens, kind === KIND.titleEnd);
    if (kind === KIND.listEnd || (kind === KIND.newline && isEmpty)) gap++;
    isEmpty ||= kind === KIND.newline;
    tokens = [];
    colons.length = 0;
  }
  return lines;
}

/**
 * Gives brackets their meaning. Two numbers in a bracket are a pair, even as {"x": 2, "y": 1}, and
 * more are a row. Round one number, as in [ 7][12] and int64(3), or unmatched, they are decoration.
 */
function resolveBrackets(tokens: Token[]): void {
  const opened: { open: number; entries: Token[]; hasRows: boolean; wraps: boolean }[] = [];
  for (const [i, token] of tokens.entries()) {
    const inner = opened.at(-1);
    if (token.kind === KIND.open) {
      const bracket = { open: i, entries: [], hasRows: false, wraps: false };
      if (opened.push(bracket) > DEEPEST) opened.shift();
    }
    if (!inner) continue;
    if (token.kind === KIND.newline) inner.wraps = true;
    if (isEntry(token)) inner.entries.push(token);
    if (token.kind !== KIND.close) continue;

    const { open, entries, hasRows, wraps } = inner;
    const outer = opened.at(-2);
    opened.pop();
    const hasSquares = entries.some(({ kind }) => kind & (KIND.name | KIND.pair));
    // An outermost bracket leaves lines of numbers as they are: they may be the rows of a grid.
    const isUnit = !hasSquares && (outer || (entries.some(isNumber) && !wraps));
    const isRow = hasSquares ? entries.length >= SMALLEST : isUnit && entries.length > 2;
    if (hasRows) token.kind = KIND.listEnd;
    else if (isRow) {
      for (let j = open; j < i; j++) tokens[j].kind &= DATA | KIND.mark;
      [tokens[open].kind, token.kind] = [KIND.titleEnd, hasSquares ? KIND.listEnd : KIND.rowEnd];
    } else if (isUnit && entries.length === 2 && entries.some(isNumber)) {
      const [{ x }, { x: y }] = entries.splice(0, 2, token);
      for (let j = open; j < i; j++) tokens[j].kind = 0;
      Object.assign(token, { kind: KIND.pair, x, y, at: tokens[open].at });
    }
    if (outer && (hasRows || isRow)) outer.hasRows = true;
    else outer?.entries.push(...entries);
  }
}
