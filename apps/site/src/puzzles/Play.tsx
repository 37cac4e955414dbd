/** The open puzzle's prompt and tools. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../Button";
import { CopyButton } from "../CopyButton";
import { Notice } from "../Notice";
import { counted } from "../wording";
import { dayOf } from "./choices";
import type { Game } from "./game";
import { isMaking, openNew } from "./opening";
import { isBegun, isStorageWorking, savedPuzzles, stepsLeftOf } from "./saved";
import { sheetLink } from "./sheet-address";

interface Props {
  game: Game;
}

export function Standing({ game }: Props): VNode {
  const { tone, lead, words } = game.advice.value;
  return (
    <div id="standing" role="status">
      {game.verdict.value?.valid ? (
        <Solved {...{ game }} />
      ) : (
        <Notice {...{ tone, lead }}>{words}</Notice>
      )}
    </div>
  );
}

function Solved({ game }: Props): VNode {
  const { origin, hints } = game.saved.value;
  const solved = savedPuzzles.value.filter((it) => isBegun(it) && stepsLeftOf(it) === 0).length;
  const isTodays = origin?.day === dayOf(new Date());
  const harder =
    isTodays && ({ easy: "medium", medium: "hard", hard: undefined } as const)[origin.difficulty];
  const help = hints === undefined ? "" : `, with ${hints ? counted(hints, "hint") : "no hints"}`;
  return (
    <div class="notice good row">
      <p>
        <strong>Solved!</strong> All {game.worksheet.value.size} squares{help}.
        {solved > 1 && ` That makes ${solved} puzzles.`}
      </p>
      <Button
        look="primary"
        aria-disabled={isMaking.value}
        onClick={() => (harder ? openNew(new Date(), { difficulty: harder }) : openNew())}
      >
        {harder ? `Next: today’s ${harder}` : "Next puzzle"}
      </Button>
    </div>
  );
}

export function Tools({ game }: Props): VNode {
  const { past = [], future = [] } = game.saved.value;

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
      event.preventDefault();
      game.restore(key === "y" || event.shiftKey ? "future" : "past");
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [game]);

  return (
    <div class="tools">
      <Button look="primary" onClick={() => game.hint()}>
        Hint
      </Button>
      <Button
        aria-pressed={game.isPencil.value}
        onClick={() => (game.isPencil.value = !game.isPencil.value)}
      >
        Pencil
      </Button>
      <Button aria-disabled={past.length === 0} onClick={() => game.restore("past")}>
        Undo
      </Button>
      <Button aria-disabled={future.length === 0} onClick={() => game.restore("future")}>
        Redo
      </Button>
    </div>
  );
}

export function Steps({ game }: Props): VNode {
  const worksheet = game.worksheet.value;
  const steps = worksheet.steps.filter((step) => !worksheet.given.has(step));
  return (
    <section class="panel stack" aria-label="Your steps">
      <fieldset class="step-choices" aria-label="The step to place">
        {steps.map((step) => (
          <label key={step} class={worksheet.filled.has(step) ? "placed" : undefined}>
            <input
              type="radio"
              name="step"
              checked={step === game.advice.value.step}
              onChange={() => game.choose(step)}
            />
            {step}
          </label>
        ))}
      </fieldset>
      <p id="keys" class="note">
        Dots mark a knight’s moves from the ringed step. Place the steps in any order: choose one
        here, or press a clue to go on from it. Press a step of your own to rub it out.
        <span class="with-keyboard">
          {" "}
          Or move with the arrows and type a number. <kbd>Backspace</kbd> rubs out, <kbd>P</kbd> is
          the pencil and <kbd>Ctrl</kbd> <kbd>Z</kbd> undoes.
        </span>
      </p>
      <p class="row">
        <Button aria-disabled={!isBegun(game.saved.value)} onClick={() => game.startAgain()}>
          Start again
        </Button>
        <a class="button" href={sheetLink([game.puzzle])}>
          Print
        </a>
        <CopyButton text={() => new URL(game.address, location.href).href}>Copy link</CopyButton>
      </p>
      {!isStorageWorking.value && (
        <p id="unsaved" class="note">
          This browser allows the page no storage, so a reload will clear your steps.
        </p>
      )}
    </section>
  );
}
