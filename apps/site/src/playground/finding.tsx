/** The questions that are answered with tours. */
import type { Tour } from "@knights-tour/core";
import { signal } from "@preact/signals";
import { Button } from "../Button";
import { bad, good, neutral, type Outcome } from "../Notice";
import { counted, sentence } from "../wording";
import { type Answer, ask, question, said, type Work } from "./asking";
import { answered, askedPuzzle, type Game, scopeOf } from "./game";
import { Listing, offer, show } from "./Listing";
import { COUNT_BUDGET } from "./limits";
import { game } from "./state";

const PAGE = 12;
const GAVE_UP =
  "The search found neither a tour nor a proof that there is none. Each try takes another way.";

export function findTour(asked: Game): void {
  const puzzle = askedPuzzle(asked);
  const seed = question.value?.type === "find" ? question.value.seed + 1 : 0;
  ask({ type: "find", puzzle, seed }, async (solver, options) => {
    const result = await solver.findTour(puzzle, { ...options, seed });
    if (result.status === "impossible") return noTour(asked, sentence(result.reason.message));
    if (result.status !== "found") return said(bad("Gave up. A tour may still exist.", GAVE_UP));
    return withTour(asked, result.tour, good(`Found a tour ${scopeOf(asked)}.`));
  });
}

export function pickTour(asked: Game): void {
  const puzzle = askedPuzzle(asked);
  // GraphQL's Int, which the query's seed must fit, has 31 bits and a sign.
  const seed = Math.floor(Math.random() * 2 ** 31);
  ask({ type: "random", puzzle, seed }, async (solver, options) => {
    const tour = await solver.randomTour(puzzle, { ...options, budget: COUNT_BUDGET, seed });
    const picked = good("Picked.", `Each tour ${scopeOf(asked)} was as likely as any other.`);
    return tour ? withTour(asked, tour, picked) : noTour(asked);
  });
}

/** Adds a page to the tours that are listed, or begins a list. */
export function listTours(asked: Game, tours = signal<Tour[]>([])): void {
  const puzzle = askedPuzzle(asked);
  const wanted = tours.value.length + PAGE;
  const listing = (hasMore: boolean) => (
    <>
      <Listing asked={asked} tours={tours} />
      <Button
        hidden={tours.value.length < PAGE}
        aria-disabled={!hasMore}
        onClick={() => listTours(asked, tours)}
      >
        More
      </Button>
    </>
  );
  const list: Work = async (solver, options) => {
    // One at a time, so that those found are kept if a later one is out of reach.
    while (tours.value.length < wanted) {
      const after = tours.value.at(-1);
      const [tour] = await solver.tours(puzzle, { ...options, after, limit: 1 });
      if (!tour) break;
      tours.value = [...tours.value, tour];
    }
    const { length } = tours.value;
    if (length === 0) return noTour(asked);
    const amount = `${length < wanted ? "That is all:" : "The first"} ${counted(length, "tour")}`;
    const outcome = neutral(`${amount} ${scopeOf(asked)}.`, "Choose one to see it.");
    return said(outcome, listing(length === wanted));
  };
  ask({ type: "list", puzzle, limit: PAGE }, list, listing(true));
}

/** Shows the tour, unless moves were made since it was asked for. Then a button offers it. */
function withTour(asked: Game, tour: Tour, outcome: Outcome): Answer {
  if (game.value !== asked) return said(outcome, offer(answered(asked, tour)));
  show(answered(asked, tour));
  return said(outcome);
}

function noTour(asked: Game, reason?: string): Answer {
  return said(bad(`There is no tour ${scopeOf(asked)}.`, reason));
}
