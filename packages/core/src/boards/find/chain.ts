/**
 * A tour in compressed form: a row of like blocks, each spliced into the one before, and each with
 * other chains spliced into it. The length of every part is known beforehand, so `unroll` writes
 * each square once, straight to its place, and needs no memory but the tour's own.
 */
export interface Chain {
  /** The path through the first block. */
  cells: Uint32Array;
  /** Where other paths are spliced into it, in order. */
  joints: Joint[];
  blocks: number;
  /** What to add to a cell to reach its twin in the next block. */
  stride: number;
}

export interface Joint {
  /** The index of the cell before the splice. */
  after: number;
  /** Whether the spliced path is entered at its first cell. */
  forwards: boolean;
  /** What is spliced in. Undefined for the rest of the same chain. */
  chain: Chain | undefined;
}

function lengthOf({ cells, joints, blocks }: Chain): number {
  let length = cells.length;
  for (const { chain } of joints) if (chain) length += lengthOf(chain);
  return length * blocks;
}

export function unroll(root: Chain): Uint32Array {
  const tour = new Uint32Array(lengthOf(root));
  write(tour, root, 0, 0, 1);
  return tour;
}

/** Writes a chain with `shift` added to its cells, from `tour[start]` on in the direction `way`. */
function write(tour: Uint32Array, chain: Chain, shift: number, start: number, way: number): void {
  const { cells, joints, blocks, stride } = chain;
  const perBlock = lengthOf(chain) / blocks;
  const lengths = joints.map((joint) => joint.chain && lengthOf(joint.chain));
  for (let left = blocks - 1; left >= 0; left--, shift += stride) {
    const step = way;
    let at = start;
    let from = 0;
    for (let j = 0; j < joints.length; j++) {
      const { after, forwards, chain: branch } = joints[j];
      at = copy(tour, at, step, cells, from, after + 1, shift);
      from = after + 1;
      const length = lengths[j] ?? left * perBlock;
      const entry = forwards ? at : at + step * (length - 1);
      if (branch) write(tour, branch, shift, entry, forwards ? step : -step);
      else {
        start = entry;
        way = forwards ? step : -step;
      }
      at += step * length;
    }
    copy(tour, at, step, cells, from, cells.length, shift);
  }
}

/** Returns where the next cell goes. The `| 0`s keep the loop in integer arithmetic. */
function copy(
  tour: Uint32Array,
  start: number,
  step: number,
  cells: Uint32Array,
  from: number,
  to: number,
  shift: number,
): number {
  let at = start | 0;
  for (let i = from | 0; i < to; i++, at = (at + step) | 0) tour[at] = (cells[i] + shift) | 0;
  return at;
}
