import type { Reading } from "../reading.js";

/** The ring of 3×3 is the smallest tour. Fewer legal moves than it has may be chance. */
export const SMALLEST_TOUR = 8;

/** Two squares are as likely to be a title's "from a1 to h8" as the start of a tour. */
export const FEWEST_STEPS = 3;

/** So many items show how a longer run is written. */
export const SAMPLE = 100;

/**
 * The share of legal moves that is evidence. By chance about a fifth are legal, but a tour in the
 * wrong notation can have half, so all are tried for the strong share before any for the weak.
 */
export const [STRONG, WEAK] = [3 / 4, 1 / 2];

/** The share of a tour's items that is left after a few slips, and that strays do not reach. */
export const MOST = 2 / 3;

/** One reading of some lines as a tour, and the evidence that their writer meant it. */
export interface Candidate {
  /** How many steps are written, and the rows × columns that they imply. */
  steps: number;
  area: number;
  /** Its legal moves to a new square. */
  legal: number;
  /** Each illegal move counts 1. A step that is repeated, absent or unreadable counts 2. */
  faults: number;
  /** How many steps or squares it leaves out, and whether a token is in their range. */
  missing: number;
  spans(token: number): boolean;
  /** Whether it is laid out as a tour, whatever its moves, and whether anyone would read it so. */
  isTourShaped: boolean;
  isPlain: boolean;
  /** Whether its layout, rather than the tour, may be the cause of its faults. */
  mayBeMisread?: boolean;
  /** What to say of a layout that is not the plain one. */
  note?: string;
  /** Lays it on its board. This may throw, so it waits until the candidate is chosen. */
  read(): Reading;
}

export const isEvident = (candidate: Candidate | undefined, share: number): boolean =>
  !!candidate && candidate.legal >= SMALLEST_TOUR - 1 && candidate.legal > share * candidate.steps;

/** The candidate with the most legal moves for its faults. A faultless first one ends the search. */
export function strongest<T extends Candidate>(candidates: Iterable<T | undefined>): T | undefined {
  const scoreOf = ({ legal, faults }: T): number => 2 * legal - faults;
  let chosen: T | undefined;
  for (const candidate of candidates) {
    if (!chosen && candidate?.faults === 0) return candidate;
    if (candidate && (!chosen || scoreOf(candidate) > scoreOf(chosen))) chosen = candidate;
  }
  return chosen;
}

/** Whether there are three numbers or more, and they count up or down, as labels do. */
export function counts(values: number[]): boolean {
  const by = values[1] - values[0];
  return values.length > 2 && by * by === 1 && values.every((n, i) => n === values[0] + i * by);
}

/** The length of the rows that hold the most tokens. */
export function usualLength(rows: number[][]): number {
  const held = new Map([[0, 0]]);
  for (const { length } of rows) held.set(length, (held.get(length) ?? 0) + length);
  return [...held].reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0];
}
