/** Three searches on one clock, which counts placements. */
import "./race.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Picture } from "../board/Picture";
import { Segments } from "../Segments";
import { figure } from "../wording";
import { Counts, PlayButton, useClock } from "./parts";
import { plain, Recording } from "./recording";
import { drawMoment } from "./views";

const RACE_SECONDS = 12;
/** The clock speeds up as it goes, so that a finish at 25 and one at a million can both be seen. */
const EASE = 10;

const LANES = [
  {
    method: "plain",
    name: "Plain",
    rule: "Try every free move, in a fixed order.",
    recording: plain,
  },
  {
    method: "pruned",
    name: "Pruned",
    rule: "Keep that order, but skip moves that strand a square.",
    recording: new Recording("pruned"),
  },
  {
    method: "warnsdorff",
    name: "Warnsdorff’s rule",
    rule: "Try first the square with the fewest ways on.",
    recording: new Recording("warnsdorff"),
  },
];

export function Race({ tours }: { tours: number }): VNode {
  const share = useSignal(1);
  const goal = useSignal<"one" | "all">("one");
  const isRecorded = useSignal(false);
  const isRunning = useSignal(false);
  const isLoading = (): boolean => goal.value === "all" && !isRecorded.value;
  useClock(isRunning, (seconds) => {
    if (!isLoading()) share.value = Math.min(1, share.value + seconds / RACE_SECONDS);
    if (share.value === 1) isRunning.value = false;
  });

  const finishes = LANES.map(({ recording }) =>
    goal.value === "all" && isRecorded.value ? recording.placements : recording.tours[0],
  );
  const longest = Math.max(...finishes);
  const now = 1 + Math.round(EASE * ((1 + (longest - 1) / EASE) ** share.value - 1));

  function playOrPause(): void {
    if (share.value === 1) share.value = 0;
    isRunning.value = !isRunning.value;
  }

  async function setGoal(chosen: "one" | "all"): Promise<void> {
    goal.value = chosen;
    for (const { recording } of LANES) await recording.finish();
    isRecorded.value = true;
  }

  return (
    <div id="race" class="panel stack" aria-busy={isLoading()}>
      <div class="row needs-script">
        <PlayButton isRunning={isRunning.value} onClick={playOrPause} />
        <input
          id="race-scrubber"
          type="range"
          min="0"
          max="1"
          step="0.002"
          value={share.value}
          aria-label="The race’s clock"
          aria-valuetext={`Placement ${figure(now)}`}
          autocomplete="off"
          onInput={(event) => {
            isRunning.value = false;
            share.value = event.currentTarget.valueAsNumber;
          }}
        />
        <Segments
          label="The race runs"
          choices={{ one: "To one tour", all: `To all ${tours}` }}
          value={goal.value}
          onChange={setGoal}
        />
      </div>
      <div class="lanes">
        {LANES.map(({ method, name, rule, recording }, i) => {
          const isDone = now >= finishes[i];
          const moment = recording.momentOf(Math.min(now, finishes[i]));
          // A finished lane rests on the last tour that it found.
          const shown = isDone ? recording.momentOf(recording.tours[moment.tours - 1]) : moment;
          return (
            <div key={method} class="lane" data-method={method}>
              <h3>{name}</h3>
              <p class="note rule">{rule}</p>
              <Picture svg={drawMoment(shown)} />
              <p
                class={`state notice ${isDone && !isLoading() ? "good" : ""}`}
                data-pagefind-ignore
              >
                {isLoading() ? "Loading…" : isDone ? "Done" : "Searching…"}
              </p>
              <Counts moment={moment} />
            </div>
          );
        })}
      </div>
      <p class="note needs-script">
        All three make their placements on the same clock, which speeds up as it goes.
      </p>
    </div>
  );
}
