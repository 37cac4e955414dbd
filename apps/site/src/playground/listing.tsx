/** A puzzle's tours in order, a page at a time. */
import { renderSvg, type Tour } from "@knights-tour/core";
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Picture } from "../board/Picture";
import { Notice } from "../Notice";
import { counted, figure } from "../wording";
import { ask, show } from "./asking";
import { noTour } from "./finding";
import { answered, askedPuzzle, type Game, scopeOf } from "./game";
import { game } from "./state";

const PAGE = 12;
/** A larger tour is a blur at the size of a button. */
const PICTURED_SQUARES = 400;

interface Props {
  asked: Game;
  tours: Signal<Tour[]>;
  isComplete?: boolean;
}

/** Adds a page to the tours that are listed, or begins a list. */
export function listTours(asked: Game, tours = signal<Tour[]>([])): void {
  const puzzle = askedPuzzle(asked);
  const wanted = tours.value.length + PAGE;
  ask(
    { type: "list", puzzle, limit: PAGE },
    async (solver, options) => {
      // One at a time, so that those found are kept if a later one is out of reach.
      while (tours.value.length < wanted) {
        const [tour] = await solver.tours(puzzle, {
          ...options,
          after: tours.value.at(-1),
          limit: 1,
        });
        if (!tour) break;
        tours.value = [...tours.value, tour];
      }
      if (tours.value.length === 0) return noTour(asked);
      const isComplete = tours.value.length < wanted;
      const amount = `${isComplete ? "That is all:" : "The first"} ${counted(tours.value.length, "tour")}`;
      return {
        words: <Notice lead={`${amount} ${scopeOf(asked)}.`}>Choose one to see it.</Notice>,
        extras: <Listing asked={asked} tours={tours} isComplete={isComplete} />,
      };
    },
    <Listing asked={asked} tours={tours} />,
  );
}

function Listing({ asked, tours, isComplete }: Props): VNode {
  return (
    <>
      <div class="listing">
        {tours.value.map((tour, i) => (
          <Tile key={tour} asked={asked} tour={tour} number={i + 1} />
        ))}
      </div>
      <button
        class="button"
        type="button"
        hidden={tours.value.length < PAGE}
        aria-disabled={isComplete}
        onClick={() => listTours(asked, tours)}
      >
        More
      </button>
    </>
  );
}

function Tile({ asked, tour, number }: { asked: Game; tour: Tour; number: number }): VNode {
  const shown = useMemo(() => answered(asked, tour), [tour]);
  const isPictured = tour.cells.length <= PICTURED_SQUARES;
  const svg = useMemo(
    () => (isPictured ? renderSvg(tour, { numbers: false, title: "" }) : ""),
    [tour],
  );
  return (
    <button
      type="button"
      aria-label={`Tour ${figure(number)}`}
      aria-current={game.value.line === shown.line}
      onClick={() => show(shown)}
    >
      <Picture svg={svg} />
      {figure(number)}
    </button>
  );
}
