/** The partitions that are worth considering for a problem, each with a guess at its states. */
import type { Meter } from "../budget.js";
import type { CycleProblem } from "../reduction.js";
import {
  type Automorphism,
  isJoined,
  MAX_FRONTIER,
  type Partition,
  sharedVertices,
} from "../sweep/index.js";
import { anneal } from "./anneal.js";
import { greedyOrders } from "./greedy.js";
import { type Guess, Guesser } from "./guess.js";
import { isSymmetry, mirrored, mirroredHalf, partitionOf, split, unsplit } from "./halves.js";

/** What the maker of a graph may know of it. */
export interface Hints {
  /** Good orders of the vertices, without the apex. */
  readonly orders?: readonly Int32Array[];
  /** A group, less its identity, of maps that may be symmetries. The graph has no parallel edges. */
  readonly symmetries?: readonly Automorphism[];
}

export interface CandidateOrder {
  readonly partition: Partition;
  readonly guess: Guess;
}

/** So many of the best orders are split, or annealed, or tried with each mirror. */
const TRIED_ORDERS = 3;
/** A longer graph gains only from a mirror: its layers are full long before the middle. */
const MAX_SPLIT_VERTICES = 400;

/** Plain sweeps, the cheapest first. Of orders with the same guess, which are mirror images, one. */
export function plainSweeps(
  problem: CycleProblem & Hints,
  meter: Meter,
  seed = 0,
): CandidateOrder[] {
  const ranked = (orders: readonly Int32Array[]): CandidateOrder[] =>
    cheapestFirst(
      problem,
      orders.map((order) => unsplit(problem, order)),
      meter,
    );
  if (problem.orders) return ranked(problem.orders);
  const best = ranked(greedyOrders(problem, meter)).slice(0, TRIED_ORDERS);
  return ranked(best.map(({ partition }) => anneal(problem, partition.halves[0], meter, seed)));
}

/** Joins that are made of the orders of some plain sweeps, the cheapest first. */
export function joins(
  problem: CycleProblem & Hints,
  plain: CandidateOrder[],
  meter: Meter,
  forShards = false,
): CandidateOrder[] {
  const orders = plain.slice(0, TRIED_ORDERS).map(({ partition }) => partition.halves[0].vertices);
  const symmetries = (problem.symmetries ?? []).filter((own) => isSymmetry(problem, own));
  const mirrors = symmetries.filter(({ map }) => orders[0]?.every((v) => map(map(v)) === v));
  const halved = orders.flatMap((order) =>
    mirrors.flatMap((mirror) => {
      meter.tick();
      const half = mirroredHalf(problem, order, mirror);
      const others = symmetries.filter((symmetry) => symmetry !== mirror);
      return [mirrored(problem, half, [mirror]), mirrored(problem, half, [mirror, ...others])];
    }),
  );
  // Shards are told apart by the separator, but not at the vertices of shared edges.
  const suits = ({ shared, separator }: Partition): boolean =>
    !forShards || 2 * new Set(sharedVertices(problem, shared)).size <= separator.length;
  const suiting = halved.filter((partition) => !!partition).filter(suits);
  if (suiting.length > 0) return cheapestFirst(problem, suiting, meter);
  const splits = orders
    .filter(({ length }) => forShards || length <= MAX_SPLIT_VERTICES)
    .flatMap((order) => evenSplits(problem, order, meter));
  return cheapestFirst(problem, splits, meter);
}

/** The splits of an order in which neither half has more vertices than the other and the separator. */
function evenSplits(problem: CycleProblem, order: Int32Array, meter: Meter): Partition[] {
  const splits: Partition[] = [];
  const half = order.length >> 1;
  for (let length = half; length > Math.max(0, half - MAX_FRONTIER); length--) {
    meter.tick();
    const partition = split(problem, order, length);
    if (partition && 2 * partition.halves[1].vertices.length > order.length) break;
    if (partition) splits.push(partition);
  }
  return splits;
}

function cheapestFirst(
  problem: CycleProblem,
  partitions: Partition[],
  meter: Meter,
): CandidateOrder[] {
  const guesser = new Guesser(problem);
  return partitions
    .map((partition) => {
      meter.tick();
      return { partition, guess: guesser.partition(partition) };
    })
    .filter(({ guess }) => guess.total < Infinity)
    .sort((x, y) => x.guess.total - y.guess.total)
    .filter(({ guess }, i, all) => i === 0 || guess.total > all[i - 1].guess.total * (1 + 1e-9));
}

/** The same halves, each in a better order. */
export function refine(problem: CycleProblem, partition: Partition, meter: Meter, seed: number) {
  const [first, second] = partition.halves.map((half) => anneal(problem, half, meter, seed));
  if (!isJoined(partition)) return unsplit(problem, first);
  const better = second
    ? partitionOf(problem, first, second)
    : mirrored(problem, first, partition.symmetries);
  // The edges within the separator are shared out anew, which may undo the gain.
  const guesser = new Guesser(problem);
  return better && guesser.partition(better).total < guesser.partition(partition).total
    ? better
    : partition;
}
