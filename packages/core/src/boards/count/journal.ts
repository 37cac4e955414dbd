/** What one term's sweep knows of its journal: which shards are done, and how to add to them. */

import { TourError } from "../../engine/error.js";
import {
  APEX,
  bitOf,
  type Checkpoint,
  type Cut,
  OrderEstimator,
  type Plan,
} from "../../engine/sweep/index.js";
import type { Board } from "../board.js";
import type { SweepMethod } from "./method.js";
import {
  type BegunDivision,
  type Condition,
  namesIn,
  type ShardTree,
  type TermShard,
} from "./shard-tree.js";

/** Keeps the finished shards of one count. */
export interface Journal {
  treeOf(term: string): ShardTree;
  add(shard: TermShard): void;
  /** Where the sweep of a shard may keep a layer. */
  checkpointOf(shard: Omit<TermShard, "count">): Checkpoint;
}

/** One shard of a term's sweep, as its journal knows it. */
export interface ShardEntry {
  readonly journal: Journal;
  readonly shard: Omit<TermShard, "count">;
  readonly tree: ShardTree;
}

const APEX_NAME = "ends";

export function vertexNames(board: Board, vertices: Iterable<number>): string {
  return Array.from(vertices, (cell) => (cell === APEX ? APEX_NAME : board.nameOf(cell))).join(" ");
}

export function entryOfPart(
  { journal, shard, tree }: ShardEntry,
  condition: Condition,
): ShardEntry {
  const where = [...shard.where, condition];
  return { journal, shard: { ...shard, where }, tree: tree.child(shard.order, condition) };
}

/** The order that a division was made in, which whoever goes on with it must keep. */
export function orderOf(
  { order }: BegunDivision,
  { network, order: own }: SweepMethod,
): Int32Array {
  const vertices = Int32Array.from(verticesOf(network.board, order));
  const isWhole = `${vertices.toSorted()}` === `${own.vertices.toSorted()}`;
  if (isWhole && new OrderEstimator(network).assess(vertices).totalStates < Infinity)
    return vertices;
  throw unusable("order");
}

export function cutOf({ sample }: BegunDivision, plan: Plan, board: Board): Cut {
  const cut = { layer: sample.swept, vertices: verticesOf(board, sample.squares) };
  const isOnFrontier = (vertex: number): boolean => bitOf(plan, cut.layer, vertex) !== 0;
  if (cut.layer <= plan.steps.length && cut.vertices.every(isOnFrontier)) return cut;
  throw unusable("cut");
}

/** Moves the bounds of a division, as little as can be, to agree with the parts that are begun. */
export function boundsWith({ parts }: BegunDivision, bounds: readonly number[]): number[] {
  const fixed = bounds.map(
    (_, i) => parts.get(i + 1)?.condition.from ?? parts.get(i)?.condition.to,
  );
  const result = [...bounds];
  for (let i = 0, least = 0; i < result.length; i++) {
    least = fixed[i] ?? least;
    result[i] = Math.max(result[i], least);
  }
  for (let i = result.length - 1, most = Infinity; i >= 0; i--) {
    most = fixed[i] ?? most;
    result[i] = fixed[i] ?? Math.min(result[i], most);
  }
  return result;
}

function verticesOf(board: Board, names: string): number[] {
  return namesIn(names).map((name) =>
    name === APEX_NAME ? APEX : board.cellOf(name, "the record's square"),
  );
}

function unusable(what: string): TourError {
  return new TourError("BAD_OPTION", `a record's ${what} does not suit its puzzle: it is damaged`);
}
