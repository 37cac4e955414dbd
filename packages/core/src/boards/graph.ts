import type { Meter } from "../engine/budget.js";
import { type Adjacency, type Colouring, Graph, VERTICES_A_TICK } from "../engine/graph.js";
import { LIMITS } from "../engine/limits.js";
import { type Board, OUTSIDE } from "./board.js";
import { colouringOf } from "./colouring.js";

/** Only the latest board's graph is kept: every tour keeps its board, and is far smaller. */
let latest = new WeakMap<Board, Graph>();

/** A board as the engine sees it. Its vertices are the cells, with gaps for the holes. */
export function graphOf(board: Board): Graph {
  if (!latest.has(board)) latest = new WeakMap([[board, new BoardGraph(board)]]);
  return latest.get(board) as Graph;
}

/** It answers from the board's geometry where it can, so that a huge board is never laid out. */
class BoardGraph extends Graph {
  override readonly nouns = ["square", "squares"] as const;
  readonly #board: Board;
  #adjacency: Adjacency | undefined;

  constructor(board: Board) {
    super(board.area, board.holes);
    this.#board = board;
  }

  layOut(meter?: Meter): Adjacency {
    this.#adjacency ??= adjacencyOf(this.#board, meter);
    return this.#adjacency;
  }

  override neighbours(cell: number): number[] {
    const isLaidOut = this.#adjacency && !this.gaps.has(cell);
    return isLaidOut ? super.neighbours(cell) : this.#board.neighbours(cell);
  }

  override hasEdge(from: number, to: number): boolean {
    return this.#board.isMove(from, to);
  }

  override nameOf(cell: number): string {
    return this.#board.nameOf(cell);
  }

  /** Undefined also where only a search could tell, and the board is too large for one. */
  protected override findColouring(meter?: Meter): Colouring | undefined {
    const known = colouringOf(this.#board);
    return known || this.limit > LIMITS.searchSquares ? known : super.findColouring(meter);
  }
}

function adjacencyOf(board: Board, meter?: Meter): Adjacency {
  const { rows, cols, area, moves, holes } = board;
  const first = new Int32Array(area + 1);
  const targets = new Int32Array(board.size * moves.length);
  const isHole = new Uint8Array(area);
  for (const hole of holes) isHole[hole] = 1;
  let count = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if ((cell + 1) % VERTICES_A_TICK === 0) meter?.tick();
      if (!isHole[cell]) {
        for (const move of moves) {
          const target = board.landing(row, col, move);
          if (target !== OUTSIDE && !isHole[target]) targets[count++] = target;
        }
      }
      first[cell + 1] = count;
    }
  }
  return { first, targets };
}
