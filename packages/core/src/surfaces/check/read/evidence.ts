/** What shows that some lines are meant as a tour: their legal moves. By chance, a fifth are legal. */
import type { ParseContext } from "../context.js";
import type { Reading } from "../reading.js";
import type { Span } from "./source.js";

/** The ring of 3×3 is the smallest tour. Fewer legal moves than it has may be chance. */
export const SMALLEST_TOUR = 8;

/** Two squares are as likely to be a title's "from a1 to h8" as the start of a tour. */
export const FEWEST_STEPS = 3;

/** So many items show how a longer run is written. */
export const SAMPLE = 100;

/** Shares of legal moves. A tour in the wrong notation can have half, but not three quarters. */
export const [STRONG, WEAK] = [3 / 4, 1 / 2];

/** A square, and where it is written. It may be off the board. */
export interface Step {
  row: number;
  col: number;
  token: Span;
}

/** One reading of some lines as a tour, and the evidence that their writer meant it. */
export interface Candidate extends Moves {
  /** Its squares in order, with a gap for each step that a grid lacks. */
  path: (Step | undefined)[];
  /** How many steps are written, how many of them are different, and the squares of its board. */
  steps: number;
  different: number;
  area: number;
  /** An illegal move counts 1, a repeated step or a ragged row 2, and an absent step 3. */
  faults: number;
  /** Whether it has no faults, and visits every square. */
  isComplete: boolean;
  /** Whether its layout alone makes it look like a tour, or the start of one. */
  isTourShaped: boolean;
  /** So many items left unread beside it could be the steps that it lacks. */
  lacks: number;
  /** If it is evidently something else, such as the trace of a search: the error that says so. */
  otherThing?: () => Error;
  /** Lays it on its board, or throws if a verdict would rest on a guess. */
  read(): Reading;
}

interface Moves {
  /** Moves to a new square that the piece can make, and that it cannot. */
  legal: number;
  illegal: number;
  /** Of the illegal moves, those to the next square of a row or a column. */
  adjacent: number;
}

export function movesOf(
  path: (Step | undefined)[],
  size: { rows: number; cols: number },
  context: ParseContext,
  repeats?: Set<number>,
): Moves {
  const moves = { legal: 0, illegal: 0, adjacent: 0 };
  context.spend(path.length);
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [path[i - 1], path[i]];
    if (!from || !to || repeats?.has(i)) continue;
    const [down, across] = [to.row - from.row, to.col - from.col];
    if (context.isLeap(down, across, size)) moves.legal++;
    else {
      moves.illegal++;
      if (Math.abs(down) + Math.abs(across) === 1) moves.adjacent++;
    }
  }
  return moves;
}

export const isEvident = ({ legal, steps }: Candidate, share: number): boolean =>
  legal >= SMALLEST_TOUR - 1 && legal > share * steps;

/** Readings with more against them than for them are all equally bad. */
export const scoreOf = ({ legal, faults, isComplete }: Candidate): number =>
  Math.max(2 * legal - faults + (isComplete ? 4 : 0), -1);

/** The first candidate with the best score, unless a later one wins the tie. A complete first one is enough. */
export function strongest<T extends Candidate>(
  candidates: Iterable<T | undefined>,
  winsTie?: (later: T, best: T) => boolean,
): T | undefined {
  let best: T | undefined;
  for (const candidate of candidates) {
    if (!candidate) continue;
    if (!best && candidate.isComplete) return candidate;
    const lead = best ? scoreOf(candidate) - scoreOf(best) : 1;
    if (lead > 0 || (best && lead === 0 && winsTie?.(candidate, best))) best = candidate;
  }
  return best;
}

/** A different number for each pair of numbers from -2 up (Cantor's pairing). */
export const keyOfPair = (x: number, y: number): number => ((x + y + 4) * (x + y + 5)) / 2 + y + 2;

/** Whether there are three numbers or more, and they count up or down, as labels do. */
export function counts(numbers: { x: number }[]): boolean {
  const by = numbers.length > 2 ? numbers[1].x - numbers[0].x : 0;
  return by * by === 1 && numbers.every(({ x }, i) => x === numbers[0].x + i * by);
}
