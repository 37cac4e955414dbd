/** Playing by hand: undo and redo, where the game stands, and the next squares as buttons. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDoubleTap } from "../board/double-tap";
import { Notice } from "../Notice";
import { nameOf } from "../squares";
import { counted, figure, sentence } from "../wording";
import { fixedSteps, goTo, isFinished, newGame, play } from "./game";
import { insight } from "./insight";
import { outlookMark, outlookText } from "./outlooks";
import { VerdictNotice } from "./Report";
import { sizeOf } from "./setup";
import { canRedo, canUndo, draggedStep, game, hints, next, redo, setGame, undo } from "./state";

/** While a longer line is dragged, only its picture follows: the rest would cost frames. */
const LIVE_STEPS = 1000;

export function Moves(): VNode {
  const { setup, line, at } = game.value;
  const hasMoves = line.length > fixedSteps(game.value);

  function release(): void {
    if (draggedStep.value !== undefined) setGame(goTo(game.value, draggedStep.value), "scrub");
    draggedStep.value = undefined;
  }

  function drag(step: number): void {
    draggedStep.value = step;
    if (line.length <= LIVE_STEPS) release();
  }

  // A button that is used up is only said to be disabled, or it would drop the keyboard's focus.
  return (
    <section class="panel stack">
      <h2>By hand</h2>
      <div class="takebacks">
        <button id="undo" class="button" type="button" aria-disabled={!canUndo()} onClick={undo}>
          Undo
        </button>
        <button class="button" type="button" aria-disabled={!canRedo()} onClick={redo}>
          Redo
        </button>
        <button
          class="button"
          type="button"
          aria-disabled={!hasMoves}
          onClick={() => hasMoves && setGame(newGame(setup))}
        >
          Clear moves
        </button>
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`Step ${figure(at)} of ${figure(sizeOf(setup))}`}
        autocomplete="off"
        min={fixedSteps(game.value)}
        max={line.length}
        value={draggedStep.value ?? at}
        onInput={(event) => drag(event.currentTarget.valueAsNumber)}
        onChange={release}
        onPointerUp={release}
      />
      <label class="row note">
        <input
          type="checkbox"
          autocomplete="off"
          checked={hints.value}
          onChange={() => (hints.value = !hints.value)}
        />
        Show where tours remain
      </label>
      <div id="standing" role="status">
        <Standing />
      </div>
      <NextSquares />
    </section>
  );
}

function NextSquares(): VNode {
  const { setup, at } = game.value;
  const list = useRef<HTMLDivElement>(null);
  const isDoubleTap = useDoubleTap();
  const hadFocus = list.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    if (!hadFocus || list.current?.contains(document.activeElement)) return;
    const heir = list.current?.querySelector("button") ?? document.getElementById("undo");
    heir?.focus({ preventScroll: true });
  });

  // A move changes every button, so a second tap on any of them belongs to the first.
  const choose = (click: MouseEvent, cell: number) =>
    isDoubleTap(click, 0) || setGame(play(game.value, cell));

  return (
    <div id="next" class="row" ref={list}>
      {(at > 0 ? next.value : []).map((cell) => {
        const outlook = insight.value.outlooks.get(cell);
        return (
          <button
            class={`button ${outlookMark(outlook).kind}`}
            type="button"
            onClick={(click) => choose(click, cell)}
          >
            <b>{nameOf(setup, cell)}</b> <span>{outlookText(outlook)}</span>
          </button>
        );
      })}
    </div>
  );
}

function Standing(): VNode {
  const { setup, at, fault } = game.value;
  const { outlooks, verdict, failure } = insight.value;
  const size = sizeOf(setup);
  const progress = at === 0 ? "Choose a first square." : `Step ${figure(at)} of ${figure(size)}.`;
  const known = [...outlooks.values()];
  if (failure) return <Notice tone="bad">{sentence(failure)}</Notice>;
  if (verdict) return <VerdictNotice verdict={verdict} />;
  if (fault !== undefined)
    return (
      <Notice tone="bad" lead={progress}>
        The cross marks what went wrong next.
      </Notice>
    );
  if (next.value.length === 0 && !isFinished(game.value)) {
    return (
      <Notice tone="bad" lead="Dead end.">
        {counted(size - at, "square")} left.
      </Notice>
    );
  }
  if (known.length === 0) return <Notice lead={progress} />;
  if (known.every((outlook) => outlook === 0n)) {
    return at > fixedSteps(game.value) ? (
      <Notice tone="bad" lead={progress}>
        No tour begins like this.
      </Notice>
    ) : (
      <Notice tone="bad" lead="This puzzle has no tour.">
        “Find a tour” tells why.
      </Notice>
    );
  }
  return (
    <Notice lead={progress}>
      {known.some((outlook) => typeof outlook === "string")
        ? "A “yes” marks a square that leads to a tour."
        : "Each number is how many tours go on from there."}
      {known.includes("unknown") && " A “?” marks one that is too hard to settle."}
    </Notice>
  );
}
