/**
 * Chooses the order in which to sweep a network, and guesses what the sweep will cost.
 *
 * Every candidate goes line by line. They differ in whether lines are rows or columns, and in the
 * end they start from. A line is taken from both edges inward, which halves the knight's states;
 * the wazir does better from one side.
 *
 * The guess is crude: a frontier square multiplies the states by the degrees that it can have, and
 * an end of a piece counts double, for its choice of partner. It ranks orders well, and tells
 * minutes from years; the constants are fitted to the knight and the wazir on rectangles.
 */
import { APEX, type Network } from "./network.js";
import { WINDOW } from "./pattern.js";

export interface Order {
  /** For each vertex, the step that sweeps it, from 0. */
  readonly position: Int32Array;
  readonly length: number;
  /** Guesses at the states in the largest layer, and in all layers together. */
  readonly peakStates: number;
  readonly totalStates: number;
}

/** The cheapest order, or undefined if the frontier is too wide in all of them. */
export function chooseOrder(network: Network): Order | undefined {
  let best: Order | undefined;
  for (const byRows of [false, true]) {
    for (const backwards of [false, true]) {
      const order = assess(network, lineByLine(network, byRows, backwards));
      if (order && (!best || order.totalStates < best.totalStates)) best = order;
    }
  }
  return best;
}

function lineByLine({ board, vertexOf }: Network, byRows: boolean, backwards: boolean): number[] {
  const [lines, width] = byRows ? [board.rows, board.cols] : [board.cols, board.rows];
  const inward = board.leaper[0] > 0;
  const vertices = new Set<number>();
  for (let i = 0; i < lines; i++) {
    const line = backwards ? lines - 1 - i : i;
    for (let j = 0; j < width; j++) {
      const along = !inward ? j : j % 2 === 0 ? j / 2 : width - (j + 1) / 2;
      const vertex = vertexOf[byRows ? line * board.cols + along : along * board.cols + line];
      if (vertex >= 0) vertices.add(vertex);
    }
  }
  return [...vertices];
}

function assess({ board, edges }: Network, vertices: number[]): Order | undefined {
  const { length } = vertices;
  const position = new Int32Array(board.area);
  for (let step = 0; step < length; step++) position[vertices[step]] = step;
  // From here on a vertex is known by its position, and the apex comes last.
  const later: number[][] = vertices.map(() => []);
  const degree = new Int32Array(length + 1);
  for (const { from, to } of edges) {
    const [x, y] = [position[from], to === APEX ? length : position[to]];
    if (to !== APEX && Math.abs(x - y) >= WINDOW) return undefined;
    later[Math.min(x, y)].push(Math.max(x, y));
    degree[x]++;
    degree[y]++;
  }

  const decided = new Int32Array(length + 1);
  const weight = (vertex: number): number => {
    const [done, left] = [decided[vertex], degree[vertex] - decided[vertex]];
    return Number(left > 1) + (done > 0 && left > 0 ? 2 : 0) + Number(done > 1) || 1;
  };
  let [product, choices, peakStates, totalStates] = [1, 1, 0, 0];
  for (let step = 0; step < length; step++) {
    product /= weight(step);
    for (const vertex of later[step]) {
      product /= weight(vertex);
      decided[vertex]++;
      product *= weight(vertex);
    }
    choices *= Math.max(1, later[step].length);
    const states = Math.min(choices, product / 50) + 1;
    peakStates = Math.max(peakStates, states);
    totalStates += states;
  }
  return { position, length, peakStates, totalStates };
}
