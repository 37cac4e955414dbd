/** What is on the board: a setup, a line of moves, and a place in that line. */
import { nextSteps, type Puzzle, type Tour } from "@knights-tour/core";
import type { Position } from "../figures/position";
import { cellOf, nameOf, squareOf } from "../squares";
import { figure } from "../wording";
import { cellsWith, puzzleOf, type Setup, setupOf, sizeOf } from "./setup";

export interface Game {
  setup: Setup;
  /** The cells played, and after them those that were taken back and can be played again. */
  line: number[];
  /** How many of the line's cells are played. */
  at: number;
  /** Where the line is a tour that the core finished: how many of its steps the visitor gave. */
  given: number;
  /** The cell at which a checked tour, or the moves of an address, went wrong. */
  fault?: number;
}

/** A game with a line played to its end. The piece is put on the start, if there is one. */
export function newGame(setup: Setup, cells: ArrayLike<number> = [], given = 0): Game {
  const line = cells.length === 0 ? cellsWith(setup, "start") : Array.from(cells);
  return { setup, line, at: line.length, given };
}

/** The game in which a puzzle's prefix has been played, as far as its moves are legal. */
export function gameOf(puzzle: Puzzle, given = 0): Game {
  const setup = setupOf(puzzle);
  const { rows, cols, leapers, wrap } = setup;
  const cells = (puzzle.prefix ?? []).map((square) => cellOf(setup, square));
  const isMove = (from: number, to: number): boolean =>
    nextSteps({ rows, cols, leapers, wrap, start: squareOf(setup, from) }).some(
      (square) => cellOf(setup, square) === to,
    );
  const wrong = cells.findIndex((cell, i) => i > 0 && !isMove(cells[i - 1], cell));
  if (wrong < 0) return newGame(setup, cells, given);
  return { ...newGame(setup, cells.slice(0, wrong)), fault: cells[wrong] };
}

export function played({ line, at }: Game): number[] {
  return line.slice(0, at);
}

/** The puzzle with all that is played as its prefix: what a picture of the game shows. */
export function positionOf(game: Game): Position {
  const { setup } = game;
  const prefix = played(game).map((cell) => squareOf(setup, cell));
  return { ...puzzleOf(setup), cols: setup.cols, prefix };
}

/** The step at which a cell was played, or 0. */
export function stepOf({ line, at }: Game, cell: number): number {
  const step = line.indexOf(cell) + 1;
  return step <= at ? step : 0;
}

export function isFinished({ setup, at }: Game): boolean {
  return at === sizeOf(setup);
}

/** How many steps cannot be taken back: the start belongs to the puzzle. */
export function fixedSteps({ setup }: Game): number {
  return cellsWith(setup, "start").length;
}

/** The steps that a question takes as given. A finished tour would be its own only answer. */
export function premise(game: Game): number[] {
  return game.line.slice(0, isFinished(game) ? game.given : game.at);
}

/** The puzzle that a question about the game is put for. */
export function askedPuzzle(game: Game): Puzzle {
  return puzzleOf(game.setup, premise(game));
}

/** The game in which a tour that answers such a question is played. */
export function answered(game: Game, { cells }: Tour): Game {
  return newGame(game.setup, cells, premise(game).length);
}

/** The words that follow "tour" or "tours" to say which ones a question means. */
export function scopeOf(game: Game): string {
  const steps = premise(game);
  if (steps.length <= fixedSteps(game)) return "of this puzzle";
  const names = (cells: number[]): string =>
    cells.map((cell) => nameOf(game.setup, cell)).join(" ");
  if (steps.length <= 4) return `beginning ${names(steps)}`;
  return `beginning ${names(steps.slice(0, 2))} … ${names(steps.slice(-1))} (${figure(steps.length)} steps)`;
}

/** Whether a question gives its tours a start and a direction, so that none can be merged. */
export function isPinned(game: Game): boolean {
  const { magic, roles } = game.setup;
  const hasClue = [...roles.values()].some((role) => role !== "hole");
  return hasClue || magic !== undefined || premise(game).length > 0;
}

export function nextCells(game: Game): number[] {
  if (isFinished(game)) return [];
  const { setup } = game;
  return nextSteps(puzzleOf(setup, played(game))).map((square) => cellOf(setup, square));
}

/** The game at another step of its line. */
export function goTo(game: Game, step: number): Game {
  const at = Math.max(fixedSteps(game), Math.min(step, game.line.length));
  return { ...game, at, fault: undefined };
}

/** Plays one of `nextCells`. Leaving the line drops the rest of it. */
export function play(game: Game, cell: number): Game {
  if (game.line[game.at] === cell) return goTo(game, game.at + 1);
  return newGame(game.setup, [...played(game), cell]);
}
