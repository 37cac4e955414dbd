/** The page's one game, with the changes that can be undone and redone. */
import { computed, signal } from "@preact/signals";
import { type Game, gameOf, goTo, nextCells } from "./game";

/** How many changes can be undone. */
const REMEMBERED_GAMES = 500;

interface Changes {
  past: Game[];
  game: Game;
  future: Game[];
  /** The game that was on the board last, from which the piece is seen to hop. */
  before?: Game;
  /** An `answer` draws itself, and a run of `scrub`s is undone as one change. */
  cause?: "answer" | "scrub";
}

export const EMPTY_GAME = gameOf({ rows: 5 });

export const changes = signal<Changes>({ past: [], game: EMPTY_GAME, future: [] });
export const game = computed(() => changes.value.game);
export const setup = computed(() => game.value.setup);
export const next = computed(() => nextCells(game.value));
/** Whether the next squares show where tours remain. */
export const hints = signal(true);
/** The step to which the slider of a long line is dragged. Only the picture follows it. */
export const draggedStep = signal<number | undefined>(undefined);

export function setGame(game: Game, cause?: Changes["cause"]): void {
  const { past, game: before, cause: lastCause } = changes.value;
  const isSameChange = cause === "scrub" && lastCause === "scrub";
  const remembered = isSameChange ? past : [...past, before].slice(-REMEMBERED_GAMES);
  changes.value = { past: remembered, game, future: [], before, cause };
}

export function canUndo(): boolean {
  const { past, game } = changes.value;
  return past.length > 0 || goTo(game, game.at - 1).at < game.at;
}

export function canRedo(): boolean {
  const { future, game } = changes.value;
  return future.length > 0 || game.at < game.line.length;
}

/** Undoes the last change. With none left, it takes back a move that came with the address. */
export function undo(): void {
  if (!canUndo()) return;
  const { past, game: before, future } = changes.value;
  const game = past.at(-1) ?? goTo(before, before.at - 1);
  changes.value = { past: past.slice(0, -1), game, future: [...future, before], before };
}

export function redo(): void {
  if (!canRedo()) return;
  const { past, game: before, future } = changes.value;
  const game = future.at(-1) ?? goTo(before, before.at + 1);
  changes.value = { past: [...past, before], game, future: future.slice(0, -1), before };
}
