/** The finished shards of one term. A shard may have been divided again, so they form a tree. */
import { TourError } from "../error.js";

/**
 * One part of a division. Of each tour, take the moves at each of `squares` that touch the first
 * `swept` squares of the route's order, or are among its `moves`. Their numbers are the digits of a
 * code in base 3. The part has the tours for which the least code, among the tour and its images
 * under the route's `symmetries`, is at least `from`, and less than `to`.
 */
export interface Condition {
  /** From 1. */
  readonly part: number;
  readonly of: number;
  readonly swept: number;
  /** Their names. `ends` stands for the number of the tour's ends among the swept squares. */
  readonly squares: string;
  readonly from: number;
  readonly to: number;
}

/** A partition, in the names of a record. A plain sweep has only the order. */
export interface Route {
  /** All the squares: those of the first half, of the separator, and of the second half backwards. */
  readonly order: string;
  /** The moves within the separator that belong to the first half, such as `d8-e6`. */
  readonly moves?: string;
  readonly symmetries?: string;
}

export const NO_ROUTE: Route = { order: "" };

/** How many of a term's tours meet some conditions. */
export interface TermShard extends Route {
  readonly term: string;
  readonly where: readonly Condition[];
  readonly count: bigint;
}

/** The parts of one division that have been begun. */
export interface BegunDivision {
  readonly route: Route;
  readonly parts: Map<number, { condition: Condition; tree: ShardTree }>;
  /** One of their conditions, for what they all share. */
  readonly sample: Condition;
}

export class ShardTree {
  #count: bigint | undefined;
  readonly #divisions = new Map<string, BegunDivision>();

  add({ term: _, where, count, ...route }: TermShard): void {
    const tree = where.reduce(
      (parent: ShardTree, condition) => parent.child(route, condition),
      this,
    );
    tree.#count = agreed([tree.#count, count]);
  }

  child(route: Route, condition: Condition): ShardTree {
    const { part, of, swept, squares, from, to } = condition;
    const key = [keyOf(route), of, swept, squares].join();
    const begun: BegunDivision = this.#divisions.get(key) ?? {
      route,
      parts: new Map(),
      sample: condition,
    };
    const [before, same, after] = [-1, 0, 1].map((by) => begun.parts.get(part + by)?.condition);
    const starts = [same?.from, before?.to, part === 1 ? 0 : undefined];
    const ends = [same?.to, after?.from, part === of ? 3 ** namesIn(squares).length : undefined];
    if (starts.some((at) => (at ?? from) !== from) || ends.some((at) => (at ?? to) !== to)) {
      throw new TourError(
        "BAD_OPTION",
        `the records disagree on which tours shard ${part}/${of} has`,
      );
    }
    const child = begun.parts.get(part) ?? { condition, tree: new ShardTree() };
    begun.parts.set(part, child);
    this.#divisions.set(key, begun);
    return child.tree;
  }

  /** The divisions that have been begun, the one that is furthest on first. */
  get divisions(): BegunDivision[] {
    const share = ({ parts, sample }: BegunDivision): number => parts.size / sample.of;
    return [...this.#divisions.values()].sort((x, y) => share(y) - share(x));
  }

  /** Its count, once that is known. Records that give two are refused. */
  total(): bigint | undefined {
    const sums = [...this.#divisions.values()].map(({ parts, sample }) => {
      const counts = [...parts.values()].flatMap(({ tree }) => tree.total() ?? []);
      return counts.length === sample.of ? counts.reduce((sum, count) => sum + count) : undefined;
    });
    return agreed([this.#count, ...sums]);
  }
}

export function keyOf({ order, moves, symmetries }: Route): string {
  return JSON.stringify([order, moves, symmetries]);
}

export function namesIn(text: string): string[] {
  return text.split(" ").filter(Boolean);
}

function agreed(counts: (bigint | undefined)[]): bigint | undefined {
  const [first, other] = new Set(counts.filter((count) => count !== undefined));
  if (other === undefined) return first;
  const message = `the records disagree: they count the same tours as ${first} and as ${other}`;
  throw new TourError("BAD_OPTION", message);
}
