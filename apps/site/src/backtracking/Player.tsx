import "./player.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../Button";
import { Picture } from "../board/Picture";
import { Segments } from "../Segments";
import { Select } from "../Select";
import { figure } from "../wording";
import { Program, Stack } from "./Memory";
import { Counts, PlayButton, useClock } from "./parts";
import * as playback from "./playback";
import { drawMoment, narrate } from "./views";

const { draft, isPlaying, isRecording, lastPlacement, span, speed } = playback;

const SPEEDS = Object.fromEntries(
  [1, 4, 30, 300, 3000, 100_000].map((events) => [events, `${figure(events)} a second`]),
);

const RECORDING = ["One moment.", "The rest of the search is being run."];

const COMMANDS = {
  Back: playback.stepBack,
  Step: playback.step,
  "Next dead end": () => playback.goToNext("deadEnds"),
  "Next tour": () => playback.goToNext("tours"),
  Restart: () => playback.goToTime(1),
};

interface Props {
  /** The whole search's totals, which the page has not yet recorded. */
  placements: number;
  tours: number;
  /** The picture behind the timeline. */
  children?: ComponentChildren;
}

export function Player({ placements, tours, children }: Props): VNode {
  const moment = playback.moment.value;
  const [headline, consequence] = isRecording.value ? RECORDING : narrate(moment);
  useClock(isPlaying, playback.tick);

  // The story below the player links to its moments.
  useEffect(() => {
    const follow = ({ target }: MouseEvent): void => {
      const time = (target as Element).closest<HTMLElement>("[data-time]")?.dataset.time;
      if (time) playback.goToTime(Number(time));
    };
    addEventListener("click", follow);
    return () => removeEventListener("click", follow);
  }, []);

  return (
    <section
      id="player"
      aria-label="The search, live"
      aria-busy={isRecording.value}
      data-span={span.value}
      data-action={moment.action}
    >
      <Picture id="search-board" svg={drawMoment(moment, playback.place.value)} />
      <p
        id="narration"
        class="notice"
        aria-atomic="true"
        aria-live={isPlaying.value ? "off" : "polite"}
      >
        <strong id="headline">{headline}</strong> {consequence}
      </p>
      <Counts moment={moment} />
      <div class="controls stack">
        <div class="settings row needs-script">
          <div class="buttons">
            <PlayButton
              isRunning={isPlaying.value}
              onClick={isPlaying.value ? pause : playback.play}
            />
            {Object.entries(COMMANDS).map(([name, run]) => (
              <Button key={name} onClick={run}>
                {name}
              </Button>
            ))}
          </div>
          <label class="field" for="speed">
            <span class="label">Speed</span>
            <Select
              id="speed"
              choices={SPEEDS}
              value={`${speed.value}`}
              onChange={(chosen) => (speed.value = Number(chosen))}
            />
          </label>
          <GoToPlacement max={placements} />
          <Segments
            label="The timeline runs"
            choices={{ first: "To tour 1", all: `All ${tours}` }}
            value={isRecording.value ? "all" : span.value}
            onChange={playback.setSpan}
          />
        </div>
        <div class="timeline">
          {children}
          <input
            id="scrubber"
            class="needs-script"
            type="range"
            min="1"
            max={lastPlacement.value}
            value={moment.placements}
            aria-label="Timeline"
            aria-valuetext={`Placement ${figure(moment.placements)}`}
            autocomplete="off"
            onInput={(event) => playback.goToPlacement(event.currentTarget.valueAsNumber)}
          />
        </div>
        <p class="note">
          The length of the path over {figure(lastPlacement.value)} placements. The deeper a dip,
          the further the search backed up; a tick on top is a tour.
        </p>
        <p class="note without-script" data-pagefind-ignore>
          This is one moment of the search. Turn on JavaScript to run it.
        </p>
      </div>
      <Stack moment={moment} />
      <Program moment={moment} />
    </section>
  );
}

function pause(): void {
  isPlaying.value = false;
}

/** It shows the current placement, so the search pauses for anyone who comes to type in it. */
function GoToPlacement({ max }: { max: number }): VNode {
  const { placements } = playback.moment.value;
  const enter = ({ valueAsNumber }: HTMLInputElement): void =>
    playback.goToPlacement(Number.isNaN(valueAsNumber) ? placements : Math.round(valueAsNumber));
  return (
    <label class="field">
      <span class="label">Go to placement</span>
      <input
        id="placement"
        type="number"
        min="1"
        max={max}
        value={draft.value ?? placements}
        autocomplete="off"
        onFocus={pause}
        onInput={(event) => {
          pause();
          draft.value = event.currentTarget.value;
        }}
        onChange={(event) => enter(event.currentTarget)}
        // Enter on an unchanged number sends no `change`, yet the search may be past that placement.
        onKeyDown={(event) => event.key === "Enter" && enter(event.currentTarget)}
      />
    </label>
  );
}
