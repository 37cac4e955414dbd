import { TourError } from "@knights-tour/core";
import { GraphQLError } from "graphql";

/** A limit that a request has run into. */
export interface Excess {
  /** The limit's name: a setting, or a key of `LIMITS`. */
  limit: string;
  maximum?: number;
  /** A command line that does the same job on the client's machine. */
  command?: string;
}

export function badInput(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: "BAD_USER_INPUT" } });
}

export function tooExpensive(message: string, excess: Excess, http?: object): GraphQLError {
  const remedy = excess.command ? `; to do it locally, run: ${excess.command}` : "";
  return new GraphQLError(message + remedy, {
    extensions: { code: "TOO_EXPENSIVE", ...excess, ...(http && { http }) },
  });
}

export function busy(cause: string, seconds: number, status?: number): GraphQLError {
  const retryAfter = Math.max(1, Math.ceil(seconds));
  const http = { status, headers: { "Retry-After": `${retryAfter}` } };
  return new GraphQLError(`${cause}: try again in ${retryAfter} s`, {
    extensions: { code: "BUSY", retryAfter, http },
  });
}

/** A refusal by the core, other than a spent budget. No command would do better. */
export function fromCore({ code, message }: Pick<TourError, "code" | "message">): GraphQLError {
  return code === "PAST_LIMIT" ? tooExpensive(message, { limit: "library" }) : badInput(message);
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
