/**
 * Takes turns between the methods, doubling what each may spend, until one settles the problem.
 * So whichever suits it best sets the pace, to within a constant factor. Only the exact methods
 * may say that there is no tour.
 */
import type { Meter } from "../budget.js";
import { TourError, withMemoryErrors } from "../error.js";
import type { PathProblem } from "../path-problem.js";
import { namesOf, type Proof, refute } from "../proof/index.js";
import type { Random } from "../random.js";
import { type Reduction, reduce } from "../reduction.js";
import { Search } from "../search/index.js";
import { Cover } from "./cover.js";
import { MAX_FRONTIER_SEARCH, searchFrontier } from "./frontier.js";
import { LEARNING_BYTES_AN_EDGE, learnCycle } from "./learning.js";
import { fillLikeliest, LIKELIEST_BYTES, likeliestBytes } from "./likeliest.js";
import { Loops } from "./loops.js";
import type { MethodResult, MethodRun, Spend } from "./method-result.js";
import { Stretches } from "./stretches.js";
import { warnsdorffPrefixes } from "./warnsdorff-prefixes.js";

/** What a method may spend in the first round, in placements for each vertex. */
const FIRST_ALLOWANCE = 64;
/** A search keeps about this much for each vertex with eight edges: its graphs, cover and path. */
export const SEARCH_BYTES_A_VERTEX = 300;
/** And this much more where there are no two colours. */
const BLOSSOM_BYTES_A_VERTEX = 200;
/** Where the quick methods fail, those that remember are the likeliest, and get this many shares. */
const REMEMBERING_SHARE = 2;
/** A solver for more edges would take too long to set up. */
const MAX_LEARNT_EDGES = 500_000;

/** A tour, or the proof that there is none. */
export type TourOrProof = Uint32Array | Proof;

export class Finder {
  /** The methods that have had a turn. */
  readonly tried = new Set<string>();
  readonly meter: Meter;
  readonly random: Random;
  readonly #stop: number;

  /** It gives up after `placements`. */
  constructor(meter: Meter, random: Random, placements = meter.budget.placements) {
    this.meter = meter;
    this.random = random;
    this.#stop = meter.placements + placements;
  }

  /** For a problem with no rules that `refute` has passed. Throws when the budget is spent. */
  find(problem: PathProblem): TourOrProof;
  find(problem: PathProblem, rounds: number): TourOrProof | undefined;
  find(problem: PathProblem, rounds = Number.POSITIVE_INFINITY): TourOrProof | undefined {
    const { graph } = problem;
    const { meter } = this;
    this.requireBytes(SEARCH_BYTES_A_VERTEX * graph.limit);
    const bytes = SEARCH_BYTES_A_VERTEX + (graph.colouring(meter) ? 0 : BLOSSOM_BYTES_A_VERTEX);
    this.requireBytes(bytes * Math.max(graph.limit, graph.layOut(meter).first[graph.limit] / 8));
    const cycles = reduce(problem, { keepsColours: true, meter });
    let remembering: [name: string, method: MethodRun][] | undefined;
    let search: Search | undefined;
    for (let round = 0; round < rounds; round++) {
      const allowance = this.allowanceFor(graph.size, round);
      let answer = cycles && this.#joinLoops(problem, cycles, allowance);
      if (cycles && !cycles.isOneRun) answer ??= this.#followClues(problem, cycles, allowance);
      if (answer) return answer;
      search ??= new Search(problem, { meter });
      answer = this.backtrack(search, allowance);
      // They take a while to set up, so the others first have two rounds.
      if (!answer && round > 0 && cycles?.isOneRun) {
        remembering ??= this.#remembering(problem, cycles);
        for (const [name, method] of remembering)
          answer ??= this.#resume(name, method, REMEMBERING_SHARE * allowance);
      }
      if (answer) return answer;
    }
    return undefined;
  }

  /** One quick try that starts from a tour of the same graph, which meets most of the pins. */
  findNear(problem: PathProblem, tour: Uint32Array): TourOrProof | undefined {
    const cycles = reduce(problem, { keepsColours: true, meter: this.meter });
    return cycles && this.#joinLoops(problem, cycles, this.allowanceFor(tour.length, 0), tour);
  }

  /** Searches on for so many placements. It is the only method that follows a problem's rules. */
  backtrack(search: Search, allowance: number): TourOrProof | undefined {
    this.tried.add("backtracking");
    const left = this.#stop - this.meter.placements + 1;
    if (search.nextWithin(search.placements + Math.min(allowance, left), this.meter))
      return search.tour();
    if (search.isDone) return exactly("none", "backtracking has tried every path");
    this.spend(0);
    return undefined;
  }

  allowanceFor(vertices: number, round: number): number {
    return FIRST_ALLOWANCE * vertices * 2 ** round;
  }

  requireBytes(bytes: number): void {
    if (bytes > this.meter.budget.bytes) throw this.meter.spent("bytes");
  }

  readonly spend: Spend = (placements) => {
    const { meter } = this;
    meter.placements += placements;
    if (meter.placements > this.#stop)
      throw meter.spent("placements", { action: "change", name: "seed" });
    meter.tick();
  };

  /** Why it has given up, if what was thrown is a spent budget. Anything else is thrown on. */
  excuse(thrown: unknown) {
    const error = withMemoryErrors(thrown);
    if (!(error instanceof TourError && error.code === "BUDGET_SPENT")) throw error;
    const { code, spent, remedies } = error;
    const after = this.tried.size > 0 ? `, after ${[...this.tried].join(", ")}` : "";
    const summary = `no tour and no proof yet${after}; ${error.summary}`;
    const { message } = new TourError(code, summary, spent, remedies);
    const numbers: Record<string, number> = spent ? { budget: this.meter.budget[spent] } : {};
    return { code, message, spent, summary, remedies, numbers };
  }

  #joinLoops(
    { graph }: PathProblem,
    cycles: Reduction,
    allowance: number,
    near?: Uint32Array,
  ): TourOrProof | undefined {
    this.tried.add("joining loops");
    const cover = new Cover(cycles, this.random, this.spend);
    if (near) cover.follow(near);
    const deficient = cover.fill()?.filter((vertex) => vertex < graph.limit);
    if (deficient) {
      const vertices = deficient.length > 1 ? deficient.sort((x, y) => x - y) : [];
      const who = namesOf(graph, vertices) || `the ${graph.nouns[1]}`;
      const message = `${who} compete for too few neighbours: they cannot all have their moves in and out`;
      return { code: "TOO_FEW_NEIGHBOURS", message, vertices };
    }
    const loops = new Loops(cover, this.random);
    return exactly(
      loops.perturb(cycles.isOneRun && !near ? allowance : 0) ?? loops.branch(allowance),
      LOOPS_REMAIN,
    );
  }

  /** The exact methods that remember their failures, as far as the graph's size allows them. */
  #remembering(problem: PathProblem, cycles: Reduction): [name: string, method: MethodRun][] {
    const { meter } = this;
    const edges = cycles.graph.tails.length;
    const methods: [string, MethodRun][] = [];
    if (edges <= MAX_FRONTIER_SEARCH && cycles.graph.limit <= MAX_FRONTIER_SEARCH) {
      const withOneApex = reduce(problem, { meter }) as Reduction;
      methods.push(["searching along the frontier", searchFrontier(withOneApex, meter)]);
    }
    if (edges <= Math.min(MAX_LEARNT_EDGES, meter.budget.bytes / LEARNING_BYTES_AN_EDGE)) {
      methods.push(["learning from conflicts", learnCycle(cycles, this.random)]);
    }
    return methods;
  }

  #resume(name: string, method: MethodRun, allowance: number): TourOrProof | undefined {
    this.tried.add(name);
    for (let left = allowance; left > 0; ) {
      const step = method.next();
      if (step.done) return exactly(step.value, LOOPS_REMAIN);
      this.spend(step.value);
      left -= step.value;
    }
    return undefined;
  }

  #followClues(
    problem: PathProblem,
    cycles: Reduction,
    allowance: number,
  ): TourOrProof | undefined {
    const { graph } = problem;
    const { meter, random, spend } = this;
    this.tried.add("Warnsdorff's rule");
    for (const rest of warnsdorffPrefixes(problem, this, 2 * allowance)) {
      const onward = refute(rest, meter) ? undefined : reduce(rest, { keepsColours: true, meter });
      const answer = onward && this.#joinLoops(rest, onward, 8 * graph.size);
      if (answer instanceof Uint32Array) return answer;
    }
    this.tried.add("fitting the stretches between clues");
    const cover = new Cover(cycles, random, spend);
    const fitted = cover.fill() ? undefined : new Stretches(cover, random).fit(16 * allowance);
    if (fitted || likeliestBytes(graph) > Math.min(LIKELIEST_BYTES, meter.budget.bytes))
      return fitted;
    this.tried.add("the likeliest steps first");
    return exactly(
      fillLikeliest(problem, random, spend, 16 * allowance),
      `every way to fill in the steps between the clues misses a ${graph.nouns[0]} or repeats one`,
    );
  }
}

const LOOPS_REMAIN = "no way to choose the moves in and out makes a single loop of the right kind";

/** What an exact method gave, with its proof in words. */
export function exactly(result: MethodResult, proof: string): TourOrProof | undefined {
  if (result !== "none") return result;
  return { code: "EXHAUSTED", message: `a complete search found no tour: ${proof}` };
}
