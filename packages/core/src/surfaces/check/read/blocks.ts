/**
 * Where one tour ends and the next begins. An empty line or a title may as well fall inside a tour
 * as between two, so the layout only offers a place to cut. The cut is made where most of what
 * follows has been seen already: a tour has each step, and each square, once.
 */
import { LIMITS } from "../../../engine/limits.js";
import {
  counts,
  FEWEST_STEPS,
  MOST,
  SMALLEST_TOUR,
  strongest,
  usualLength,
  WEAK,
} from "./evidence.js";
import { type Excerpt, itemsOf, type Match, type Notation } from "./notation.js";
import type { Printout } from "./printout.js";
import { requireWithin } from "./source.js";
import { KIND } from "./tokens.js";

/** A tour is tried without this many stray lines at each end of its block. */
const STRAYS = [0, 1, 2, 3];

/** The best that a notation makes of each block of `fewest` items or more in a range of lines. */
export function* matchesIn(
  range: number[],
  notation: Notation,
  fewest: number,
  printout: Printout,
) {
  for (const block of blocksOf(paragraphsOf(range, notation, printout), notation, printout)) {
    const size = block.reduce((sum, paragraph) => sum + sizeOf(paragraph), 0);
    const match = size >= fewest && strongest(extentsOf(block, notation, printout));
    if (match) yield match;
  }
}

const sizeOf = (excerpts: Excerpt[]) => excerpts.reduce((sum, { items }) => sum + items.length, 0);

/** Runs of evenly spaced excerpts with the same wording. */
function* paragraphsOf([from, to]: number[], notation: Notation, printout: Printout) {
  const { kinds, spacing } = printout;
  let [paragraph, size, skipped]: [Excerpt[], number, number] = [[], 0, Infinity];
  for (let line = from; line < to; line++) {
    const items = kinds[line] & notation.kinds ? notation.pick(line) : [];
    if (items.length === 0) {
      skipped += kinds[line] & KIND.word ? Infinity : 1;
      continue;
    }
    const last = paragraph.at(-1);
    const wording = notation.hasRows ? "" : printout.wordingOf(line);
    const gap = skipped + spacing[line] - spacing[last?.line ?? line];
    const usualGap = last && paragraph.length > 1 ? last.gap : Math.min(gap, Number.MAX_VALUE);
    // Wrapping leaves a last line short. A short line above a long one is its heading.
    const ends =
      wording !== last?.wording || gap > usualGap || items.length > 2 * last.items.length;
    if (last && (ends || gap < usualGap)) {
      const next = ends ? [] : paragraph.splice(-1);
      yield* notation.divide?.(paragraph) ?? [paragraph];
      [paragraph, size] = [next, 0];
    }
    paragraph.push({ line, items, wording, gap });
    [size, skipped] = [size + items.length, 0];
    requireWithin(size, LIMITS.textNumbers, "numbers in one tour");
  }
  if (paragraph.length > 0) yield* notation.divide?.(paragraph) ?? [paragraph];
}

/** Joins and cuts paragraphs, so that each block has one tour. */
function* blocksOf(paragraphs: Iterable<Excerpt[]>, notation: Notation, printout: Printout) {
  const { form, keyOf, hasRows } = notation;
  const isNumeric = form === "grid" || form === "cells";
  let [block, seen, wasBlank]: [Excerpt[][], Set<number>, boolean] = [[], new Set(), false];
  const countSeen = (items: number[]): number =>
    items.filter((item) => seen.has(keyOf(item))).length;
  const repeats = (items: number[]) => 2 * countSeen(items) > Math.min(items.length, seen.size);
  /** Inside a paragraph, a repeated row or a few repeated squares are a slip and no new tour. */
  const restartsAt = (paragraph: Excerpt[], i: number): boolean => {
    const { items } = paragraph[i];
    if (seen.size < (items.length < FEWEST_STEPS ? printout.smallest : FEWEST_STEPS)) return false;
    if (!repeats(items)) return false;
    // Numbers are a whole tour only if they have the lowest ones.
    let low = 0;
    for (let key = 1; key <= printout.smallest; key++) if (seen.has(key)) low++;
    if (isNumeric && low <= MOST * printout.smallest) return false;
    const isAfterList = !hasRows && block.at(-1)?.length === 1 && items.length >= FEWEST_STEPS;
    if (isAfterList) return true;
    const next = paragraph.slice(i, i + (items.length < seen.size ? SMALLEST_TOUR : 1));
    const ahead = itemsOf(next);
    return (
      2 * countSeen(ahead) > Math.max(ahead.length, next.length < SMALLEST_TOUR ? seen.size : 0)
    );
  };
  for (const paragraph of paragraphs) {
    const items = itemsOf(paragraph);
    const isBlank = isNumeric && paragraph.length > 1 && isBlankBoard(paragraph, notation);
    // A start that is announced apart belongs to the moves after it, unless they begin with it.
    const followsStart = seen.size < FEWEST_STEPS && !hasRows && !seen.has(keyOf(items[0]));
    const isNew = isBlank || wasBlank || (!followsStart && repeats(items));
    for (const [i, excerpt] of paragraph.entries()) {
      if (block.length > 0 && (i === 0 ? isNew : restartsAt(paragraph, i))) {
        yield block;
        [block, seen] = [[], new Set()];
      }
      if (i === 0 || block.length === 0) block.push([]);
      block[block.length - 1].push(excerpt);
      printout.spend(excerpt.items.length);
      if (printout.kinds.length === 1) continue;
      for (const item of excerpt.items) if (keyOf(item) >= 0) seen.add(keyOf(item));
    }
    wasBlank = isBlank;
  }
  if (block.length > 0) yield block;
}

/** Whether a board has at most its start. The numbers at its edges may label its rows. */
function isBlankBoard(rows: Excerpt[], { keyOf }: Notation): boolean {
  const stepsIn = (items: number[]): number => items.filter((item) => keyOf(item) > 0).length;
  if (rows.some(({ items }) => stepsIn(items) > Math.max(1, items.length / 2))) return false;
  const inner = rows.flatMap(({ items }) => (items.length > 2 ? items.slice(1, -1) : items));
  return stepsIn(inner) <= 1;
}

/**
 * Weighs each run of a block's excerpts that may be its tour. All hold the largest paragraph but
 * for its margins, so a line that looks like its neighbours is never left out.
 */
function* extentsOf(
  block: Excerpt[][],
  notation: Notation,
  printout: Printout,
): Generator<Match | undefined> {
  const all = block.length === 1 ? block[0] : block.flat();
  const weigh = (excerpts: Excerpt[]): Match | undefined => {
    const candidate = notation.weigh(excerpts);
    return candidate && Object.assign(candidate, { notation, excerpts });
  };
  const whole = weigh(all);
  yield whole;
  const sizes = block.map(sizeOf);
  const main = block[sizes.indexOf(sizes.reduce((x, y) => Math.max(x, y)))];
  const [top, isMargin] = [all.indexOf(main[0]), marginsOf(main, notation, printout)];
  const bottom = top + main.length;
  let [from, to] = [top, bottom];
  while (to - from > 1 && isMargin(all[from])) from++;
  while (to - from > 1 && isMargin(all[to - 1])) to--;
  const weighPart = (start: number, end: number): Match | undefined =>
    end <= all.length && end - start < all.length ? weigh(all.slice(start, end)) : undefined;
  const cores = [...new Set([from, top])].map((start) => weighPart(start, to));
  if (to + 1 < bottom) cores.push(weighPart(from, to + 1));
  // Where neither the most nor the least has evidence, nothing between them has.
  if (![whole, ...cores].some((match) => match && match.legal > WEAK * match.steps))
    return yield* cores;
  const ends = new Set([...STRAYS.map((n) => all.length - n), bottom + 1, bottom, to + 1, to]);
  for (const start of new Set([...STRAYS, top - 1, top, from - 1, from])) {
    for (const end of ends) {
      if (start >= 0 && start <= from && end >= to) yield weighPart(start, end);
    }
  }
}

/** Which lines at the edges of a paragraph may be strays. A name or a bracketed pair is never one. */
function marginsOf(paragraph: Excerpt[], { form, kinds }: Notation, printout: Printout) {
  const { value, second } = printout.tokens;
  const [width, size] = [usualLength(paragraph.map(({ items }) => items)), sizeOf(paragraph)];
  const numbersOn = ({ line }: Excerpt): number[] => printout.select(line, KIND.number);
  const middle = paragraph[paragraph.length >> 1];
  const valuesOf = ({ items }: Excerpt): number[] =>
    items.flatMap((item) => (form === "pairs" ? [value[item], second[item]] : value[item]));
  /** No step or square is negative, or higher than their count with one row dropped. */
  const isOutside = (n: number): boolean => n < -1 || n > size + (width === 1 ? -2 : width);
  return (excerpt: Excerpt): boolean => {
    if (!(kinds & KIND.number)) return false;
    const values = valuesOf(excerpt);
    if (
      counts(values) ||
      values.filter(isOutside).length > valuesOf(middle).filter(isOutside).length
    )
      return true;
    if (form !== "pairs" && (values.length !== width || 2 * new Set(values).size < width))
      return true;
    // A table's lines are alike, but the first may be the board's size.
    const isWithin = ({ items: [pair] }: Excerpt) =>
      value[pair] <= values[0] && second[pair] <= values[1];
    const isSize = excerpt === paragraph[0] && (form !== "pairs" || paragraph.every(isWithin));
    return width <= 2 && (isSize || numbersOn(excerpt).length !== numbersOn(middle).length);
  };
}
