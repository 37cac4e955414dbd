/**
 * Proof by trial, for where the rules are stuck: put a step on a square, follow the rules, and on a
 * contradiction take it back and exclude it. It branches on the group with the fewest candidates
 * for each contradiction that the group has caused (the dom/wdeg order of Boussemart and others).
 */
import type { Meter } from "../../engine/budget.js";
import { type Candidates, NO_GROUP } from "./candidates.js";

/** A trial branches on at most this many groups, the nearest: all of them, on a small board. */
const NEAR_GROUPS = 400;

export class Trial {
  readonly #candidates: Candidates;
  readonly #groups: number[];
  /** For each of `#groups`, one more than the contradictions that it has caused. */
  readonly #weights: number[];
  readonly #meter: Meter;

  /** For trials about a step that is not yet decided. */
  constructor(candidates: Candidates, step: number, meter: Meter) {
    this.#candidates = candidates;
    this.#groups = groupsNear(candidates, step);
    this.#weights = this.#groups.map(() => 1);
    this.#meter = meter;
  }

  /** Whether no tour is left, as proved in `allowance` placements. The caller undoes them. */
  fails(allowance: number): boolean {
    const candidates = this.#candidates;
    const tried: { candidate: number; removals: number }[] = [];
    for (let placements = 0; placements < allowance; placements++) {
      const group = this.#tightestGroup();
      if (group === NO_GROUP) return false;
      if (++this.#meter.placements % 256 === 0) this.#meter.tick();
      const [candidate] = candidates.of(group);
      tried.push({ candidate, removals: candidates.removals });
      for (let holds = candidates.place(candidate); !holds; ) {
        const emptied = this.#groups.indexOf(candidates.emptied);
        if (emptied >= 0) this.#weights[emptied]++;
        const last = tried.pop();
        if (!last) return true;
        candidates.undo(last.removals);
        holds = candidates.exclude(last.candidate);
      }
    }
    return false;
  }

  #tightestGroup(): number {
    const { left } = this.#candidates;
    const groups = this.#groups;
    let [best, least] = [NO_GROUP, Number.POSITIVE_INFINITY];
    for (let i = 0; i < groups.length; i++) {
      const score = left[groups[i]] / this.#weights[i];
      if (left[groups[i]] < 2 || score >= least) continue;
      best = groups[i];
      least = score;
    }
    return best;
  }
}

/** The undecided groups that share candidates with a step or follow on from it, nearest first. */
function groupsNear(candidates: Candidates, start: number): number[] {
  const { size, stepOf, cellOf, left } = candidates;
  const near = new Set([start]);
  const add = (group: number): void => {
    if (left[group] > 1 && near.size < NEAR_GROUPS) near.add(group);
  };
  for (const group of near) {
    for (const candidate of candidates.of(group)) {
      const step = stepOf[candidate];
      for (const other of [step, Math.max(0, step - 1), Math.min(size - 1, step + 1)]) add(other);
      add(size + cellOf[candidate]);
    }
  }
  return [...near];
}
