/** The page's one game, what is known about it, and who wants to hear when either changes. */
import { type Game, gameOf, isFinished, nextCells, played } from "./game";
import { type Finding, type Hint, Runner } from "./jobs";

/** Before the first move every square is a next square. Past this many they get no hints. */
export const HINTED_SQUARES = 400;

/** Why the game changed. `setup` makes earlier answers stale; `answer` is one of them shown. */
export type Cause = "setup" | "move" | "answer";

export class Store {
  game = gameOf({ rows: 5 });
  next: number[] = [];
  hints = new Map<number, Hint>();
  /** The verdict on a finished game, once it is in. */
  finding: Finding | undefined;
  /** Whether more hints may come, and why they stopped if it was an error. */
  thinking = false;
  failure: string | undefined;
  #hinting = true;
  readonly #runner = new Runner();
  readonly #onGame: ((cause: Cause, before: Game) => void)[] = [];
  readonly #onInsight: (() => void)[] = [];

  onGame(listener: (cause: Cause, before: Game) => void): void {
    this.#onGame.push(listener);
  }

  /** Hears of each hint and verdict, and of their being cleared. */
  onInsight(listener: () => void): void {
    this.#onInsight.push(listener);
  }

  set(game: Game, cause: Cause): void {
    const before = this.game;
    this.game = game;
    this.next = nextCells(game);
    for (const listener of this.#onGame) listener(cause, before);
    this.#study();
  }

  setHinting(hinting: boolean): void {
    this.#hinting = hinting;
    this.#study();
  }

  #study(): void {
    const { game, next } = this;
    const tell = (): void => {
      for (const listener of this.#onInsight) listener();
    };
    const onDone = (failure?: string): void => {
      this.thinking = false;
      this.failure = failure;
      tell();
    };
    this.#runner.cancel();
    this.hints.clear();
    this.finding = this.failure = undefined;
    this.thinking = this.#hinting && next.length > 0 && next.length <= HINTED_SQUARES;
    if (isFinished(game)) {
      const onResult = (finding: Finding): void => {
        this.finding = finding;
      };
      this.#runner.run("judge", game, { onResult, onDone });
    } else if (this.thinking) {
      const onResult = ([cell, hint]: [number, Hint]): void => {
        this.hints.set(cell, hint);
        tell();
      };
      const input = { setup: game.setup, steps: played(game), next };
      this.#runner.run("hints", input, { onResult, onDone });
    }
    tell();
  }
}
