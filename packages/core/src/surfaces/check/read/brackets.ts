import { KIND, type Tokens } from "./tokens.js";

/** Brackets nested deeper than this are forgotten, outermost first. No printout has so many. */
const DEEPEST = 8;

/**
 * Gives brackets their meaning. Two numbers in a bracket are a pair, even as {"x": 2, "y": 1}, and
 * more are a row. Round one number, as in [ 7][12] and int64(3), or unmatched, they are decoration.
 */
export function resolveBrackets({ count, kind, value, second, end }: Tokens): void {
  const opened: { open: number; entries: number[]; hasRows: boolean; wraps: boolean }[] = [];
  for (let token = 0; token < count; token++) {
    const inner = opened.at(-1);
    if (kind[token] === KIND.open) {
      const bracket = { open: token, entries: [], hasRows: false, wraps: false };
      if (opened.push(bracket) > DEEPEST) opened.shift();
    }
    if (!inner) continue;
    if (kind[token] === KIND.newline) inner.wraps = true;
    // The first three entries tell what a bracket holds.
    if (kind[token] & (KIND.number | KIND.name | KIND.pair | KIND.mark) && inner.entries.length < 3)
      inner.entries.push(token);
    if (kind[token] !== KIND.close) continue;

    const { open, entries, hasRows, wraps } = inner;
    const outer = opened.at(-2);
    opened.pop();
    const kinds = entries.reduce((all, entry) => all | kind[entry], 0);
    const hasSquares = (kinds & (KIND.name | KIND.pair)) > 0;
    const isPair = entries.length === 2 && kinds & KIND.number && !hasSquares;
    // An outermost bracket leaves its lines as they are.
    const isRow = entries.length > 2 && (outer || (kinds & KIND.number && !hasSquares && !wraps));
    if (hasRows) kind[token] = KIND.listEnd;
    else if (isPair && (outer || !wraps)) {
      const [first, last] = entries.splice(0, 2, entries[0]);
      kind.fill(0, open, token + 1);
      [kind[first], second[first], end[first]] = [KIND.pair, value[last], end[last]];
    } else if (isRow) {
      for (let i = open; i < token; i++) kind[i] &= ~(KIND.newline | KIND.word);
      [kind[open], kind[token]] = [KIND.rowStart, hasSquares ? KIND.listEnd : KIND.rowEnd];
    }
    if (outer && (hasRows || isRow)) outer.hasRows = true;
    else if (outer && outer.entries.length < 3) outer.entries.push(...entries);
  }
}
