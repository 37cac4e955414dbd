/** What a worker has found out about the game, unasked: hints, or the verdict on a finished tour. */
import type { Verdict } from "@knights-tour/core";
import { effect, signal } from "@preact/signals";
import { type Game, isFinished, played } from "./game";
import { HINTED_SQUARES } from "./limits";
import { type Outlook, outlooks } from "./outlooks";
import { puzzleOf, tourOf } from "./setup";
import { newSolver } from "./solver";
import { EMPTY_GAME, game, hints, next } from "./state";

interface Insight {
  /** An entry for each next square that gets a hint, which is empty until its outlook is known. */
  outlooks: ReadonlyMap<number, Outlook | undefined>;
  verdict?: Verdict;
  failure?: string;
}

const solver = newSolver();

export const insight = signal<Insight>({ outlooks: new Map() });

/**
 * Studies each game that comes on to the board. The empty game's counts come with the page, so the
 * worker, which is most of its script, is not fetched before a move or a question.
 */
export function studyGames(startCounts: bigint[]): void {
  effect(() => {
    const hinted = hints.value && next.value.length <= HINTED_SQUARES ? next.value : [];
    if (game.value === EMPTY_GAME) {
      insight.value = { outlooks: new Map(hinted.map((cell) => [cell, startCounts[cell]])) };
      return undefined;
    }
    const studying = new AbortController();
    study(game.value, hinted, studying.signal).catch(({ message }: Error) => {
      if (!studying.signal.aborted) insight.value = { ...insight.value, failure: message };
    });
    return () => studying.abort();
  });
}

async function study(game: Game, next: number[], signal: AbortSignal): Promise<void> {
  const { setup, line } = game;
  const known = new Map<number, Outlook | undefined>(next.map((cell) => [cell, undefined]));
  insight.value = { outlooks: known };
  if (isFinished(game)) {
    const options = { puzzle: puzzleOf(setup), signal };
    const verdict = await solver.checkTour(tourOf(setup, line), options);
    insight.value = { outlooks: known, verdict };
  }
  for await (const entry of outlooks(solver, { setup, steps: played(game), next }, { signal })) {
    insight.value = { outlooks: known.set(...entry) };
  }
}
