/** The ways to another puzzle: a new one, or one of the visitor's own. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../Button";
import { Segments } from "../Segments";
import { Select } from "../Select";
import { counted } from "../wording";
import { BOARDS, DIFFICULTIES, titleOf } from "./choices";
import { choice, game, isMaking, openNew, openSheet, SHEET_PUZZLES } from "./opening";
import { isBegun, type Saved, savedPuzzles, stepsLeftOf } from "./saved";

const BOARD_NAMES = Object.fromEntries(Object.keys(BOARDS).map((name) => [name, name]));
const { easy, medium, hard } = DIFFICULTIES;
/** A list shows so many puzzles until all are asked for. */
const FIRST_LISTED = 5;

export function Choose(): VNode {
  const { board, difficulty } = choice.value;
  return (
    <section class="panel stack" aria-busy={isMaking.value}>
      <h2>Choose a puzzle</h2>
      <div class="row">
        <Select
          aria-label="Board size"
          choices={BOARD_NAMES}
          value={board}
          onChange={(chosen) => openNew(new Date(), { board: chosen })}
        />
        <Segments
          label="Difficulty"
          choices={{ easy: easy.name, medium: medium.name, hard: hard.name }}
          value={difficulty}
          onChange={(chosen) => openNew(new Date(), { difficulty: chosen })}
        />
      </div>
      <p class="note">{DIFFICULTIES[difficulty].promise}</p>
      <div class="row">
        <Button onClick={() => openNew(new Date())}>Today’s puzzle</Button>
        <Button onClick={() => openNew()}>Another</Button>
        <Button onClick={openSheet}>A sheet of {SHEET_PUZZLES} to print</Button>
        {isMaking.value && <span class="note">Making…</span>}
      </div>
    </section>
  );
}

export function YourPuzzles(): VNode | null {
  const begun = savedPuzzles.value.filter(isBegun);
  if (begun.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>Your puzzles</h2>
      <List name="Unfinished" puzzles={begun.filter((it) => stepsLeftOf(it))} />
      <List name="Solved" puzzles={begun.filter((it) => stepsLeftOf(it) === 0)} />
    </section>
  );
}

function List({ name, puzzles }: { name: string; puzzles: Saved[] }): VNode | null {
  const showsAll = useSignal(false);
  if (puzzles.length === 0) return null;
  const shown = showsAll.value ? puzzles : puzzles.slice(0, FIRST_LISTED);
  return (
    <div>
      <h3 class="label">{name}</h3>
      <ul class="saved" aria-label={name}>
        {shown.map((saved) => (
          <li key={saved.address}>
            <a href={saved.address} aria-current={saved.address === game.value?.address}>
              {titleOf(saved.origin)}
            </a>
            <span class="note">
              {stepsLeftOf(saved) ? `${counted(stepsLeftOf(saved) ?? 0, "step")} to go` : "✓"}
            </span>
          </li>
        ))}
      </ul>
      {shown.length < puzzles.length && (
        <Button onClick={() => (showsAll.value = true)}>Show all {puzzles.length}</Button>
      )}
    </div>
  );
}
