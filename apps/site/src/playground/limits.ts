import { TourError } from "@knights-tour/core";

/** Rows × columns of the largest board that the page draws. */
export const MAX_SQUARES = 100_000;

export const COUNT_BUDGET = {
  /** A tab that takes much more is ended, with no error to catch. */
  bytes: 1.5e9,
  /** A count that is expected to take far longer is refused at once. */
  seconds: 300,
};

/** A count that takes longer here is exported as a job, since a server might refuse it as a query. */
export const QUERY_SECONDS = 5;

/** The most steps in an address. Mail and chat programs cut longer ones short. */
export const SHARED_STEPS = 2500;

/** Before the first move every square is a next square. Past this many they get no hints. */
export const HINTED_SQUARES = 400;

/** Whether work was refused or stopped for its size. */
export function isTooLarge(error: unknown): boolean {
  return error instanceof TourError && ["BUDGET_SPENT", "PAST_LIMIT"].includes(error.code);
}
