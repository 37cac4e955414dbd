/**
 * Takes turns between the methods, doubling what each may spend, until one settles the problem.
 * So whichever suits it best sets the pace, to within a constant factor. Only the exact methods
 * may say that there is no tour.
 */
import type { Meter } from "../../engine/budget.js";
import { LIMITS } from "../../engine/limits.js";
import type { Random } from "../../engine/random.js";
import { Search } from "../../engine/search/index.js";
import { detailsOf } from "../details.js";
import { type Reason, refute } from "../proof/index.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { searchProblem } from "../search/index.js";
import { namesOf } from "../square-names.js";
import { type Orbits, orbitsOf, withImpliedPins } from "../symmetric/index.js";
import { BoardTour } from "../tour.js";
import { construct } from "./construct.js";
import { Cover } from "./cover.js";
import { CycleGraph } from "./cycle-graph.js";
import { fillLikeliest, LIKELIEST_BYTES, likeliestBytes } from "./likeliest.js";
import { Loops } from "./loops.js";
import type { MethodResult } from "./method-result.js";
import { Stretches } from "./stretches.js";
import { SymmetricSearch } from "./symmetric.js";
import { unfold } from "./unfold.js";
import { warnsdorffPrefixes } from "./warnsdorff-prefixes.js";

/** What a method may spend in the first round, in placements for each square. */
const FIRST_ALLOWANCE = 64;
/** The rounds for a short cut, such as a block. The problem itself is searched if they fail. */
const SHORT_CUT_ROUNDS = 8;
/** A search keeps about this much for each square with eight moves: its graphs, cover and path. */
const SEARCH_BYTES_A_SQUARE = 300;
/** And this much more where there are no two colours. */
const BLOSSOM_BYTES_A_SQUARE = 200;
/** A symmetric tour of more squares is unfolded from a part, which gets this many rounds. */
const UNFOLDED_SQUARES = 400;
const PART_ROUNDS = 3;
/** Placements between two looks at the budget. */
const SLICE = 1 << 12;

/** The cells of a tour, or the proof that there is none. */
export type Answer = Uint32Array | Reason;

export class Finder {
  /** The methods that have had a turn. */
  readonly tried = new Set<string>();
  readonly #meter: Meter;
  readonly #random: Random;
  readonly #stop: number;

  /** It gives up after `placements`. */
  constructor(meter: Meter, random: Random, placements = meter.budget.placements) {
    this.#meter = meter;
    this.#random = random;
    this.#stop = meter.placements + placements;
  }

  /** For a problem that `refute` has passed. Throws when the budget is spent. */
  find(problem: CheckedPuzzle): Answer {
    const orbits = orbitsOf(problem);
    if (orbits) return this.#findSymmetric(problem, orbits);
    const { board, kind, pins } = problem;
    const [first = 1] = pins.keys();
    // A cycle can be started anywhere, so a clue on it is as easy as a start.
    const turned = (): CheckedPuzzle => ({
      board,
      kind: "closed",
      pins: new Map(Array.from(pins, ([step, cell]) => [step - first + 1, cell])),
    });
    const turnBack = (cells: Uint32Array): Uint32Array =>
      new BoardTour(board, cells).startedAt(cells[board.size - first + 1]).cells;
    if (first > 1 && kind === "closed") {
      const answer = this.find(turned());
      return answer instanceof Uint32Array ? turnBack(answer) : answer;
    }
    if (first > 1 && first < board.size && kind === "any" && pins.size === 1) {
      const cycle = refute(turned(), this.#meter) ?? this.#build(turned(), SHORT_CUT_ROUNDS);
      if (cycle instanceof Uint32Array) return turnBack(cycle);
    }
    return this.#build(problem, Number.POSITIVE_INFINITY) as Answer;
  }

  /** `find`, given a tour of the same board that meets most of the pins, which it starts from. */
  findNear(problem: CheckedPuzzle, tour: Uint32Array | undefined): Answer {
    const { size } = problem.board;
    if (!tour || size < 3 || problem.symmetry) return this.find(problem);
    return (
      this.#joinLoops(new CycleGraph(problem), FIRST_ALLOWANCE * size, tour) ?? this.find(problem)
    );
  }

  #findSymmetric(given: CheckedPuzzle, orbits: Orbits): Answer {
    const { board } = given;
    if (board.size > UNFOLDED_SQUARES) {
      // The tour, its part, and its copies as it is turned to meet the pins.
      this.#requireBytes(4 * Uint32Array.BYTES_PER_ELEMENT * board.size);
      const unfolded = unfold(given, orbits, this.#random, (part) => {
        this.tried.add("unfolding a part of the board");
        const answer = refute(part, this.#meter) ?? this.#build(part, PART_ROUNDS);
        return answer instanceof Uint32Array ? answer : undefined;
      });
      if (unfolded) return unfolded;
    }
    const problem = withImpliedPins(given);
    const reason = refute(problem, this.#meter);
    if (reason) return { ...reason, message: `with the images of the pins, ${reason.message}` };
    board.requireArea(LIMITS.searchSquares, "a search", "give a start at most, and no holes");
    this.#requireBytes(2 * SEARCH_BYTES_A_SQUARE * board.area);
    const moves = new SymmetricSearch(problem, orbits, this.#random, this.#spend);
    let search: Search | undefined;
    for (let allowance = FIRST_ALLOWANCE * board.size; ; allowance *= 2) {
      this.tried.add("drawing each move with its images");
      let answer = exactly(moves.advance(allowance / 4), "no symmetric choice of moves makes one");
      if (answer) return answer;
      search ??= new Search(searchProblem(problem));
      answer = exactly(this.#backtrack(search, allowance), "backtracking has tried every path");
      if (answer) return answer;
    }
  }

  /** Constructs where it can, and otherwise searches the whole board. */
  #build(problem: CheckedPuzzle, rounds: number): Answer | undefined {
    // The tour, and its copy when it is turned to start on another square.
    this.#requireBytes(2 * Uint32Array.BYTES_PER_ELEMENT * problem.board.size);
    const built = construct(problem, (part) => {
      this.tried.add("building from blocks");
      const answer = refute(part, this.#meter) ?? this.#settle(part, SHORT_CUT_ROUNDS);
      return answer instanceof Uint32Array ? answer : undefined;
    });
    return built ?? this.#settle(problem, rounds);
  }

  #requireBytes(bytes: number): void {
    if (bytes > this.#meter.budget.bytes) throw this.#meter.spent("bytes");
  }

  readonly #spend = (placements: number): void => {
    this.#meter.placements += placements;
    if (this.#meter.placements > this.#stop)
      throw this.#meter.spent("placements", { action: "change", name: "seed" });
    this.#meter.tick();
  };

  #settle(problem: CheckedPuzzle, rounds: number): Answer | undefined {
    const { board } = problem;
    board.requireArea(
      LIMITS.searchSquares,
      "a search",
      "past that, find needs the knight, no wrap, no clue in mid-tour, and the holes and ends close together",
    );
    const bytes = SEARCH_BYTES_A_SQUARE + (board.colouring ? 0 : BLOSSOM_BYTES_A_SQUARE);
    this.#requireBytes(bytes * board.area * Math.max(1, board.moves.length / 8));
    const graph = board.size < 3 ? undefined : new CycleGraph(problem);
    let search: Search | undefined;
    for (let round = 0; round < rounds; round++) {
      const allowance = FIRST_ALLOWANCE * board.size * 2 ** round;
      let answer = graph && this.#joinLoops(graph, allowance);
      if (graph && !graph.isOneRun) answer ??= this.#followClues(graph, allowance);
      if (answer) return answer;
      search ??= new Search(searchProblem(problem));
      answer = exactly(this.#backtrack(search, allowance), "backtracking has tried every path");
      if (answer) return answer;
    }
    return undefined;
  }

  #joinLoops(graph: CycleGraph, allowance: number, near?: Uint32Array): Answer | undefined {
    this.tried.add("joining loops");
    const { board } = graph.problem;
    const cover = new Cover(graph, this.#random, this.#spend);
    if (near) cover.follow(near);
    const deficient = cover.fill()?.filter((node) => node < board.area);
    if (deficient) {
      deficient.sort((x, y) => x - y);
      const who = deficient.length > 1 ? namesOf(board, deficient) : "the squares";
      const message = `${who} compete for too few neighbours: they cannot all have their moves in and out`;
      return {
        code: "TOO_FEW_NEIGHBOURS",
        message,
        details: detailsOf(board, deficient.length > 1 ? deficient : []),
      };
    }
    const loops = new Loops(cover, this.#random);
    return exactly(
      loops.perturb(graph.isOneRun && !near ? allowance : 0) ?? loops.branch(allowance),
      "every way to give each square its moves in and out leaves some in a loop of their own",
    );
  }

  #followClues(graph: CycleGraph, allowance: number): Answer | undefined {
    const { problem } = graph;
    const { size } = problem.board;
    this.tried.add("Warnsdorff's rule");
    for (const rest of warnsdorffPrefixes(problem, this.#random, this.#spend, 2 * allowance)) {
      const answer = refute(rest) ?? this.#joinLoops(new CycleGraph(rest), 8 * size);
      if (answer instanceof Uint32Array) return answer;
    }
    this.tried.add("fitting the stretches between clues");
    const cover = new Cover(graph, this.#random, this.#spend);
    const fitted = cover.fill()
      ? undefined
      : new Stretches(cover, this.#random).fit(16 * allowance);
    if (
      fitted ||
      likeliestBytes(problem.board) > Math.min(LIKELIEST_BYTES, this.#meter.budget.bytes)
    )
      return fitted;
    this.tried.add("the likeliest steps first");
    return exactly(
      fillLikeliest(problem, this.#random, this.#spend, 16 * allowance),
      "every way to fill in the steps between the clues misses a square or repeats one",
    );
  }

  #backtrack(search: Search, allowance: number): MethodResult {
    this.tried.add("backtracking");
    for (let left = allowance; left > 0; left -= SLICE) {
      const before = search.placements;
      const outcome = search.advance(Math.min(left, SLICE));
      if (outcome !== "paused") return outcome === "tour" ? search.tour() : "none";
      this.#spend(search.placements - before);
    }
    return undefined;
  }
}

/** What an exact method gave, with its proof in words. */
function exactly(result: MethodResult, proof: string): Answer | undefined {
  if (result !== "none") return result;
  return {
    code: "EXHAUSTED",
    message: `a complete search found no tour: ${proof}`,
    details: { squares: [], steps: [], numbers: {} },
  };
}
