/**
 * Where one tour ends and the next begins. An empty line or a title may as well fall inside a tour
 * as between two, so a gap only offers a place to cut. The cut is made when most of what follows
 * has been seen already: a tour has each step, and each square, once.
 */
import { LIMITS } from "../../limits.js";
import type { Setting } from "../setting.js";
import { formOf, passagesOf } from "./passages.js";
import { GAP, type Row, START } from "./rows.js";
import { requireWithin } from "./source.js";
import { isNumber, isSquare, type Token } from "./tokens.js";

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
    let cut = block.length === 0 || formOf(passage[0]) !== formOf(block[0]);
    cut ||= formOf(passage[0]) === "json";
    const keys = cut ? undefined : keysOf(passage);
    if (keys) {
      const known = seen ?? keysOf(block);
      seen = known;
      const fewer = Math.min(keys.size, known.size);
      const again = [...keys].filter((key) => known.has(key)).length;
      const { gap } = passage[0];
      const mostly = again * 2 > fewer;
      if (formOf(block[0]) === "grid") {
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

const keyOf = ({ value, second }: Token): number => (value + second * 40_503) % 2 ** 30;
const hasKey = (token: Token): boolean => isSquare(token) || (isNumber(token) && token.value > 0);

function keysOf(rows: Row[]): Set<number> {
  const keys = new Set<number>();
  for (const row of rows) for (const token of row.tokens) if (hasKey(token)) keys.add(keyOf(token));
  return keys;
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
