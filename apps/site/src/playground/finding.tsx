/** The questions that are answered with one tour. */
import { Notice } from "../Notice";
import { sentence } from "../wording";
import { type Answer, ask, question, showOrOffer } from "./asking";
import { answered, askedPuzzle, type Game, scopeOf } from "./game";
import { COUNT_BUDGET } from "./limits";

const GAVE_UP =
  "The search found neither a tour nor a proof that there is none. Each try takes another way.";

export function findTour(asked: Game): void {
  const puzzle = askedPuzzle(asked);
  const seed = question.value?.type === "find" ? question.value.seed + 1 : 0;
  ask({ type: "find", puzzle, seed }, async (solver, options) => {
    const result = await solver.findTour(puzzle, { ...options, seed });
    if (result.status === "found") {
      return {
        words: <Notice tone="good" lead={`Found a tour ${scopeOf(asked)}.`} />,
        extras: showOrOffer(answered(asked, result.tour), asked),
      };
    }
    if (result.status === "impossible") return noTour(asked, sentence(result.reason.message));
    return {
      words: (
        <Notice tone="bad" lead="Gave up. A tour may still exist.">
          {GAVE_UP}
        </Notice>
      ),
    };
  });
}

export function pickTour(asked: Game): void {
  const puzzle = askedPuzzle(asked);
  // GraphQL's Int, which the query's seed must fit, has 31 bits and a sign.
  const seed = Math.floor(Math.random() * 2 ** 31);
  ask({ type: "random", puzzle, seed }, async (solver, options) => {
    const tour = await solver.randomTour(puzzle, { ...options, budget: COUNT_BUDGET, seed });
    if (!tour) return noTour(asked);
    return {
      words: (
        <Notice tone="good" lead="Picked.">
          Each tour {scopeOf(asked)} was as likely as any other.
        </Notice>
      ),
      extras: showOrOffer(answered(asked, tour), asked),
    };
  });
}

export function noTour(asked: Game, reason?: string): Answer {
  return {
    words: (
      <Notice tone="bad" lead={`There is no tour ${scopeOf(asked)}.`}>
        {reason}
      </Notice>
    ),
  };
}
