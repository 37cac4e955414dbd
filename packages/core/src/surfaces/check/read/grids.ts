import {
  counts,
  FEWEST_STEPS,
  isEvident,
  MOST,
  SAMPLE,
  STRONG,
  strongest,
  usualLength,
  WEAK,
} from "./evidence.js";
import { layoutsOf, layoutsOfBands } from "./layout.js";
import { type Excerpt, itemsOf, type Notation } from "./notation.js";
import { DATA, type Printout } from "./printout.js";
import { weighGrid } from "./steps.js";
import { KIND } from "./tokens.js";

/** A number alone on its line, or between flourishes, is a heading even where it could be a step. */
const HEADING = /^\n?(?:\d+|[*=#~-]{2,} *\d+ *[*=#~-]{2,})\n?$/;

/** A grid of step numbers with a line for each row. */
export function gridNotation(printout: Printout): Notation {
  const { numberOf } = printout;
  const grid: Notation = {
    form: "grid",
    hasRows: true,
    kinds: KIND.number | KIND.mark,
    pick: (line) => gridRow(line, printout),
    keyOf: (item) => (numberOf(item) > 0 ? numberOf(item) : Number.NaN),
    divide(paragraph) {
      // A board with at most its start may stand right above the full one, or beside it.
      const steps = paragraph.map(({ items }) => items.map(numberOf).filter((n) => n > 0));
      const top = steps.findIndex(({ length }) => length > 1);
      const isBlank = top >= FEWEST_STEPS && steps.slice(0, top).flat().length <= 1;
      const isAbove = isBlank && steps[top].length >= paragraph[top].items.length - 1;
      return isAbove
        ? [paragraph.slice(0, top), paragraph.slice(top)]
        : sideBySide(paragraph, grid, printout);
    },
    weigh(excerpts) {
      const rows = excerpts.map(({ items }) => items);
      const best = strongest(weighGrid(layoutsOf(rows, printout), printout));
      if (!best?.faults) return best;
      const [banded] = weighGrid(layoutsOfBands(excerpts, printout), printout);
      if (isEvident(banded, STRONG) && banded.legal > best.legal) return banded;
      // A board may only show how its squares are numbered.
      best.isTourShaped &&= best.legal > 0 || !rows.every((row) => counts(row.map(numberOf)));
      // Rows under a second title, or a narrower lower half, may be a second band of columns.
      const lower = rows.slice(Math.ceil(rows.length / 2));
      const narrows =
        lower.length >= FEWEST_STEPS && lower.every((row) => row.length < rows[1].length);
      const gaps = new Set(excerpts.slice(1).map(({ gap }) => gap));
      const isProse = (row: number[]): boolean =>
        printout.longestRun(row).length < row.filter(printout.isNumber).length;
      const isUnclear = !isEvident(best, WEAK) && (gaps.size > 1 || rows.every(isProse));
      best.mayBeMisread = isUnclear || narrows || gaps.has(Infinity);
      return best;
    },
  };
  return grid;
}

/** A line's numbers and marks. Words around them are a label or a remark, and among them a slip. */
function gridRow(line: number, printout: Printout): number[] {
  const [{ isNumber, starts, ends }, { movesAlongRows, board }] = [printout, printout.context];
  const tokens = printout.untitled(line, DATA | KIND.mark | KIND.word);
  const isWord = (token: number) => !(printout.tokens.kind[token] & (KIND.number | KIND.mark));
  if (!tokens.some(isWord)) {
    const isHeading =
      starts.length > 1 && HEADING.test(printout.textOf(starts[line] - 1, ends[line]));
    return isHeading && !movesAlongRows && !board?.holes.size && board?.size !== 1 ? [] : tokens;
  }
  const [first, last] = [tokens.findIndex(isNumber), tokens.findLastIndex(isNumber)];
  const from = tokens.findLastIndex((token, i) => i < first && isWord(token)) + 1;
  const cells = tokens.slice(from, tokens.findLastIndex(isWord) > last ? last + 1 : undefined);
  const words = tokens.slice(0, last).filter(isWord).length;
  const isRow = cells.filter(isNumber).length >= Math.max(FEWEST_STEPS, words + 1);
  if (!isRow && printout.longestRun(tokens).length < FEWEST_STEPS) return [];
  return cells.filter((token, i) => i === 0 || isNumber(token) || !isWord(cells[i - 1]));
}

/** Parts a paragraph into as many grids as it has copies of a step, if two of them are evident. */
function sideBySide(paragraph: Excerpt[], grid: Notation, printout: Printout): Excerpt[][] {
  const { at, end } = printout.tokens;
  const width = usualLength(paragraph.map(({ items }) => items));
  if (width < 2 * FEWEST_STEPS) return [paragraph];
  const items = itemsOf(paragraph);
  const steps = items.map(grid.keyOf).filter(Boolean);
  // The median over the first steps is not upset by labels or a slip.
  const tallies = new Map(steps.slice(0, SAMPLE).map((step) => [step, 0]));
  for (const step of steps) if (tallies.has(step)) tallies.set(step, (tallies.get(step) ?? 0) + 1);
  const median = [...tallies.values()].sort((x, y) => x - y)[tallies.size >> 1] ?? 0;
  const copies = Math.max(median, steps.length < MOST * items.length ? 2 : 1);
  if (copies < 2 || copies * FEWEST_STEPS > width) return [paragraph];
  const parts = Array.from({ length: copies }, (): Excerpt[] => []);
  for (const { items, ...excerpt } of paragraph) {
    // The cuts are at the widest gaps if those stand out, and otherwise evenly spaced.
    const gaps = items.map((item, i) => (i > 0 ? at[item] - end[items[i - 1]] : 0));
    const widest = [...gaps.keys()].sort((x, y) => gaps[y] - gaps[x]);
    const standOut = gaps[widest[copies - 2]] > gaps[widest[copies - 1]] + 1;
    const even = parts.map((_, i) => Math.round((i * items.length) / copies));
    const cuts = standOut ? [0, ...widest.slice(0, copies - 1).sort((x, y) => x - y)] : even;
    for (const [i, part] of parts.entries()) {
      const own = items.slice(cuts[i], cuts[i + 1]);
      if (own.length > 0) part.push({ ...excerpt, items: own, isSideBySide: true });
    }
  }
  const isSteps = ({ items }: Excerpt): boolean => !counts(items.map(printout.numberOf));
  const grids = parts.map((part) => grid.weigh(part.filter(isSteps)));
  if (median > 1)
    return grids.filter((part) => isEvident(part, WEAK)).length > 1 ? parts : [paragraph];
  const isAfterBlank = (grids[0]?.steps ?? 0) <= 1 && grids[1]?.steps === grids[1]?.area;
  return [isAfterBlank && isEvident(grids[1], WEAK) ? parts[1] : paragraph];
}
