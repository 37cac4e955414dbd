/** The buttons that put a question to the core, and the place of its answer. */
import "./ask.css";
import type { Equivalence, Growth, Progress } from "@knights-tour/core";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../Button";
import { Notice } from "../Notice";
import { Select } from "../Select";
import { counted } from "../wording";
import { answer, cancel, progress } from "./asking";
import { CheckForm } from "./CheckForm";
import { countSeries, countTours } from "./counting";
import { findTour, listTours, pickTour } from "./finding";
import { type Game, isPinned, premise, scopeOf } from "./game";
import { game } from "./state";

export function Ask(): VNode {
  const asked = game.value;
  const chosen = useSignal("none");
  const conventions = conventionsFor(asked);
  const upTo = (chosen.value in conventions ? chosen.value : "none") as Equivalence;
  const chosenGrowth = useSignal("cols");
  const growths = growthsFor(asked);
  const grow = (chosenGrowth.value in growths ? chosenGrowth.value : "cols") as Growth;

  return (
    <section class="panel stack">
      <h2>Ask the computer</h2>
      <p class="note">About the tours {scopeOf(asked)}.</p>
      <div class="questions">
        <Button look="primary wide" onClick={() => findTour(asked)}>
          Find a tour
        </Button>
        <Button onClick={() => listTours(asked)}>List</Button>
        <Button onClick={() => pickTour(asked)}>Pick at random</Button>
        <Button id="count" onClick={() => countTours(asked, upTo)}>
          Count
        </Button>
        <Select
          id="up-to"
          aria-label="What to count"
          disabled={isPinned(asked)}
          choices={conventions}
          value={upTo}
          onChange={(value) => (chosen.value = value)}
        />
        <Button onClick={() => countSeries(asked, grow, upTo)}>Series</Button>
        <Select
          aria-label="Which boards a series counts"
          choices={growths}
          value={grow}
          onChange={(value) => (chosenGrowth.value = value)}
        />
      </div>
      <CheckForm />
      {progress.value && <Working {...progress.value} />}
      <div id="answer" role="status">
        {answer.value.outcomes?.map((outcome) => (
          <Notice {...outcome} />
        ))}
      </div>
      <div id="answer-extras" class="stack">
        {answer.value.extras}
      </div>
    </section>
  );
}

/** The ways in which a game's tours can be counted. A board that wraps has no shapes. */
function conventionsFor(asked: Game): Record<string, string> {
  return {
    none: "every tour",
    ...(!isPinned(asked) && { reversal: "up to reversal" }),
    ...(!isPinned(asked) && !asked.setup.wrap && { symmetry: "up to symmetry" }),
  };
}

/** The ways in which a game's board can grow. A square's name changes as rows are added. */
function growthsFor(asked: Game): Record<string, string> {
  const { rows, cols, roles } = asked.setup;
  const namesNoSquare = roles.size === 0 && premise(asked).length === 0;
  return {
    cols: "by width",
    ...(namesNoSquare && { rows: "by height" }),
    ...(namesNoSquare && rows === cols && { both: "by side, n×n" }),
  };
}

function Working({ seconds, placements, fraction }: Progress): VNode {
  const done =
    fraction === undefined
      ? counted(placements, "placement")
      : `about ${Math.floor(100 * fraction)}%`;

  // When Cancel goes, its focus returns to the button that asked.
  useLayoutEffect(() => {
    const asker = document.activeElement as HTMLElement | null;
    return () => document.activeElement?.closest("#working") && asker?.focus();
  }, []);

  return (
    <div id="working">
      <progress aria-label="Progress" value={fraction} />
      <span id="elapsed" class="note">
        {seconds > 0 ? `${seconds.toFixed(1)} s, ${done}` : "Working…"}
      </span>
      <Button onClick={cancel}>Cancel</Button>
    </div>
  );
}
