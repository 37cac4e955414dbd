/** The conditions of a puzzle that only a search can follow. `engine/rule.ts` has their contract. */
import { quote, TourError } from "../engine/error.js";
import type { Rule } from "../engine/rule.js";
import type { CheckedPuzzle } from "./puzzle.js";

/** The option of `tours`, `countTours` and `findTour` for a rule of your own. */
export interface RuleOptions {
  /**
   * Sees each path so far, as `row * cols + col` for each step, and cuts that branch by returning
   * false. The array is reused, so copy it to keep it. It cannot go with `upTo`, or to a worker.
   */
  allow?: (cells: Uint32Array) => boolean;
}

/** Whether it has a rule. If so, a tour's reverse or mirror image may not be one of its tours. */
export function hasRules({ rules = [] }: CheckedPuzzle): boolean {
  return rules.length > 0;
}

/** Whether every rule allows each beginning of these steps. */
export function keepsRules({ rules = [] }: CheckedPuzzle, cells: Uint32Array): boolean {
  return rules
    .map((make) => make())
    .every((rule) => cells.every((_, i) => rule.allows(cells, i + 1)));
}

/** The puzzle with the caller's `allow`, if there is one, as a further rule. */
export function withAllow(puzzle: CheckedPuzzle, options: RuleOptions): CheckedPuzzle {
  const allow = options?.allow;
  if (allow == null) return puzzle;
  if (typeof allow !== "function") {
    throw new TourError("BAD_OPTION", `allow is a function, not ${quote(allow)}`);
  }
  const make = (): Rule => {
    // The caller sees a copy, so that nothing it does can upset the search.
    const copy = new Uint32Array(puzzle.board.size);
    const beginnings: Uint32Array[] = [];
    return {
      allows(path, length) {
        copy[length - 1] = path[length - 1];
        beginnings[length] ??= copy.subarray(0, length);
        const answer: unknown = allow(beginnings[length]);
        if (typeof answer === "boolean") return answer;
        throw new TourError("BAD_OPTION", `allow returns true or false, not ${quote(answer)}`);
      },
    };
  };
  return { ...puzzle, rules: [...(puzzle.rules ?? []), make] };
}

/** Refuses to merge tours that the puzzle itself tells apart. */
export function requireMergeable(puzzle: CheckedPuzzle, upTo: string): void {
  if (upTo === "none" || (puzzle.pins.size === 0 && !hasRules(puzzle))) return;
  const what = hasRules(puzzle) ? "a rule such as magic or allow" : "a start, end, prefix or clue";
  const message = `up to ${upTo}, tours are merged that ${what} tells apart: drop one or the other`;
  throw new TourError("BAD_OPTION", message);
}
