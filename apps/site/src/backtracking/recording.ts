/**
 * The core's trace of the classic search, kept so that any moment of it can be shown at once.
 *
 * **Time** counts events, placements and take-backs alike. Only placements are stored, each with the
 * placement it was made from. Placement p on step s comes after p − s take-backs, so its time is
 * 2p − s; any other time is some take-backs past the placement before it.
 */
import { type SearchEvent, type SearchMethod, type Square, traceSearch } from "@knights-tour/core";
import { nameOf as nameOn } from "../squares";

export const CLASSIC = { rows: 5, cols: 5, start: "a5" } as const;
export const STEPS = CLASSIC.rows * CLASSIC.cols;

export function nameOf(cell: number): string {
  return nameOn(CLASSIC, cell);
}

/** One step of the path: a call of the recursive function that has not returned. */
export interface StackFrame {
  cell: number;
  /** Its moves, in order: those that are finished with, the one in hand, and the rest. */
  tried: number[];
  trying?: number;
  untried: number[];
}

export interface Moment {
  time: number;
  action: "place" | "dead-end" | "tour" | "take-back";
  /** The square that the piece has just left. */
  from?: number;
  frames: StackFrame[];
  placements: number;
  deadEnds: number;
  tours: number;
}

/** Events recorded between two chances for the page to draw. */
const SLICE = 30_000;

export class Recording {
  /** The placements that reached a dead end, and those that reached a tour. */
  readonly deadEnds: number[] = [];
  readonly tours: number[] = [];
  /** By placement, from 1. */
  readonly steps = [0];
  readonly #cells = [0];
  readonly #parents = [0];
  /** Placement p's moves are `#moves` from `#movesEnd[p - 1]` up to `#movesEnd[p]`. */
  readonly #movesEnd = [0];
  readonly #moves: number[] = [];
  readonly #events: Iterator<SearchEvent>;
  #head = 0;

  /** Records as far as the first tour, which takes a moment. `finish` records the rest. */
  constructor(method: SearchMethod) {
    this.#events = traceSearch(CLASSIC, { method });
    while (this.tours.length === 0) this.#record();
  }

  get placements(): number {
    return this.steps.length - 1;
  }

  async finish(): Promise<this> {
    for (let events = 1; this.#record(); events++) {
      if (events % SLICE === 0) await new Promise((resume) => setTimeout(resume));
    }
    return this;
  }

  timeOf(placement: number): number {
    return 2 * placement - this.steps[placement];
  }

  momentAt(time: number): Moment {
    const placements = countWhile(this.placements, (i) => this.timeOf(i + 1) <= time);
    const takeBacks = time - this.timeOf(placements);
    const chain: number[] = [];
    for (let p = placements; p > 0; p = this.#parents[p]) chain.unshift(p);
    const cells = chain.map((p) => this.#cells[p]);
    const depth = chain.length - takeBacks;
    const frames = chain.slice(0, depth).map((p, i): StackFrame => {
      const moves = this.#moves.slice(this.#movesEnd[p - 1], this.#movesEnd[p]);
      const begun = moves.indexOf(cells[i + 1]) + 1;
      const tried = moves.slice(0, begun);
      const trying = i < depth - 1 ? tried.pop() : undefined;
      return { cell: cells[i], tried, trying, untried: moves.slice(begun) };
    });
    const deadEnds = countWhile(this.deadEnds.length, (i) => this.deadEnds[i] <= placements);
    const tours = countWhile(this.tours.length, (i) => this.tours[i] <= placements);
    const counts = { time, frames, placements, deadEnds, tours };
    if (takeBacks > 0) return { ...counts, action: "take-back", from: cells[depth] };
    const from = cells.at(-2);
    if (this.tours[tours - 1] === placements) return { ...counts, action: "tour", from };
    const action = this.deadEnds[deadEnds - 1] === placements ? "dead-end" : "place";
    return { ...counts, action, from };
  }

  /** The moment at which a placement is made. */
  momentOf(placement: number): Moment {
    return this.momentAt(this.timeOf(placement));
  }

  /** Takes one event. False when the search is over. */
  #record(): boolean {
    const { done, value: event } = this.#events.next();
    if (done) return false;
    if (event.type === "take-back") {
      this.#head = this.#parents[this.#head];
      return true;
    }
    this.steps.push(event.step);
    this.#cells.push(cellOf(event.square));
    this.#parents.push(this.#head);
    for (const square of event.candidates) this.#moves.push(cellOf(square));
    this.#movesEnd.push(this.#moves.length);
    this.#head = event.placements;
    if (event.reached === "tour") this.tours.push(event.placements);
    if (event.reached === "dead-end") this.deadEnds.push(event.placements);
    return true;
  }
}

/** The search that the page is about. The player and the race share it. */
export const plain = new Recording("plain");

function cellOf([row, col]: Square): number {
  return row * CLASSIC.cols + col;
}

/** How many of the first indexes pass a test that, once failed, stays failed. */
function countWhile(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
