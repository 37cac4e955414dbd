/** Graphs whose Hamiltonian paths or cycles have a published count, for the tests and the benchmark. */

export type Edge = [number, number];

export interface PublishedCount {
  name: string;
  edges: Edge[];
  kind: "any" | "closed";
  /** Up to reversal. */
  count: bigint;
}

/** The vertices 0 to `size` − 1, joined where `areJoined` holds of a smaller and a larger one. */
function graph(size: number, areJoined: (a: number, b: number) => boolean): Edge[] {
  const pairs = Array.from({ length: size }, (_, b) =>
    Array.from({ length: b }, (_, a): Edge => [a, b]),
  );
  return pairs.flat().filter(([a, b]) => areJoined(a, b));
}

/** The points of a grid, joined by how far apart they are along each axis. */
function grid(side: number, axes: number, isMove: (gaps: number[]) => boolean): Edge[] {
  const along = (point: number, axis: number): number => Math.floor(point / side ** axis) % side;
  return graph(side ** axes, (a, b) =>
    isMove(Array.from({ length: axes }, (_, axis) => Math.abs(along(a, axis) - along(b, axis)))),
  );
}

const isStep = (gaps: number[]): boolean => gaps.reduce((sum, gap) => sum + gap) === 1;
const isRookMove = (gaps: number[]): boolean => gaps.includes(0);
const isQueenMove = (gaps: number[]): boolean => isRookMove(gaps) || gaps[0] === gaps[1];

/** The numbers from 1 to `last`, joined where two add up to a square. */
const squareSums = (last: number): Edge[] =>
  graph(last, (a, b) => Number.isInteger(Math.sqrt(a + 1 + (b + 1))));

/** A ring of `n` vertices, each joined to one of a second ring, which is joined `step` apart. */
export const generalisedPetersen = (n: number, step = 2): Edge[] =>
  Array.from({ length: n }, (_, i): Edge[] => [
    [i, (i + 1) % n],
    [i, n + i],
    [n + i, n + ((i + step) % n)],
  ]).flat();

/** A zigzag band of ten vertices, with a pole on the even ones and a pole on the odd ones. */
const icosahedron = graph(12, (a, b) =>
  b < 10 ? [1, 2, 8, 9].includes(b - a) : a < 10 && a % 2 === b % 2,
);

// The sequences are those of the OEIS. Where one counts directed tours, its term is halved.
// biome-ignore format: a table
export const PUBLISHED_COUNTS: PublishedCount[] = [
  { name: "4-cube", edges: grid(2, 4, isStep), kind: "closed", count: 1344n }, // A066037
  { name: "5-cube", edges: grid(2, 5, isStep), kind: "closed", count: 906545760n }, // A066037
  { name: "4-cube", edges: grid(2, 4, isStep), kind: "any", count: 45696n }, // A091299
  { name: "3×3×3 grid", edges: grid(3, 3, isStep), kind: "any", count: 2480304n }, // A193346
  { name: "dodecahedron", edges: generalisedPetersen(10), kind: "closed", count: 30n }, // A268283
  { name: "icosahedron", edges: icosahedron, kind: "closed", count: 1280n }, // A268283
  { name: "Petersen", edges: generalisedPetersen(5), kind: "closed", count: 0n }, // MathWorld, Nonhamiltonian Graph
  { name: "queen on 4×4", edges: grid(4, 2, isQueenMove), kind: "closed", count: 402364270n }, // A158663
  { name: "rook on 4×4", edges: grid(4, 2, isRookMove), kind: "closed", count: 284112n }, // A269561
  { name: "square sums to 50", edges: squareSums(50), kind: "any", count: 204853870n }, // A071983
  { name: "square sums to 55", edges: squareSums(55), kind: "closed", count: 25832098n }, // A071984
];
