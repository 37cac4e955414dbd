/**
 * Where one tour ends and the next begins. An empty line or a title may as well fall inside a tour
 * as between two, so the layout only offers a place to cut. The cut is made where most of what
 * follows has been seen already: a tour has each step, and each square, once.
 */
import type { ParseContext, TextForm } from "../context.js";
import {
  type Candidate,
  isCounting,
  keyOf,
  SAMPLE,
  SMALLEST,
  scoreOf,
  strongest,
} from "./evidence.js";
import { KeySet } from "./key-set.js";
import { type Item, itemsOf, joined, type Line, type Row, tokensOf } from "./lines.js";
import type { Source, Span } from "./source.js";
import { DATA, KIND } from "./tokens.js";

/** How a tour is written: a form, and where on each line its items stand. */
export interface Notation {
  form: TextForm;
  /** Whether anybody would read its lines so; or, if it takes only a part of each, a note of which. */
  isPlain?: boolean;
  part?: string;
  /** The kinds of token that it needs on a line, and the items that it takes from such a line. */
  kinds: number;
  pick(line: Line): Item[];
  /** Parts a paragraph that holds several tours side by side. */
  divide?(paragraph: Row[]): Row[][];
  weigh(rows: Row[]): Candidate | undefined;
}

/** A candidate, with the notation and the rows that it comes from. */
export type Match = Candidate & Span & { notation: Notation; rows: Row[] };

/** Evenly spaced rows that look alike. */
type Paragraph = Row[];

/** The best that a notation makes of each block of some lines. */
export function* matchesIn(lines: Line[], notation: Notation, { context, goesOn, text }: Source) {
  const { kinds, pick } = notation;
  const rows: Row[] = [];
  let gap = Infinity;
  for (const [i, line] of lines.entries()) {
    const items = line.kinds & kinds && !(line.isTitle && kinds & KIND.number) ? pick(line) : [];
    context.spend(items.length + 1);
    gap += lines[i - 1]?.index === line.index - 1 ? line.gap : Infinity;
    if (items.length > 0) rows.push({ line, items, gap });
    gap = items.length > 0 ? 0 : line.kinds & (DATA | KIND.word) ? Infinity : gap + 1;
  }
  // An empty board beside a tour changes nothing but the area, so that breaks a tie.
  const score = (one: Candidate) => scoreOf(one) + (one.moves.legal > 0 ? 1 / (one.area + 1) : 0);
  for (const block of blocksOf(paragraphsOf(rows, notation), notation, context)) {
    // A block that reaches the end of this part of the text is weighed when the rest has come.
    if (goesOn && endOf(block[block.length - 1]) > text.length - SAMPLE) return;
    const match = strongest(extentsOf(block, notation), score);
    if (match) yield match;
  }
}

const endOf = (rows: Row[]): number => rows.at(-1)?.items.at(-1)?.end ?? 0;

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
  return divide ? joined(paragraphs.map(divide)) : paragraphs;
}

const isStep = ({ x }: Item): boolean => x > 0;

/** What a tour may have only once. A square with no step, and a row of labels, have no key. */
function keysOf({ items }: Row, context: ParseContext): number[] {
  if (items[0].kind & (KIND.name | KIND.pair)) return items.map(({ x, y }) => keyOf(x, y));
  if (isCounting(items) && !context.movesAlongRows) return [];
  return (items.every(isStep) ? items : items.filter(isStep)).map(({ x }) => x);
}

/** Joins and cuts paragraphs, so that each block has one tour. */
function* blocksOf(paragraphs: Paragraph[], { form }: Notation, context: ParseContext) {
  if (paragraphs.length === 0) return;
  const keys = joined(paragraphs).map((row) => keysOf(row, context));
  const isList = form === "names" || form === "pairs";
  const smallest = Math.min(SMALLEST, context.board?.size ?? Infinity);
  const seen = new KeySet(keys.reduce((sum, row) => sum + row.length, 0));
  let [block, first]: [Paragraph[], number] = [[], 0];

  /** Whether some keys mostly repeat the block, or the block them. */
  const overlaps = (some: number[]): boolean =>
    2 * some.reduce((old, key) => old + +seen.has(key), 0) > Math.min(some.length, seen.size);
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
    if (isList && seen.size < 3) return seen.has(keys[from][0]);
    const own = joined(keys.slice(from, to));
    if (!overlaps(own)) return false;
    // A short paragraph, such as a heading or the undoing of a move, needs the next ones to agree.
    const [old, steps] = 2 * own.length < seen.size ? lookAhead(from, keys.length) : [1, 0];
    return 2 * old > Math.min(steps, seen.size);
  };
  /** Inside a paragraph, a repeated row or a few repeated squares are a slip and no new tour. */
  const startsAtRow = (row: number, to: number): boolean => {
    if (isList && keys[row].length > SMALLEST && keys[row][0] === first) return true;
    // A board with only its start may stand right above the full one.
    if (form === "grid" && seen.size === 1 && keys[row].length > 1) {
      return keys.slice(row, Math.min(to, row + SAMPLE)).some((later) => later.includes(first));
    }
    if (seen.size < smallest || !overlaps(keys[row])) return false;
    return 4 * lookAhead(row, to)[0] > 3 * Math.min(seen.size, SAMPLE);
  };

  let i = 0;
  for (const paragraph of paragraphs) {
    const [from, to] = [i, i + paragraph.length];
    for (const row of paragraph) {
      if (seen.size > 0 && (i === from ? startsAtParagraph(from, to) : startsAtRow(i, to))) {
        yield block;
        block = [];
        seen.clear();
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
    const [candidate, at, end] = [notation.weigh(rows), rows[0].items[0].at, endOf(rows)];
    return candidate && Object.assign(candidate, { notation, rows, at, end });
  };
  const whole = weigh(joined(block));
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
      if (isPart) yield weigh(joined(parts.slice(start, end)));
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
    return isInput || isCounting(numbers) || numbers.some(({ x }) => x < -1 || x > highest);
  };
  let [from, to] = [0, paragraph.length];
  while (from < Math.min(2, to - 1) && isStray(from)) from++;
  if (to - from > 1 && isStray(to - 1)) to--;
  const parts = [paragraph.slice(0, from), paragraph.slice(from, to), paragraph.slice(to)];
  return parts.filter(({ length }) => length > 0);
}
