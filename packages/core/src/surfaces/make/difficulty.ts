/**
 * What a person must do to solve a puzzle. A **route** leads through empty squares from one known
 * step to the next, in exactly as many moves as lie between them.
 *
 * - `easy`: no guessing. Some step always has only one square on a route.
 * - `medium`: no guessing, but somewhere one must find a square that the routes leave only one
 *   step for.
 * - `hard`: somewhere neither rule applies, so one must try a square and see it fail.
 */
export type Difficulty = "easy" | "medium" | "hard";

export interface Demands {
  /** The most steps in a row that may be missing. */
  readonly longestGap: number;
  /** Whether a square may have to be filled because it has only one step left. */
  readonly onlyStep: boolean;
  readonly trial: boolean;
}

export const DEMANDS: Record<Difficulty, Demands> = {
  easy: { longestGap: 3, onlyStep: false, trial: false },
  medium: { longestGap: 6, onlyStep: true, trial: false },
  hard: { longestGap: 24, onlyStep: true, trial: true },
};

export const DIFFICULTIES = Object.keys(DEMANDS) as Difficulty[];
