import type { Meter } from "../engine/budget.js";
import { quote, TourError } from "../engine/error.js";
import { VERTICES_A_TICK } from "../engine/graph.js";
import { LIMITS } from "../engine/limits.js";
import { figure } from "../engine/wording.js";
import { type Leaper, movesOf, parseLeapers } from "./leaper.js";

/**
 * A board of layers × rows × columns, on which a leaper moves along any two of the three axes. Its
 * cells are numbered layer by layer, each in reading order.
 */
export class Box {
  readonly sides: readonly number[];
  readonly size: number;
  /** One of each pair of opposite moves, in layers, rows and columns. */
  readonly #moves: number[][];

  constructor(
    sides: readonly number[],
    leapers: readonly (Readonly<Leaper> | string)[] = ["knight"],
  ) {
    const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1;
    if (!Array.isArray(sides) || sides.length !== 3 || ![...sides].every(isSide)) {
      const message = `a box has three sides, each a whole number from 1, not ${quote(sides)}`;
      throw new TourError("BAD_PUZZLE", message);
    }
    this.sides = [...sides];
    this.size = sides[0] * sides[1] * sides[2];
    const moves = parseLeapers(leapers)
      .flatMap(movesOf)
      .flatMap(([a, b]) => [0, 1, 2].map((still) => [a, b].toSpliced(still, 0, 0)))
      .filter((move) => (move.find((leg) => leg !== 0) as number) > 0);
    this.#moves = [...new Map(moves.map((move) => [move.join(), move])).values()];
    if (this.size > LIMITS.graphVertices || this.#edgeCount() > LIMITS.graphEdges) {
      const limits = `${figure(LIMITS.graphVertices)} cells and ${figure(LIMITS.graphEdges)} edges`;
      throw new TourError(
        "PAST_LIMIT",
        `${sides.join("x")} is past the limit for a box, of ${limits}`,
      );
    }
  }

  /** A cell's layer, row and column, each from 0. */
  placeOf(cell: number): number[] {
    const [, rows, cols] = this.sides;
    return [Math.floor(cell / cols / rows), Math.floor(cell / cols) % rows, cell % cols];
  }

  /** By cell, such as "0,2,1". */
  names(): string[] {
    return Array.from({ length: this.size }, (_, cell) => this.placeOf(cell).join());
  }

  /** The two cells of each edge, one after the other. */
  pairs(meter?: Meter): Int32Array {
    const [layers, rows, cols] = this.sides;
    const pairs = new Int32Array(2 * this.#edgeCount());
    for (let cell = 0, length = 0; cell < this.size; cell++) {
      if ((cell + 1) % VERTICES_A_TICK === 0) meter?.tick();
      const place = this.placeOf(cell);
      for (const move of this.#moves) {
        const layer = place[0] + move[0];
        const row = place[1] + move[1];
        const col = place[2] + move[2];
        if (layer >= layers || row < 0 || row >= rows || col < 0 || col >= cols) continue;
        pairs[length++] = cell;
        pairs[length++] = (layer * rows + row) * cols + col;
      }
    }
    return pairs;
  }

  #edgeCount(): number {
    const room = (leg: number, axis: number): number =>
      Math.max(0, this.sides[axis] - Math.abs(leg));
    return this.#moves.reduce((sum, move) => sum + move.map(room).reduce((x, y) => x * y), 0);
  }
}
