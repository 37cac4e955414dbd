/** Goes between a sweep and the names that its records give it, so that another run can go on with it. */
import { TourError } from "../error.js";
import { Guesser, isSymmetry, mirrored, partitionOf, unsplit } from "../order/index.js";
import { type Division, isJoined, type Partition, type Plan, verticesOf } from "../sweep/index.js";
import { type BegunDivision, type Condition, keyOf, namesIn, type Route } from "./shard-tree.js";
import type { Cycles } from "./term.js";

const APEX_NAME = "ends";

function namesOf(cycles: Cycles, vertices: Iterable<number>, between = " "): string {
  const nameOf = (vertex: number): string =>
    vertex === cycles.apex ? APEX_NAME : cycles.nameOf(vertex);
  return Array.from(vertices, nameOf).join(between);
}

function verticesNamed(cycles: Cycles, names: string): number[] {
  const byName = new Map(Array.from(cycles.graph.vertices(), (v) => [namesOf(cycles, [v]), v]));
  // A plain sweep of closed tours may name the ends, of which it has none.
  return namesIn(names).map((name) => byName.get(name) ?? (name === APEX_NAME ? -1 : damaged()));
}

export function routeOf(cycles: Cycles, partition: Partition): Route {
  const { halves, separator, symmetries, shared } = partition;
  const [first, second] = halves;
  if (!isJoined(partition)) return { order: namesOf(cycles, first.vertices) };
  const rest = (second?.vertices ?? first.vertices.map(symmetries[0].map)).toReversed();
  const between = separator.filter((vertex) => vertex !== cycles.apex);
  const moves = first.edges.flat().filter((edge) => !shared.has(edge));
  return {
    order: namesOf(cycles, [...first.vertices, ...between, ...rest]),
    moves: moves.map((edge) => namesOf(cycles, verticesOf(cycles, edge), "-")).join(" "),
    symmetries: symmetries.map(({ name }) => name).join(" "),
  };
}

/** The partition that a division was made in, which whoever goes on with it must keep. */
export function partitionBegun(cycles: Cycles, { route, sample }: BegunDivision): Partition {
  const { graph, apex, symmetries = [] } = cycles;
  const order = Int32Array.from(verticesNamed(cycles, route.order));
  if (new Set([...order, apex ?? -1]).size !== graph.size + Number(apex === undefined)) damaged();
  const first = order.slice(0, sample.swept);
  const near = new Set([...first].flatMap((vertex) => [vertex, ...graph.neighbours(vertex)]));
  const named = namesIn(route.symmetries ?? "").map(
    (name) => symmetries.find((own) => own.name === name && isSymmetry(cycles, own)) ?? damaged(),
  );
  const partition =
    route.moves === undefined
      ? unsplit(cycles, order)
      : named.length > 0
        ? mirrored(cycles, first, named)
        : partitionOf(cycles, first, order.filter((vertex) => !near.has(vertex)).reverse());
  const isSame = partition && keyOf(routeOf(cycles, partition)) === keyOf(route);
  return isSame && new Guesser(cycles).partition(partition).total < Infinity
    ? partition
    : damaged();
}

export function conditionOf(
  cycles: Cycles,
  plan: Plan,
  division: Division,
  part: number,
): Condition {
  const { cut, bounds } = division;
  const swept = Math.min(cut.layer, plan.partition.halves[0].vertices.length);
  const squares = namesOf(cycles, cut.vertices);
  return { part, of: bounds.length - 1, swept, squares, from: bounds[part - 1], to: bounds[part] };
}

/** A division that was begun. Its other bounds are as near to `bounds` as can be, or else even. */
export function divisionBegun(
  cycles: Cycles,
  plan: Plan,
  { parts, sample }: BegunDivision,
  bounds: readonly number[] = [],
): Division {
  const { length } = plan.halves[0].steps;
  const cut = {
    layer: plan.middle ? length : sample.swept,
    vertices: verticesNamed(cycles, sample.squares),
  };
  if (cut.layer > length) damaged();
  const codes = 3 ** cut.vertices.length;
  const known = (i: number): number | undefined =>
    parts.get(i + 1)?.condition.from ??
    parts.get(i)?.condition.to ??
    (i === sample.of ? codes : undefined);
  const result = [0];
  for (let i = 1; i <= sample.of; i++) {
    let next = i;
    while (known(next) === undefined) next++;
    const [least, most] = [result[i - 1], known(next) as number];
    const wanted = known(i) ?? bounds[i] ?? least + Math.floor((most - least) / (next - i + 1));
    result.push(Math.min(Math.max(wanted, least), most));
  }
  return { cut, bounds: result };
}

function damaged(): never {
  throw new TourError("BAD_OPTION", "a record's order does not suit its puzzle: it is damaged");
}
