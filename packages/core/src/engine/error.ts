import { type Remedy, withRemedies, wordRemedy } from "./remedy.js";

/**
 * Why a call failed. The codes are stable; the messages are for people.
 *
 * - `BAD_PUZZLE`: the puzzle, or a square or leaper in it, is malformed or contradicts itself.
 * - `BAD_OPTION`: another argument is, such as a format, a number or a budget.
 * - `BAD_TOUR`: what was given as a tour is not one, or not one of this puzzle.
 * - `BAD_TEXT`: the text holds no tour.
 * - `AMBIGUOUS_TEXT`: the text can be read in several ways.
 * - `BUDGET_SPENT`: the work needs more placements, seconds or bytes than its budget has.
 * - `PAST_LIMIT`: no budget would help.
 * - `WORKER_FAILED`: a worker could not be started, or stopped on a fault.
 */
export type TourErrorCode =
  | "BAD_PUZZLE"
  | "BAD_OPTION"
  | "BAD_TOUR"
  | "BAD_TEXT"
  | "AMBIGUOUS_TEXT"
  | "BUDGET_SPENT"
  | "PAST_LIMIT"
  | "WORKER_FAILED";

/**
 * The one error that the library throws.
 *
 * @example
 * try {
 *   countTours({ rows: 0 });
 * } catch (error) {
 *   if (error instanceof TourError) console.log(error.code); // BAD_PUZZLE
 * }
 */
export class TourError extends Error {
  override readonly name = "TourError";
  readonly code: TourErrorCode;
  /** With `BUDGET_SPENT`: the part of the budget that ran out. */
  declare readonly spent?: "placements" | "seconds" | "bytes";
  /** What went wrong: the message without its remedies. */
  readonly summary: string;
  /** The options, fields and functions that the message advises. Any one may be enough. */
  readonly remedies: Remedy[];

  constructor(
    code: TourErrorCode,
    summary: string,
    spent?: TourError["spent"],
    remedies: Remedy[] = [],
  ) {
    const advice = remedies.map((remedy) => wordRemedy(remedy));
    super(withRemedies(summary, advice));
    this.code = code;
    this.summary = summary;
    this.remedies = remedies;
    if (spent) this.spent = spent;
  }

  /** The error as plain data, which survives the way to another thread or process. */
  toJSON(): Pick<TourError, "code" | "message" | "summary" | "spent" | "remedies"> {
    const { code, message, summary, spent, remedies } = this;
    return { code, message, summary, spent, remedies };
  }
}

/** An error as it is, unless it is the engine's failure to allocate an array. That becomes ours. */
export function withMemoryErrors(error: unknown): unknown {
  const isAllocation =
    error instanceof RangeError && /allocation failed|out of memory/i.test(error.message);
  if (!isAllocation) return error;
  const message = "the machine has too little free memory for this: free some, or ask for less";
  return new TourError("BUDGET_SPENT", message, "bytes");
}

/** A caller's value as it appears in a message: on one line, and short. */
export function quote(value: unknown): string {
  const text = textOf(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

function textOf(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value !== "string" && typeof value !== "object") return String(value);
  try {
    return `${JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : part))}`;
  } catch {
    return "an object that holds itself";
  }
}

/** Returns `value` if it is a string. `what` says what it should hold. */
export function requireText(what: string, value: unknown, code: TourErrorCode): string {
  if (typeof value === "string") return value;
  throw new TourError(code, `${what} is a string, not ${quote(value)}`);
}

/** Returns `value` if it is one of `choices`, and otherwise says which they are. */
export function oneOf<T extends string>(
  what: string,
  value: unknown,
  choices: readonly T[],
  code: TourErrorCode = "BAD_OPTION",
): T {
  if (choices.includes(value as T)) return value as T;
  throw new TourError(code, `unknown ${what} ${quote(value)}: use one of ${choices.join(", ")}`);
}

/** Refuses options that are not an object, or that have any name but these. */
export function requireOptions(options: object, ...names: string[]): void {
  if (typeof options !== "object" || options === null) {
    const message = `options are an object with any of ${names.join(", ")}, not ${quote(options)}`;
    throw new TourError("BAD_OPTION", message);
  }
  for (const name of Object.keys(options)) oneOf("option", name, names);
}

/** An option that is true or false, or left out. */
export function optionalBoolean(name: string, value: unknown): boolean | undefined {
  if (value == null || typeof value === "boolean") return value ?? undefined;
  throw new TourError("BAD_OPTION", `${name} is true or false, not ${quote(value)}`);
}
