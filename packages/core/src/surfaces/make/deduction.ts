/**
 * What a person can see at one look along the routes between the known steps: the steps that are
 * forced, or a contradiction. `Candidates` follows the same rules to their end, and far faster, but
 * cannot say why.
 */
import type { Board } from "../../boards/board.js";
import { graphOf } from "../../boards/graph.js";
import { type CheckedPuzzle, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import type { Square } from "../../boards/square.js";
import { Meter, type WorkOptions } from "../../engine/budget.js";
import type { Graph } from "../../engine/graph.js";
import { LIMITS } from "../../engine/limits.js";
import { cellsOnRoutes, MISSING } from "./routes.js";

/** Steps are counted from 0. `sides` are the known steps before and after, where there are any. */
export interface Forced {
  code: "ONLY_SQUARE" | "ONLY_STEP";
  step: number;
  cell: number;
  sides: number[];
}

export type Contradiction =
  | { code: "ILLEGAL_MOVE"; sides: number[] }
  | { code: "NO_SQUARE"; step: number; sides: number[] }
  | { code: "NO_STEP"; cell: number };

export interface Deduction {
  /** The cells that the routes leave for each step. */
  layers: number[][];
  /** The easiest to see first. There are none beside a contradiction. */
  forced: Forced[];
  contradiction?: Contradiction;
}

export class Reasoner {
  readonly board: Board;
  readonly graph: Graph;
  readonly meter: Meter;
  readonly #cells: number[];

  constructor(board: Board, meter: Meter) {
    board.requireArea(LIMITS.puzzleSquares, "reasoning about a puzzle");
    this.board = board;
    this.graph = graphOf(board);
    this.meter = meter;
    this.#cells = [...board.cells()];
  }

  /** `known` has the cell of each step, or `MISSING`. */
  deduce(known: Int32Array): Deduction {
    const layers = cellsOnRoutes(this.graph, this.#cells, known, this.meter);
    const stuck = (contradiction: Contradiction) => ({ layers, forced: [], contradiction });
    const stepsOn = new Int32Array(this.board.area);
    for (const layer of layers) for (const cell of layer) stepsOn[cell]++;

    const byEffort: [effort: number, Forced][] = [];
    let [before, after] = [-1, -1];
    for (const [step, layer] of layers.entries()) {
      if (known[step] !== MISSING) {
        if (step > 0 && before === step - 1 && !this.board.isMove(known[before], known[step])) {
          return stuck({ code: "ILLEGAL_MOVE", sides: [before, step] });
        }
        before = step;
        continue;
      }
      while (after <= step || known[after] === MISSING) after++;
      const sides = [before, after].filter((side) => side in known);
      if (layer.length === 0) return stuck({ code: "NO_SQUARE", step, sides });
      const cell = layer.length === 1 ? layer[0] : layer.find((other) => stepsOn[other] === 1);
      if (cell === undefined) continue;
      const code = layer.length === 1 ? "ONLY_SQUARE" : "ONLY_STEP";
      // Seeing that a square has one step takes all the routes, so any only square is easier.
      const effort = after - before + (code === "ONLY_STEP" ? known.length + 2 : 0);
      byEffort.push([effort, { code, step, cell, sides }]);
    }
    const cutOff = this.#cells.find((cell) => stepsOn[cell] === 0);
    if (cutOff !== undefined) return stuck({ code: "NO_STEP", cell: cutOff });
    return { layers, forced: byEffort.sort(([x], [y]) => x - y).map(([, forced]) => forced) };
  }

  /** Such as "one move from 1 (a1) and 2 moves from 4 (c3)". */
  distances(known: Int32Array, { step, sides }: { step: number; sides: number[] }): string {
    const from = sides.map((side) => {
      const moves = Math.abs(side - step);
      return `${moves === 1 ? "one move" : `${moves} moves`} from ${side + 1} (${this.board.nameOf(known[side])})`;
    });
    const isDirect = sides.every((side) => Math.abs(side - step) === 1);
    return from.join(" and ") + (isDirect ? "" : ", by way of empty squares");
  }
}

/** The cell of each step that is pinned, or `MISSING`. */
export function knownOf({ board, pins }: CheckedPuzzle): Int32Array {
  const known = new Int32Array(board.size).fill(MISSING);
  for (const [step, cell] of pins) known[step - 1] = cell;
  return known;
}

/** A step that a rule fills in, and the rule. */
export interface ForcedStep {
  step: number;
  square: Square;
  code: "ONLY_SQUARE" | "ONLY_STEP";
}

/**
 * Every step that `ONLY_SQUARE` or `ONLY_STEP` can fill in now, the easiest first. It makes no search.
 *
 * @example
 * forcedSteps({ rows: 5, start: "a1", clues: [{ step: 3, square: "a5" }] })[0]; // { step: 2, square: [2, 1], code: "ONLY_SQUARE" }
 */
export function forcedSteps(puzzle: Puzzle, options: WorkOptions = {}): ForcedStep[] {
  const checked = checkPuzzle(puzzle);
  const { board } = checked;
  const { forced } = new Reasoner(board, new Meter(options)).deduce(knownOf(checked));
  return forced.map(({ step, cell, code }) => ({
    step: step + 1,
    square: board.squareOf(cell),
    code,
  }));
}
