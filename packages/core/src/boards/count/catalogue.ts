import type { Meter } from "../../engine/budget.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { hasRules } from "../rules.js";
import { listTours } from "../search/index.js";

/** Most boards this small have some thousands of tours, but a dense one has millions. */
const MAX_SQUARES = 25;
const MAX_AREA = 100;
const MAX_TOURS = 10_000;
const KEPT = 8;

const recent = new Map<string, Catalogue | undefined>();

/** All the tours of a small puzzle, so that asking for one after another costs next to nothing. */
export class Catalogue {
  readonly #tours: Uint32Array[];
  #numbers: Map<string, number> | undefined;

  private constructor(tours: Uint32Array[]) {
    this.#tours = tours;
  }

  static #list(puzzle: CheckedPuzzle, meter: Meter): Catalogue | undefined {
    const tours: Uint32Array[] = [];
    for (const { cells } of listTours(puzzle, meter))
      if (tours.push(cells) > MAX_TOURS) return undefined;
    return new Catalogue(tours);
  }

  /** The puzzle's catalogue, if it is small enough to have one. The last few are kept. */
  static of(puzzle: CheckedPuzzle, meter: Meter): Catalogue | undefined {
    const { board, kind, pins } = puzzle;
    // A key cannot hold a rule.
    if (hasRules(puzzle) || board.size > MAX_SQUARES || board.area > MAX_AREA) return undefined;
    const key = `${board} ${board.leapers} ${board.wrap} ${[...board.holes]} ${kind} ${puzzle.symmetry} ${[...pins]}`;
    const catalogue = recent.has(key) ? recent.get(key) : Catalogue.#list(puzzle, meter);
    recent.delete(key);
    recent.set(key, catalogue);
    if (recent.size > KEPT) recent.delete([...recent.keys()][0]);
    return catalogue;
  }

  get count(): bigint {
    return BigInt(this.#tours.length);
  }

  cellsAt(number: bigint): Uint32Array | undefined {
    return this.#tours[Number(number) - 1]?.slice();
  }

  /** The number of one of its tours. */
  numberOf(cells: Uint32Array): bigint {
    const keyOf = (tour: Uint32Array): string => Reflect.apply(String.fromCharCode, null, tour);
    this.#numbers ??= new Map(this.#tours.map((tour, i) => [keyOf(tour), i + 1]));
    return BigInt(this.#numbers.get(keyOf(cells)) as number);
  }
}
