/** Which puzzle the page shows: today's, another, or the one in its address. */
import type { MadePuzzle, Puzzle } from "@knights-tour/core";
import { signal } from "@preact/signals";
import { parseAddress } from "../address";
import { bad, NO_CHECKSUM, type Outcome } from "../Notice";
import { sentence } from "../wording";
import {
  BOARDS,
  type BoardAndDifficulty,
  boardNameOf,
  dayOf,
  FIRST_CHOICE,
  type Origin,
  seedOf,
  titleOf,
} from "./choices";
import { Game } from "./game";
import { save, savedPuzzles } from "./saved";
import { sheetLink } from "./sheet-address";
import { solver } from "./solver";

export const SHEET_PUZZLES = 6;

export const game = signal<Game | undefined>(undefined);
/** The kind of puzzle to make next. It follows the one that is open. */
export const choice = signal(FIRST_CHOICE);
export const isMaking = signal(false);
/** What went wrong in opening or making a puzzle. */
export const trouble = signal<Outcome | undefined>(undefined);

let making = new AbortController();

function follow({ board, difficulty }: BoardAndDifficulty): void {
  choice.value = { board: Object.hasOwn(BOARDS, board) ? board : choice.value.board, difficulty };
}

async function show(opened: Game, madeAs?: Origin): Promise<void> {
  making.abort();
  isMaking.value = false;
  game.value?.close();
  game.value = opened;
  let origin = madeAs ?? opened.saved.value.origin;
  if (!origin) {
    const rating = await opened.rated;
    if (!rating || game.value !== opened) return;
    origin = { board: boardNameOf(opened.puzzle), difficulty: rating.difficulty, isShared: true };
  }
  save(opened.address, { origin });
  follow(origin);
}

/** Makes puzzles of the chosen kind, in place of any that are being made. None, if it is stopped. */
async function make(seeds: (number | undefined)[]): Promise<Puzzle[]> {
  making.abort();
  making = new AbortController();
  const { signal } = making;
  const { board, difficulty } = choice.value;
  isMaking.value = true;
  try {
    const made = seeds.map((seed) =>
      solver.makePuzzle(BOARDS[board], { seed, difficulty, signal }),
    );
    return (await Promise.all(made)).map((it) => (it as MadePuzzle).puzzle);
  } catch (error) {
    if (!signal.aborted) trouble.value = bad("", sentence((error as Error).message));
    return [];
  } finally {
    if (!signal.aborted) isMaking.value = false;
  }
}

/** Opens the chosen kind's puzzle of a day, or with no day a random one. */
export async function openNew(
  date?: Date,
  changes: Partial<BoardAndDifficulty> = {},
): Promise<void> {
  trouble.value = undefined;
  choice.value = { ...choice.value, ...changes };
  const origin = { ...choice.value, day: date && dayOf(date) };
  // A later release may make another puzzle from the day's seed, so one that is saved comes first.
  const known = date && savedPuzzles.value.find((it) => titleOf(it.origin) === titleOf(origin));
  const [puzzle] = known
    ? [parseAddress(known.address).puzzle]
    : await make([date && seedOf(date)]);
  if (!puzzle) return;
  const opened = new Game(puzzle);
  // Each puzzle is an entry in the history, so Back returns to the one before.
  const isAnother = game.value && game.value.address !== opened.address;
  history[isAnother ? "pushState" : "replaceState"](null, "", opened.address);
  show(opened, origin);
}

export async function openSheet(): Promise<void> {
  const puzzles = await make(Array(SHEET_PUZZLES).fill(undefined));
  if (puzzles.length > 0) location.href = sheetLink(puzzles);
}

export function openAddress(fragment: string): void {
  const latest = savedPuzzles.value.find(({ origin }) => origin)?.origin;
  if (latest) follow(latest);
  if (!fragment) return void openNew(new Date());
  try {
    const { puzzle, hasSum } = parseAddress(fragment);
    show(new Game(puzzle));
    trouble.value = hasSum ? undefined : NO_CHECKSUM;
  } catch (error) {
    openNew(new Date());
    const words = `${sentence((error as Error).message)} Here is today’s puzzle instead.`;
    trouble.value = bad("This address cannot be opened.", words);
  }
}
