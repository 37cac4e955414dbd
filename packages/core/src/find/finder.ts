/**
 * Takes turns between the methods, doubling what each may spend, until one settles the problem.
 * So whichever suits it best sets the pace, to within a constant factor. Only the exact methods
 * may say that there is no tour.
 */
import type { Meter } from "../budget.js";
import { LIMITS } from "../limits.js";
import { namesOf, type Reason, refute } from "../proof/index.js";
import type { Problem } from "../puzzle.js";
import type { Random } from "../random.js";
import { Search } from "../search/index.js";
import { construct } from "./construct.js";
import { Cover } from "./cover.js";
import { Loops } from "./loops.js";
import { Ring } from "./ring.js";
import { wander } from "./wander.js";

/** What each method may spend in the first round, in placements for each square. */
const FIRST_ALLOWANCE = 64;
/** The rounds for a part of a construction. The whole board is searched if they fail. */
const PART_ROUNDS = 8;
const SLICE = 1 << 15;

/** The cells of a tour, or the proof that there is none. */
export type Answer = Uint32Array | Reason;

export class Finder {
  /** The methods that have had a turn. */
  readonly tried = new Set<string>();
  readonly #meter: Meter;
  readonly #random: Random;
  readonly #stop: number;

  constructor(meter: Meter, random: Random) {
    this.#meter = meter;
    this.#random = random;
    this.#stop = meter.placements + meter.budget.placements;
  }

  /** For a problem that `refute` has passed. Throws when the budget is spent. */
  find(problem: Problem): Answer {
    const built = construct(problem, (part) => {
      this.tried.add("building from blocks");
      const answer = refute(part) ?? this.#settle(part, PART_ROUNDS);
      return answer instanceof Uint32Array ? answer : undefined;
    });
    return built ?? (this.#settle(problem, Number.POSITIVE_INFINITY) as Answer);
  }

  readonly #spend = (placements: number): void => {
    this.#meter.placements += placements;
    if (this.#meter.placements > this.#stop) throw this.#meter.spent("placements");
    this.#meter.tick();
  };

  #settle(problem: Problem, rounds: number): Answer | undefined {
    const { board } = problem;
    board.requireArea(
      LIMITS.searchSquares,
      "a search",
      "past that, find needs the knight, no clue in mid-tour, and the holes and ends close together",
    );
    const ring = board.size < 3 ? undefined : new Ring(problem);
    let search: Search | undefined;
    for (let round = 0; round < rounds; round++) {
      const allowance = FIRST_ALLOWANCE * board.size * 2 ** round;
      const answer =
        (ring && this.#joinLoops(ring, allowance)) ??
        (ring?.isOneRun === false ? this.#followClues(problem, 4 * allowance) : undefined);
      if (answer) return answer;
      search ??= new Search(problem);
      const last = this.#backtrack(search, allowance);
      if (last) return last;
    }
    return undefined;
  }

  #joinLoops(ring: Ring, allowance: number): Answer | undefined {
    this.tried.add("joining loops");
    const { board } = ring.problem;
    const cover = new Cover(ring, this.#random, this.#spend);
    const crowd = cover.fill()?.filter((node) => node < board.area);
    if (crowd) {
      const who =
        crowd.length > 1
          ? `${namesOf(
              board,
              crowd.sort((x, y) => x - y),
            )}`
          : "the squares";
      const message = `${who} compete for too few neighbours: they cannot all have their moves in and out`;
      return { code: "TOO_FEW_NEIGHBOURS", message };
    }
    const loops = new Loops(cover, this.#random);
    const outcome = loops.shake(ring.isOneRun ? allowance : 0) ?? loops.branch(allowance);
    if (outcome !== "none") return outcome;
    const message =
      "an exact search shows that every way to give each square its moves in and out " +
      "leaves some squares in a loop of their own";
    return { code: "EXHAUSTED", message };
  }

  #followClues(problem: Problem, allowance: number): Uint32Array | undefined {
    this.tried.add("Warnsdorff's rule");
    for (const rest of wander(problem, this.#random, this.#spend, allowance)) {
      if (refute(rest)) continue;
      const answer = this.#joinLoops(new Ring(rest), 8 * problem.board.size);
      if (answer instanceof Uint32Array) return answer;
    }
    return undefined;
  }

  #backtrack(search: Search, allowance: number): Answer | undefined {
    this.tried.add("backtracking");
    for (let left = allowance; left > 0; left -= SLICE) {
      const before = search.placements;
      const outcome = search.advance(Math.min(left, SLICE));
      if (outcome === "tour") return search.cells;
      if (outcome === "done") {
        return { code: "EXHAUSTED", message: "backtracking tried every path, and none is a tour" };
      }
      this.#spend(search.placements - before);
    }
    return undefined;
  }
}
