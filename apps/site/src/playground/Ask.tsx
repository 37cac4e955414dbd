/** The buttons that put a question to the core, and the place of its answer. */
import "./ask.css";
import type { Equivalence, Progress } from "@knights-tour/core";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Select } from "../Select";
import { counted } from "../wording";
import { answer, cancel, progress } from "./asking";
import { CheckForm } from "./CheckForm";
import { countSeries, countTours } from "./counting";
import { findTour, pickTour } from "./finding";
import { type Game, isPinned, scopeOf } from "./game";
import { listTours } from "./listing";
import { game } from "./state";

export function Ask(): VNode {
  const asked = game.value;
  const chosen = useSignal("none");
  const conventions = conventionsFor(asked);
  const upTo = (chosen.value in conventions ? chosen.value : "none") as Equivalence;

  return (
    <section class="panel stack">
      <h2>Ask the computer</h2>
      <p class="note">About the tours {scopeOf(asked)}.</p>
      <div class="questions">
        <button class="button primary wide" type="button" onClick={() => findTour(asked)}>
          Find a tour
        </button>
        <button class="button" type="button" onClick={() => listTours(asked)}>
          List
        </button>
        <button class="button" type="button" onClick={() => pickTour(asked)}>
          Pick at random
        </button>
        <button id="count" class="button" type="button" onClick={() => countTours(asked, upTo)}>
          Count
        </button>
        <Select
          id="up-to"
          aria-label="What to count"
          disabled={isPinned(asked)}
          choices={conventions}
          value={upTo}
          onChange={(value) => (chosen.value = value)}
        />
        <button class="button wide" type="button" onClick={() => countSeries(asked, upTo)}>
          Every width up to this one
        </button>
      </div>
      <CheckForm />
      {progress.value && <Working {...progress.value} />}
      <div id="answer" role="status">
        {answer.value.words}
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

function Working({ seconds, placements, fraction }: Progress): VNode {
  const asker = useMemo(() => document.activeElement as HTMLElement | null, []);
  const done =
    fraction === undefined
      ? counted(placements, "placement")
      : `about ${Math.floor(100 * fraction)}%`;

  function stop(): void {
    cancel();
    asker?.focus();
  }

  return (
    <div id="working">
      <progress aria-label="Progress" value={fraction} />
      <span id="elapsed" class="note">
        {seconds > 0 ? `${seconds.toFixed(1)} s, ${done}` : "Working…"}
      </span>
      <button class="button" type="button" onClick={stop}>
        Cancel
      </button>
    </div>
  );
}
