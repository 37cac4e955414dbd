/**
 * Where one tour ends and the next begins. An empty line or a title may as well fall inside a tour
 * as between two, so a gap only offers a place to cut. The cut is made when most of what follows
 * has been seen already: a tour has each step, and each square, once.
 */
import { LIMITS } from "../../limits.js";
import type { Setting } from "../setting.js";
import { GAP, type Row, START } from "./rows.js";
import { requireWithin } from "./source.js";
import { counts, isNumber, isSquare, pairOf, type Token } from "./tokens.js";

/** The rows of one tour. */
export type Block = Row[];

/** A list or a grid with fewer squares than this is taken for part of a title. */
export function leastSquares({ board }: Setting): number {
  return Math.min(3, board?.size ?? 3);
}

export function* blocksOf(rows: Iterable<Row>, setting: Setting): Generator<Block> {
  const least = leastSquares(setting);
  let block: Block = [];
  let seen: Set<number> | undefined;
  let size = 0;
  for (const passage of passagesOf(rows, setting)) {
    let cut = block.length === 0 || shapeOf(passage[0]) !== shapeOf(block[0]);
    cut ||= shapeOf(passage[0]) === "json";
    const keys = cut ? undefined : keysOf(passage);
    if (keys) {
      const known = seen ?? keysOf(block);
      seen = known;
      const fewer = Math.min(keys.size, known.size);
      const again = [...keys].filter((key) => known.has(key)).length;
      const { gap } = passage[0];
      const mostly = again * 2 > fewer;
      if (shapeOf(block[0]) === "grid") {
        // One row of a box can meet several of the labels above it.
        cut = passage.length > 1 || gap === GAP.PROSE ? mostly : mostly && again === keys.size;
      } else if (fewer < least) {
        cut = gap === GAP.PROSE && !(block[0].label === START && size === 1 && again === 0);
      } else {
        // The last line of a wrapped list may be all wrong, and is still a part of it.
        cut = mostly && (gap > GAP.LINE || block.length === 1 || keys.size * 2 >= known.size);
      }
    }
    if (cut) {
      yield* unstacked(block);
      [block, seen, size] = [passage, keys, 0];
    } else {
      for (const row of passage) block.push(row);
      for (const key of keys ?? []) seen?.add(key);
    }
    for (const { tokens } of passage) size += tokens.length;
    requireWithin(size, LIMITS.textNumbers, "numbers in one tour");
  }
  yield* unstacked(block);
}

export function shapeOf({ tokens: [{ kind }] }: Row): "grid" | "name" | "pair" | "json" {
  return kind === "name" || kind === "pair" || kind === "json" ? kind : "grid";
}

const keyOf = ({ value, second }: Token): number => (value + second * 40_503) % 2 ** 30;
const hasKey = (token: Token): boolean => isSquare(token) || (isNumber(token) && token.value > 0);

function keysOf(rows: Row[]): Set<number> {
  const keys = new Set<number>();
  for (const row of rows) for (const token of row.tokens) if (hasKey(token)) keys.add(keyOf(token));
  return keys;
}

/** Runs of rows that cannot be cut: paragraphs, and the long lines of a list. */
function* passagesOf(rows: Iterable<Row>, setting: Setting): Generator<Row[]> {
  const long = Math.min(5, setting.board?.size ?? 5);
  let passage: Row[] = [];
  let squaresOnLine = 0;
  let size = 0;
  let heading = 0;
  for (const row of rows) {
    const shape = shapeOf(row);
    // A bare number that counts on from the last one heads a tour, even where it could be a step.
    if (row.gap > GAP.LINE && row.tokens.length === 1 && shape === "grid" && !setting.straight) {
      const before = heading;
      heading = row.tokens[0].value;
      if (heading === before + 1 && before > 2) {
        if (passage.length > 0) yield* tidied(passage, setting);
        passage = [];
        continue;
      }
    }
    const ends = row.gap > GAP.LINE || (row.gap === GAP.LINE && squaresOnLine >= long);
    if (passage.length > 0 && (ends || shape === "json" || shape !== shapeOf(passage[0]))) {
      yield* tidied(passage, setting);
      [passage, size] = [[], 0];
    }
    if (row.gap > GAP.NONE) squaresOnLine = 0;
    if (shape !== "grid") squaresOnLine += row.tokens.length;
    const last = passage.at(-1);
    // Pairs come one to a bracket, and take less room as one row.
    if (last && shape === "pair" && row.gap === GAP.NONE && row.tokens.length === 1) {
      last.tokens.push(row.tokens[0]);
    } else passage.push(row);
    size += row.tokens.length;
    requireWithin(size, LIMITS.textNumbers, "numbers in one tour");
  }
  if (passage.length > 0) yield* tidied(passage, setting);
}

/** Rows of numbers may turn out to be a title, or a list with one pair a line. */
function* tidied(passage: Row[], setting: Setting): Generator<Row[]> {
  const [first] = passage;
  if (shapeOf(first) !== "grid") return yield passage;
  const titled = first.label && first.line && passage[1]?.label !== first.label;
  const rows = titled ? passage.slice(1) : passage;
  if (rows.length === 0) return;
  const pairs = pairsIn(rows, setting);
  if (pairs) return yield [{ ...first, tokens: pairs }];
  // Column labels and lone numbers say nothing about where a grid ends. A straight leaper's row
  // may count as labels do.
  const kept = rows.filter(({ tokens, line }) => {
    const values = tokens.filter(isNumber).map(({ value }) => value);
    if (setting.straight || setting.board?.size === 1) return true;
    if (rows.length === 1 && values.length === 1 && line && line.fields < 2) return false;
    return !(values.length > 2 && counts(values));
  });
  if (kept.length > 0) yield kept;
}

/** The squares of lines such as `2 1`, or `7,2,1` with the step first. */
function pairsIn(rows: Row[], { board, straight }: Setting): Token[] | undefined {
  const width = rows[0].tokens.filter(isNumber).length;
  if (width < 2 || width > 3 || (board?.cols === width && (straight || width === 2))) {
    return undefined;
  }
  const lines = rows.map(({ tokens }) => tokens.filter(isNumber));
  const whole = lines.filter((line) => line.length === width);
  const pairs = whole.map((line) => pairOf(line[width - 2], line[width - 1]));
  if (whole.length * 4 < lines.length * 3) return undefined;
  // The numbers of a grid differ, and those of a list soon repeat.
  const values = pairs.flatMap(({ value, second }) => [value, second]).filter((value) => value > 0);
  const repeats = new Set(values).size * 3 <= values.length * 2;
  const lone = rows.length === 1 && rows[0].tokens.length === 2 && (rows[0].line?.fields ?? 0) < 2;
  const numbered = width === 2 || counts(whole.map(([step]) => step.value));
  if (!numbered || !(repeats || lone)) return undefined;
  let next = 0;
  return lines.map((line, i) =>
    line.length === width
      ? pairs[next++]
      : { ...rows[i].tokens[0], kind: "pair", value: Number.NaN },
  );
}

/** Tours of one size with nothing between them show by having everything several times over. */
function* unstacked(block: Block): Generator<Block> {
  if (block.length === 0) return;
  const first = block[0].tokens.find(hasKey);
  const recurs = (row: Row, i: number): boolean =>
    i > 0 &&
    row.tokens.some((token) => token.value === first?.value && token.second === first.second);
  const different = block.some(recurs) ? keysOf(block).size : 0;
  const all = different && block.reduce((sum, { tokens }) => sum + tokens.filter(hasKey).length, 0);
  const height = block.length / Math.round(all / different);
  const stacked =
    different >= 8 &&
    Number.isInteger(height) &&
    keysOf(block.slice(0, height)).size >= different * 0.9;
  if (!stacked) return yield block;
  for (let i = 0; i < block.length; i += height) yield block.slice(i, i + height);
}
