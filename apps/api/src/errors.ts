import { type Remedy, TourError } from "@knights-tour/core";
import { GraphQLError } from "graphql";

/** A limit that a request has run into. */
export interface Excess {
  /** The limit's name: a setting, or a key of `LIMITS`. */
  limit: string;
  maximum?: number;
  /** A command line that gives the answer on the client's machine. */
  command?: string;
  /** Whether the mutation of this name can do it. */
  startCount?: true;
}

export function badInput(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: "BAD_USER_INPUT" } });
}

/** A request past a limit. Its message is the summary and then the remedies that the excess has. */
export class TooExpensive extends GraphQLError {
  constructor(
    readonly summary: string,
    readonly excess: Excess,
    http?: object,
  ) {
    const asJob = excess.startCount ? ", but startCount can do it as a job" : "";
    // The command comes last, where it can be copied.
    const locally = excess.command ? `; to do it locally, run: ${excess.command}` : "";
    super(summary + asJob + locally, {
      extensions: { code: "TOO_EXPENSIVE", ...excess, ...(http && { http }) },
    });
  }
}

export function busy(cause: string, seconds: number, status?: number): GraphQLError {
  const retryAfter = Math.max(1, Math.ceil(seconds));
  const http = { status, headers: { "Retry-After": `${retryAfter}` } };
  return new GraphQLError(`${cause}: try again in ${retryAfter} s`, {
    extensions: { code: "BUSY", retryAfter, http },
  });
}

/** A remedy in the schema's words. The budget is the server's, so a client cannot follow those. */
function wordRemedy({ action, name, value }: Remedy): string[] {
  if (name.startsWith("budget.")) return [];
  if (value === undefined) return [`${action} ${name}`];
  const literal = typeof value === "string" ? value.toUpperCase().replaceAll("-", "_") : value;
  return [`give ${name}: ${literal}`];
}

/** A refusal by the core, other than a spent budget. No command would do better. */
export function fromCore(error: Pick<TourError, "code" | "summary" | "remedies">): GraphQLError {
  const advice = error.remedies.flatMap(wordRemedy).join(", or ");
  const message = advice ? `${error.summary}: ${advice}` : error.summary;
  if (error.code === "PAST_LIMIT") return new TooExpensive(message, { limit: "library" });
  return badInput(message);
}

/** Makes a call to the core that is quick enough for the main thread. */
export function checked<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    throw error instanceof TourError ? fromCore(error) : error;
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is GraphQLError {
  return error instanceof GraphQLError && codes.includes(String(error.extensions.code));
}

/** A figure as it appears in a message: 1,728. */
export const figure = new Intl.NumberFormat("en").format;
