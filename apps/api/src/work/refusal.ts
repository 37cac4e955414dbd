import { LIMITS as CORE_LIMITS } from "@knights-tour/core";
import type { GraphQLError } from "graphql";
import { busy, figure, fromCore, TooExpensive } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Settings } from "../settings.js";
import type { CallResult } from "./worker.js";

export type Failure = Exclude<CallResult, { encoded: string }> | { full: true };

/** What a client is told of a call that gave no result. */
export function refusalOf(failure: Failure, command: string, settings: Settings): GraphQLError {
  const { REQUEST_SECONDS, REQUEST_MEMORY_MB } = settings;
  if ("error" in failure) return fromCore(failure.error);
  if ("full" in failure) return busy("no worker is free", REQUEST_SECONDS);
  const [limit, maximum, unit] = (
    {
      seconds: ["REQUEST_SECONDS", REQUEST_SECONDS, "s"],
      bytes: ["REQUEST_MEMORY_MB", REQUEST_MEMORY_MB, "MB of memory"],
      placements: ["placements", CORE_LIMITS.defaultPlacements, "placements to reach a tour"],
      jobBytes: ["jobBytes", LIMITS.jobBytes, "bytes of tours and text"],
    } as const
  )[failure.spent];
  return new TooExpensive(`the request needs more than ${figure(maximum)} ${unit}`, {
    limit,
    maximum,
    command: limit === "placements" ? `${command} --max-placements ${100 * maximum}` : command,
  });
}
