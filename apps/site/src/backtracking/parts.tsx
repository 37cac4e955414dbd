/** What the player and the race have in common. */
import "./parts.css";
import { type Signal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../Button";
import { ICONS } from "../figures/icons";
import { figure } from "../wording";
import type { Moment } from "./recording";

/** While the clock runs, `tick` is called each frame with the time since the last. */
export function useClock(isRunning: Signal<boolean>, tick: (seconds: number) => void): void {
  useSignalEffect(() => {
    if (!isRunning.value) return undefined;
    let before: number | undefined;
    let frame = requestAnimationFrame(function onFrame(now) {
      // The effect is cleaned up only after the next frame, which must not move a paused search.
      if (!isRunning.peek()) return;
      frame = requestAnimationFrame(onFrame);
      // A hidden tab gets no frames, and should go on from where it was left.
      tick(Math.min(now - (before ?? now), 250) / 1000);
      before = now;
    });
    return () => cancelAnimationFrame(frame);
  });
}

export function PlayButton({ isRunning, onClick }: { isRunning: boolean; onClick(): void }): VNode {
  return (
    <Button look="primary play" onClick={onClick}>
      <svg viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
        <path d={isRunning ? ICONS.pause : ICONS.play} />
      </svg>
      {isRunning ? "Pause" : "Play"}
    </Button>
  );
}

export function Counts({ moment: { placements, deadEnds, tours } }: { moment: Moment }): VNode {
  const counts = { Placements: placements, "Dead ends": deadEnds, Tours: tours };
  return (
    <dl class="figures counts" data-pagefind-ignore>
      {Object.entries(counts).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
