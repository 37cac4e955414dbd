/**
 * Where one tour ends and the next begins. An empty line or a title may as well fall inside a tour
 * as between two, so the layout only offers a place to cut. The cut is made where most of what
 * follows has been seen already: a tour has each step, and each square, once.
 */
import type { ParseContext } from "../context.js";
import {
  counts,
  FEWEST_STEPS,
  keyOfPair,
  SAMPLE,
  SMALLEST_TOUR,
  STRONG,
  strongest,
} from "./evidence.js";
import { type Line, tokensOf } from "./lines.js";
import { itemsOf, type Match, type Notation, type Row, spanOf } from "./notation.js";
import type { Source } from "./source.js";
import { DATA, isNumber, KIND } from "./tokens.js";

/** Evenly spaced rows that look alike. */
type Paragraph = Row[];

/** The best that a notation makes of each block of some lines. */
export function* matchesIn(lines: Line[], notation: Notation, source: Source) {
  const { context, goesOn, text } = source;
  const paragraphs = paragraphsOf(rowsOf(lines, notation, context), notation);
  for (const block of blocksOf(paragraphs, notation, context)) {
    // A block that reaches the end of this part of the text is weighed when the rest has come.
    if (goesOn && spanOf(block[block.length - 1]).end > text.length - SAMPLE) return;
    // An empty board beside a tour changes nothing but the area.
    const match = strongest(extentsOf(block, notation), (x, y) => x.legal > 0 && x.area < y.area);
    if (match) yield match;
  }
}

function rowsOf(lines: Line[], { kinds, pick }: Notation, context: ParseContext): Row[] {
  const rows: Row[] = [];
  let gap = Infinity;
  for (const line of lines) {
    const isPicked = line.kinds & kinds && !(line.isTitle && kinds & KIND.number);
    const items = isPicked ? pick(line) : [];
    context.spend(isPicked ? line.tokens.length : 1);
    if (items.length === 0) gap += line.kinds & (DATA | KIND.word) ? Infinity : line.gap + 1;
    else {
      rows.push({ line, items, gap: gap + line.gap });
      gap = 0;
    }
  }
  return rows;
}

function paragraphsOf(rows: Row[], { form, kinds, divide }: Notation): Paragraph[] {
  const shapes = rows.map(({ line, items }) => {
    if (form === "grid") return items.length;
    return kinds & KIND.number ? `${line.wording} ${tokensOf(line, DATA).length}` : line.wording;
  });
  const paragraphs: Paragraph[] = [];
  for (const [i, row] of rows.entries()) {
    const usualGap = Math.min(rows[i - 1]?.gap, rows[i + 1]?.gap ?? Infinity);
    if (shapes[i] !== shapes[i - 1] || row.gap > usualGap) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(row);
  }
  return divide ? paragraphs.flatMap((paragraph) => divide(paragraph) ?? [paragraph]) : paragraphs;
}

/** What a tour may have only once. A square with no step, and a row of labels, have no key. */
function keysOf({ items }: Row, context: ParseContext): number[] {
  const keys: number[] = [];
  if (isNumber(items[0]) && counts(items) && !context.movesAlongRows) return keys;
  for (const { kind, x, y } of items) {
    if (kind & (KIND.name | KIND.pair)) keys.push(keyOfPair(x, y));
    else if (x > 0) keys.push(x);
  }
  return keys;
}

/** Joins and cuts paragraphs, so that each block has one tour. */
function* blocksOf(paragraphs: Paragraph[], { form }: Notation, context: ParseContext) {
  const keys = paragraphs.flat().map((row) => keysOf(row, context));
  const isList = form === "names" || form === "pairs";
  const smallest = Math.min(SMALLEST_TOUR, context.board?.size ?? Infinity);
  let [block, seen, first]: [Paragraph[], Set<number>, number] = [[], new Set(), 0];

  /** Whether the rows from `from` up to `to` mostly repeat the block, or the block them. */
  const overlaps = (from: number, to: number): boolean => {
    let [all, old] = [0, 0];
    for (let i = from; i < to; i++) {
      all += keys[i].length;
      for (const key of keys[i]) if (seen.has(key)) old++;
    }
    return 2 * old > Math.min(all, seen.size);
  };
  /** How many of the next steps are different squares of the block, and how many it looked at. */
  const lookAhead = (from: number, to: number): [old: number, steps: number] => {
    const [old, wanted] = [new Set<number>(), Math.min(seen.size, SAMPLE)];
    let [steps, before] = [0, 0];
    for (let i = from; i < Math.min(to, from + SAMPLE) && steps < wanted; i++) {
      for (const key of keys[i]) {
        if (key !== before) steps++;
        if (seen.has(key)) old.add(key);
        before = key;
      }
    }
    return [old.size, steps];
  };
  const startsAtParagraph = (from: number, to: number): boolean => {
    // A start that is announced apart belongs to the moves after it, unless they begin with it.
    if (isList && seen.size < FEWEST_STEPS) return seen.has(keys[from][0]);
    if (!overlaps(from, to)) return false;
    // A short paragraph, such as a heading or the undoing of a move, needs the next ones to agree.
    if (2 * keys.slice(from, to).reduce((sum, { length }) => sum + length, 0) >= seen.size)
      return true;
    const [old, steps] = lookAhead(from, keys.length);
    return 2 * old > Math.min(steps, seen.size);
  };
  /** Inside a paragraph, a repeated row or a few repeated squares are a slip and no new tour. */
  const startsAtRow = (row: number, to: number): boolean => {
    if (isList && keys[row].length > SMALLEST_TOUR && keys[row][0] === first) return true;
    // A board with only its start may stand right above the full one.
    if (form === "grid" && seen.size === 1 && keys[row].length > 1) {
      return keys.slice(row, Math.min(to, row + SAMPLE)).some((later) => later.includes(first));
    }
    if (seen.size < smallest || !overlaps(row, row + 1)) return false;
    return lookAhead(row, to)[0] > STRONG * Math.min(seen.size, SAMPLE);
  };

  let i = 0;
  for (const paragraph of paragraphs) {
    const [from, to] = [i, i + paragraph.length];
    for (const row of paragraph) {
      if (seen.size > 0 && (i === from ? startsAtParagraph(from, to) : startsAtRow(i, to))) {
        yield block;
        [block, seen] = [[], new Set()];
      }
      if (i === from || block.length === 0) block.push([]);
      block[block.length - 1].push(row);
      if (seen.size === 0) first = keys[i][0];
      if (keys.length > 1) for (const key of keys[i++]) seen.add(key);
    }
  }
  if (block.length > 0) yield block;
}

/**
 * Weighs the whole block, and then each part that leaves out what may be strays at its ends. All
 * hold the largest paragraph, so a line that looks like its neighbours is never left out.
 */
function* extentsOf(block: Paragraph[], notation: Notation): Generator<Match | undefined> {
  const weigh = (rows: Row[]): Match | undefined => {
    const candidate = notation.weigh(rows);
    return candidate && Object.assign(candidate, { notation, rows });
  };
  const whole = weigh(block.length === 1 ? block[0] : block.flat());
  yield whole;
  const hasStrays = notation.kinds & KIND.number && !block[0][0].items[0].to;
  const parts = hasStrays ? block.flatMap(withStraysApart) : block;
  const sizes = parts.map((part) => itemsOf(part).reduce((sum, { x }) => sum + (x > 0 ? 2 : 1), 0));
  const main = sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size)));
  const isSpaced = ([{ gap }]: Paragraph): boolean => gap > (parts[main][1]?.gap ?? 0);
  const top = parts.findLastIndex((part, i) => i <= main && isSpaced(part));
  const bottom = parts.findIndex((part, i) => i > main && isSpaced(part));
  const [last, below] = [parts.length, bottom < 0 ? parts.length : bottom];
  // A long trace, in which most steps are repeats, is not worth many tries.
  const isTrace = whole && whole.steps > SAMPLE && 2 * whole.different < whole.steps;
  const starts = isTrace ? [main] : [0, 1, top, top + 1, top + 2, main - 1, main];
  const ends = isTrace ? [main + 1] : [last, last - 1, below, below - 1, main + 1];
  for (const start of new Set(starts)) {
    for (const end of new Set(ends)) {
      const isPart = start >= 0 && start <= main && end > main && end - start < last;
      if (isPart) yield weigh(parts.slice(start, end).flat());
    }
  }
}

/** Parts from a paragraph of numbers the rows at its ends that may be labels, sums or input. */
function withStraysApart(paragraph: Paragraph): Paragraph[] {
  const size = itemsOf(paragraph).length;
  const side = Math.max(paragraph.length, paragraph[0].items.length);
  const isStray = (index: number): boolean => {
    const numbers = tokensOf(paragraph[index].line, KIND.number | KIND.mark);
    const { length } = numbers;
    // Input is the board's size and the start, so it is small. Nor is it mostly blanks, as a row may be.
    const small = numbers.filter(({ x }) => x > 0 && x <= side).length;
    const isInput =
      length > 2 ? 2 * small > length && numbers.every(({ x }) => x <= side) : index === 0;
    // No step is higher than their count, if one row is lost. One number may be that count.
    const highest = length > 1 ? size + length : size - 2;
    return isInput || counts(numbers) || numbers.some(({ x }) => x < -1 || x > highest);
  };
  let [from, to] = [0, paragraph.length];
  while (from < Math.min(2, to - 1) && isStray(from)) from++;
  if (to - from > 1 && isStray(to - 1)) to--;
  const parts = [paragraph.slice(0, from), paragraph.slice(from, to), paragraph.slice(to)];
  return parts.filter(({ length }) => length > 0);
}
