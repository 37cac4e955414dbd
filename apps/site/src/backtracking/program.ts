import type { Moment } from "./recording";

/** The search as a learner would write it. A test runs it against the core's trace. */
export const PROGRAM = `function visit(square) {
  path.push(square);
  const moves = freeMoves(square);
  if (path.length === 25) tours++;
  else if (!moves.length) deadEnds++;
  for (const next of moves)
    visit(next);
  path.pop();
}
visit("a5");`.split("\n");

/** The line, from 1, that has just done a moment's action. */
export function runningLine({ action, frames }: Moment): number {
  if (frames.length === 0) return PROGRAM.length;
  return { place: 2, tour: 4, "dead-end": 5, "take-back": 8 }[action];
}
