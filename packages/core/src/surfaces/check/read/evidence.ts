/** What shows that some lines are meant as a tour: their legal moves. By chance, a fifth are legal. */
import type { Remedy } from "../../../engine/remedy.js";
import type { ParseContext, Size } from "../context.js";
import type { Reading } from "../reading.js";
import type { Token } from "./tokens.js";

/** The ring of 3×3 is the smallest tour. Fewer legal moves than it has may be chance. */
export const SMALLEST = 8;

/** So many items show how a longer run is written. */
export const SAMPLE = 100;

/** Shares of legal moves. A tour in the wrong notation can have half, but not three quarters. */
export const [STRONG, WEAK] = [3 / 4, 1 / 2];

/** A square, which may be off the board, and the token that stands for it. */
export type WrittenStep = { row: number; col: number; token: Token };

/** Why a verdict would rest on a guess: what was seen, and the options that would settle it. */
export type Doubt = [seen: string, ...remedies: Remedy[]];
export type Refuse = (...doubt: Doubt) => never;
export const set = (name: string, value?: Remedy["value"]): Remedy =>
  value === undefined ? { action: "set", name } : { action: "set", name, value };

/** One reading of some lines as a tour, and the evidence that their writer meant it. */
export interface Candidate {
  start?: WrittenStep;
  /** How many steps are written, how many of them are different, and the squares of its board. */
  steps: number;
  different: number;
  area: number;
  moves: ReturnType<typeof movesOf>;
  /** An illegal move counts 1, a repeated step 2, and an absent step or a ragged row 3. */
  faults: number;
  /** Whether it has no faults and visits every square; whether its layout is a tour's, or its start's. */
  isComplete: boolean;
  isTourShaped: boolean;
  /** If this many items beside it are unread, they may be its other steps. Infinity: it needs none. */
  lacks: number;
  /** The refusal to give if it is evidently no tour as it stands, such as the trace of a search. */
  other?: Doubt;
  /** Lays it on its board, or refuses to guess. */
  read(refuse: Refuse): Reading;
}

/** Counts the moves that the piece can make, that it cannot, and of those the ones to an adjacent square. */
export function movesOf(path: (WrittenStep | undefined)[], size: Size, context: ParseContext) {
  const moves = { legal: 0, illegal: 0, adjacent: 0 };
  context.spend(path.length);
  for (let i = 1; i < path.length; i++) {
    const from = path[i - 1];
    const to = path[i];
    if (!from || !to) continue;
    const isLegal = context.isLeap(to.row - from.row, to.col - from.col, size);
    if (isLegal) moves.legal++;
    else moves.illegal++;
    if (!isLegal && Math.hypot(to.row - from.row, to.col - from.col) === 1) moves.adjacent++;
  }
  return moves;
}

export const isEvident = ({ moves, steps }: Candidate, share: number, among = steps): boolean =>
  moves.legal >= SMALLEST - 1 && moves.legal > share * among;

/** Readings with more against them than for them are all equally bad. */
export const scoreOf = ({ moves, faults, isComplete }: Candidate): number =>
  Math.max(2 * moves.legal - faults + (isComplete ? 4 : 0), -1);

/** The first of the candidates with the best score. A complete first one ends the search. */
export function strongest<T extends Candidate>(all: Iterable<T | undefined>, score = scoreOf) {
  let best: T | undefined;
  for (const candidate of all) {
    if (!best && candidate?.isComplete) return candidate;
    if (candidate && (!best || score(candidate) > score(best))) best = candidate;
  }
  return best;
}

/** A different number for each pair of numbers from -2 up (Cantor's pairing). */
export const keyOf = (x: number, y: number): number => ((x + y + 4) * (x + y + 5)) / 2 + y + 2;

/** Whether there are three numbers or more, and they count up or down, as labels do. */
export function isCounting(numbers: Token[]): boolean {
  const by = numbers.length > 2 ? numbers[1].x - numbers[0].x : 0;
  return by * by === 1 && numbers.every(({ x }, i) => x === numbers[0].x + i * by);
}
