import { type Board, OUTSIDE } from "./board.js";

/**
 * A board's moves, laid out for tight loops. The neighbours of a cell are `targets[first[cell]]`
 * up to `targets[first[cell + 1]]`, in the order of the board's moves. A hole has none.
 */
export interface Graph {
  readonly first: Int32Array;
  readonly targets: Int32Array;
}

/** Only the latest board's graph is kept: every tour keeps its board, and is far smaller. */
let latest = new WeakMap<Board, Graph>();

/** All the algorithms that work on a board share its graph, so none may write to it. */
export function graphOf(board: Board): Graph {
  const graph = latest.get(board) ?? layOut(board);
  latest = new WeakMap([[board, graph]]);
  return graph;
}

function layOut(board: Board): Graph {
  const { rows, cols, area, moves, holes } = board;
  const first = new Int32Array(area + 1);
  const targets = new Int32Array(board.size * moves.length);
  let count = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (!holes.has(cell)) {
        for (const move of moves) {
          const target = board.landing(row, col, move);
          if (target !== OUTSIDE && !holes.has(target)) targets[count++] = target;
        }
      }
      first[cell + 1] = count;
    }
  }
  return { first, targets };
}

const UNREACHED = 2 ** 31 - 1;

/** The fewest moves from `source` to each cell, or `UNREACHED`. */
export function distancesFrom({ first, targets }: Graph, source: number): Int32Array {
  const distances = new Int32Array(first.length - 1).fill(UNREACHED);
  const queue = new Int32Array(distances.length);
  distances[source] = 0;
  queue[0] = source;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    for (let i = first[cell]; i < first[cell + 1]; i++) {
      if (distances[targets[i]] !== UNREACHED) continue;
      distances[targets[i]] = distances[cell] + 1;
      queue[tail++] = targets[i];
    }
  }
  return distances;
}
