/** Playing by hand: undo and redo, where the game stands, and the next squares as buttons. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../Button";
import { useDoubleTap } from "../board/double-tap";
import { bad, Notice, neutral, type Outcome } from "../Notice";
import { nameOf } from "../squares";
import { counted, figure, sentence } from "../wording";
import { fixedSteps, type Game, goTo, newGame, play } from "./game";
import { insight } from "./insight";
import { outlookMark, outlookText } from "./outlooks";
import { outcomeOf } from "./report";
import { sizeOf } from "./setup";
import { canRedo, canUndo, draggedStep, game, hints, next, redo, setGame, undo } from "./state";

/** While a longer line is dragged, only its picture follows: the rest would cost frames. */
const LIVE_STEPS = 1000;

export function Moves(): VNode {
  const { setup, line, at } = game.value;
  const hasMoves = line.length > fixedSteps(game.value);

  const clear = () => hasMoves && setGame(newGame(setup));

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
        <Button id="undo" aria-disabled={!canUndo()} onClick={undo}>
          Undo
        </Button>
        <Button aria-disabled={!canRedo()} onClick={redo}>
          Redo
        </Button>
        <Button aria-disabled={!hasMoves} onClick={clear}>
          Clear moves
        </Button>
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
        <Notice {...standingOf(game.value)} />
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
  const choose = (cell: number) => (click: MouseEvent) =>
    isDoubleTap(click, 0) || setGame(play(game.value, cell));

  return (
    <div id="next" class="row" ref={list}>
      {(at > 0 ? next.value : []).map((cell) => {
        const outlook = insight.value.outlooks.get(cell);
        return (
          <Button look={outlookMark(outlook).kind} onClick={choose(cell)}>
            <b>{nameOf(setup, cell)}</b> <span>{outlookText(outlook)}</span>
          </Button>
        );
      })}
    </div>
  );
}

function standingOf(game: Game): Outcome {
  const { setup, at, fault } = game;
  const { outlooks, verdict, failure } = insight.value;
  const size = sizeOf(setup);
  const progress = at === 0 ? "Choose a first square." : `Step ${figure(at)} of ${figure(size)}.`;
  const known = [...outlooks.values()];
  if (failure) return bad("", sentence(failure));
  if (verdict) return outcomeOf(verdict);
  if (fault !== undefined) return bad(progress, "The cross marks what went wrong next.");
  if (next.value.length === 0 && at < size) {
    return bad("Dead end.", `${counted(size - at, "square")} left.`);
  }
  if (known.length === 0) return neutral(progress);
  if (known.every((outlook) => outlook === 0n)) {
    if (at > fixedSteps(game)) return bad(progress, "No tour begins like this.");
    return bad("This puzzle has no tour.", "“Find a tour” tells why.");
  }
  if (known.some((outlook) => typeof outlook === "string")) {
    const doubt = known.includes("unknown") && " A “?” marks one that is too hard to settle.";
    return neutral(progress, "A “yes” marks a square that leads to a tour.", doubt);
  }
  return neutral(progress, "Each number is how many tours go on from there.");
}
