import type {
  CountOptions,
  Estimate,
  EstimateOptions,
  RandomOptions,
  SeriesOptions,
  SeriesTerm,
  StartCount,
} from "../../boards/count/index.js";
import type { FindOptions, FindResult } from "../../boards/find/index.js";
import type { ListOptions, NumberedTour, numberedTours } from "../../boards/list/index.js";
import type { Puzzle } from "../../boards/puzzle.js";
import type { Square } from "../../boards/square.js";
import type { Tour, TourLike } from "../../boards/tour.js";
import type { WorkOptions } from "../../engine/budget.js";
import type {
  CheckOptions,
  CheckReport,
  ParsedTour,
  ParseOptions,
  Verdict,
} from "../check/index.js";
import type { Hint, MadePuzzle, MakeOptions } from "../make/index.js";
import { Queue } from "./queue.js";

/**
 * What every question of a `Connection` takes, besides the options of its function.
 *
 * @example
 * const within: AbortOptions = { signal: AbortSignal.timeout(5000) };
 */
export interface AbortOptions {
  /** Ends the question at once; its promise is rejected with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * The main entry's questions, with the same arguments, answered on a Web Worker one after another.
 * `onProgress` is called on your own thread.
 *
 * @example
 * const count = (solver: Connection) => solver.countTours({ rows: 6 }, { onProgress: console.log });
 */
export interface Connection {
  /** The tours in order, up to `limit` of them. Give the last as `after` to go on. */
  tours(puzzle: Puzzle, options?: ListOptions & { limit?: number } & AbortOptions): Promise<Tour[]>;
  numberedTours(
    puzzle: Puzzle,
    options?: Parameters<typeof numberedTours>[1] & { limit?: number } & AbortOptions,
  ): Promise<NumberedTour[]>;
  nextSteps(puzzle: Puzzle, options?: AbortOptions): Promise<Square[]>;
  countTours(puzzle: Puzzle, options?: CountOptions & AbortOptions): Promise<bigint>;
  countsByStart(puzzle: Puzzle, options?: WorkOptions & AbortOptions): Promise<StartCount[]>;
  /** All the terms at once. */
  countSeries(puzzle: Puzzle, options: SeriesOptions & AbortOptions): Promise<SeriesTerm[]>;
  estimateCount(puzzle: Puzzle, options?: EstimateOptions & AbortOptions): Promise<Estimate>;
  tourAt(
    puzzle: Puzzle,
    number: number | bigint,
    options?: WorkOptions & AbortOptions,
  ): Promise<Tour | undefined>;
  numberOf(
    puzzle: Puzzle,
    tour: TourLike,
    options?: WorkOptions & AbortOptions,
  ): Promise<bigint | undefined>;
  randomTour(puzzle: Puzzle, options?: RandomOptions & AbortOptions): Promise<Tour | undefined>;
  findTour(puzzle: Puzzle, options?: FindOptions & AbortOptions): Promise<FindResult>;
  makePuzzle(puzzle: Puzzle, options?: MakeOptions & AbortOptions): Promise<MadePuzzle | undefined>;
  nextHint(puzzle: Puzzle, options?: WorkOptions & AbortOptions): Promise<Hint | undefined>;
  parseTours(text: string, options?: ParseOptions & AbortOptions): Promise<ParsedTour[]>;
  checkTour(
    tour: string | ParsedTour | TourLike,
    options?: CheckOptions & AbortOptions,
  ): Promise<Verdict>;
  checkTours(text: string, options?: CheckOptions & AbortOptions): Promise<CheckReport>;
  /** Ends the worker, and rejects what is unanswered with an `AbortError`. A later question starts another. */
  close(): void;
}

export type QuestionName = Exclude<keyof Connection, "close">;

/** How many arguments come before each question's options. */
const ARGUMENTS: Record<QuestionName, number> = {
  tours: 1,
  numberedTours: 1,
  nextSteps: 1,
  countTours: 1,
  countsByStart: 1,
  countSeries: 1,
  estimateCount: 1,
  tourAt: 2,
  numberOf: 2,
  randomTour: 1,
  findTour: 1,
  makePuzzle: 1,
  nextHint: 1,
  parseTours: 1,
  checkTour: 1,
  checkTours: 1,
};

/**
 * A connection to a Web Worker of its own, which starts with the first question. Connect twice to
 * have two questions answered at once.
 *
 * @example
 * const solver = connect();
 * const solve = (signal: AbortSignal) => solver.findTour({ rows: 100 }, { signal });
 */
export function connect(): Connection {
  const queue = new Queue();
  const questions = Object.entries(ARGUMENTS).map(([name, count]) => [
    name,
    (...given: unknown[]) =>
      queue.ask(
        name as QuestionName,
        Array.from({ length: count }, (_, i) => given[i]),
        given[count],
      ),
  ]);
  return { ...Object.fromEntries(questions), close: () => queue.close() };
}
