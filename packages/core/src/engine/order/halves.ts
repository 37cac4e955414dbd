/** The partitions that can be made of an order of the vertices. */
import type { CycleProblem } from "../reduction.js";
import {
  type Automorphism,
  MAX_FRONTIER,
  type Partition,
  sharedVertices,
  verticesOf,
} from "../sweep/index.js";

/** A step decides up to this many edges within the separator, in two ways each. */
const EDGES_IN_STEP = 3;

/** One sweep of all the vertices. Here and below, an order leaves out the apex. */
export function unsplit({ apex }: CycleProblem, vertices: Int32Array): Partition {
  const separator = apex === undefined ? [] : [apex];
  return { halves: [{ vertices, edges: [] }], separator, symmetries: [], shared: new Set() };
}

/**
 * The first `length` vertices are one half, and their neighbours the separator. The rest are swept
 * in the reverse of the order in which they would have entered the frontier, which is no wider.
 */
export function split(
  problem: CycleProblem,
  order: Int32Array,
  length: number,
): Partition | undefined {
  const { graph, apex } = problem;
  const met = new Set(apex === undefined ? [] : [apex]);
  let firstOfRest = 0;
  for (const [i, vertex] of order.entries()) {
    for (const other of [vertex, ...graph.neighbours(vertex)]) met.add(other);
    if (i === length - 1) firstOfRest = met.size;
  }
  const rest = Int32Array.from(met).subarray(firstOfRest).reverse();
  return partitionOf(problem, order.slice(0, length), rest);
}

/** The first half has each vertex in turn that keeps it apart from its image in the mirror. */
export function mirroredHalf(
  { graph }: CycleProblem,
  order: Int32Array,
  { map }: Automorphism,
): Int32Array {
  const isNearImage = new Uint8Array(graph.limit);
  return order.filter((vertex) => {
    const image = map(vertex);
    if (isNearImage[vertex] || image === vertex || graph.hasEdge(vertex, image)) return false;
    for (const other of [image, ...graph.neighbours(image)]) isNearImage[other] = 1;
    return true;
  });
}

/** The symmetries, of which the first is the mirror, are cut down to those that suit the half. */
export function mirrored(
  problem: CycleProblem,
  half: Int32Array,
  symmetries: readonly Automorphism[],
): Partition | undefined {
  const image = half.map(symmetries[0].map);
  const [own, other] = [new Set(half), new Set(image)];
  const suiting = symmetries.flatMap((symmetry) => {
    const exchanges = other.has(symmetry.map(half[0]));
    const suits = (from: Int32Array, to: Set<number>): boolean =>
      from.every((vertex) => to.has(symmetry.map(vertex)));
    const isKept = suits(half, exchanges ? other : own) && suits(image, exchanges ? own : other);
    return isKept ? { ...symmetry, exchanges } : [];
  });
  return partitionOf(problem, half, image, suiting);
}

/** Undefined where a half is empty, the separator is too long, or a forced edge would be shared. */
export function partitionOf(
  problem: CycleProblem,
  first: Int32Array,
  second: Int32Array,
  symmetries: Partition["symmetries"] = [],
): Partition | undefined {
  const { graph, forced } = problem;
  const size = graph.size - first.length - second.length;
  if (first.length === 0 || second.length === 0 || size >= MAX_FRONTIER) return undefined;
  const inHalves = new Set([...first, ...second]);
  const between = [...graph.vertices()].filter((vertex) => !inHalves.has(vertex));
  const byTime = inOrderOfFinishing(problem, first, between, symmetries);
  const { edges, shared } = shareEdges(problem, byTime, symmetries);
  if (forced.some((edge) => shared.has(edge))) return undefined;
  const last = sharedVertices(problem, shared);
  const separator = [
    ...byTime.filter((vertex) => !last.includes(vertex)),
    ...byTime.filter((vertex) => last.includes(vertex)),
  ];
  const halves = [first, second]
    .slice(0, symmetries.length > 0 ? 1 : 2)
    .map((vertices, i) => ({ vertices, edges: inGroups(problem, [...shared], edges[i]) }));
  return { halves, separator, symmetries, shared };
}

/**
 * Shards are told apart by the first digits of the middle, so those go to the apex and then to the
 * vertices whose edges are decided soonest. Each vertex is followed by its images.
 */
function inOrderOfFinishing(
  { graph, apex }: CycleProblem,
  half: Int32Array,
  vertices: number[],
  symmetries: readonly Automorphism[],
): number[] {
  const lastStep = new Int32Array(graph.limit);
  for (const [step, vertex] of half.entries()) {
    for (const other of graph.neighbours(vertex)) if (other !== apex) lastStep[other] = step + 1;
  }
  const orbits = vertices.map((vertex) => [vertex, ...symmetries.map(({ map }) => map(vertex))]);
  const timeOf = (orbit: number[]): number => Math.max(...orbit.map((vertex) => lastStep[vertex]));
  return [...new Set(orbits.sort((x, y) => timeOf(x) - timeOf(y)).flat())];
}

/** Gives each edge within the separator, with its images, to the half that has fewer at its ends. */
function shareEdges(
  problem: CycleProblem,
  separator: number[],
  symmetries: Partition["symmetries"],
): { edges: number[][]; shared: Set<number> } {
  const { graph } = problem;
  const within = separator
    .flatMap((vertex) => [...graph.edges.subarray(graph.first[vertex], graph.first[vertex + 1])])
    .filter((edge) => verticesOf(problem, edge).every((vertex) => separator.includes(vertex)));
  const left = new Set(within);
  const edges: number[][] = [[], []];
  const shared = new Set<number>();
  const loads = edges.map(() => new Int32Array(graph.limit));
  const give = (half: number, some: Set<number>): void => {
    edges[half].push(...some);
    for (const edge of some) for (const end of verticesOf(problem, edge)) loads[half][end]++;
  };
  for (const edge of left) {
    const [from, to] = verticesOf(problem, edge);
    const [same, opposite] = [new Set([edge]), new Set<number>()];
    for (const { map, exchanges } of symmetries) {
      (exchanges ? opposite : same).add(graph.edgeBetween(map(from), map(to)));
    }
    for (const image of [...same, ...opposite]) left.delete(image);
    if (opposite.has(edge)) {
      for (const image of same) shared.add(image);
      continue;
    }
    const [load, otherLoad] = loads.map(
      (own, i) => own[from] + own[to] + edges[i].length / within.length,
    );
    const half = Number(otherLoad < load);
    give(half, same);
    give(1 - half, opposite);
  }
  return { edges, shared };
}

/** The last groups are filled first, as the layers are largest there. */
function inGroups(problem: CycleProblem, shared: number[], own: number[]): number[][] {
  const toApex = own.filter((edge) => verticesOf(problem, edge).includes(problem.apex ?? -1));
  const groups: number[][] = [];
  for (const edge of [...shared, ...own.filter((edge) => !toApex.includes(edge))].reverse()) {
    const ends = verticesOf(problem, edge);
    const isApart = (other: number): boolean =>
      !verticesOf(problem, other).some((end) => ends.includes(end));
    const group = groups.find((others) => others.length < EDGES_IN_STEP && others.every(isApart));
    if (group) group.push(edge);
    else groups.push([edge]);
  }
  return toApex.length > 0 ? [...groups.reverse(), toApex] : groups.reverse();
}

/** Whether a map of the vertices keeps the edges, and which of them are forced. None may be parallel. */
export function isSymmetry(problem: CycleProblem, { map }: Automorphism): boolean {
  const { graph, forced } = problem;
  return graph.tails.every((from, edge) => {
    const image = graph.edgeBetween(map(from), map(from ^ graph.ends[edge]));
    return image >= 0 && forced.includes(image) === forced.includes(edge);
  });
}
