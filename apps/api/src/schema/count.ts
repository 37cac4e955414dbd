import { setTimeout as sleep } from "node:timers/promises";
import type { Equivalence } from "@knights-tour/core";
import { takesJobs } from "../count-jobs/index.js";
import { TooExpensive } from "../errors.js";
import type { Context } from "./builder.js";
import { upToFlag } from "./equivalence.js";
import type { PuzzleQuestion } from "./puzzle.js";

const REQUEST_LIMITS = ["REQUEST_SECONDS", "REQUEST_MEMORY_MB"];
/** A refusal waits at most this long to learn whether a job could do the count. */
const ESTIMATE_MS = 5000;

/** A count that a job has kept, or else one that is made within the request's budget. */
export async function countOf(
  { puzzle, size }: PuzzleQuestion,
  upTo: Equivalence,
  { budget, jobs, settings }: Context,
): Promise<string | bigint> {
  const name = { puzzle, upTo };
  const command = `knights-tour count ${puzzle}${upToFlag(upTo)}`;
  try {
    return (
      (await jobs.kept(name)) ??
      (await budget.ask({ puzzle, size, command }, "countTours", { upTo }))
    );
  } catch (error) {
    const isPastRequest =
      error instanceof TooExpensive && REQUEST_LIMITS.includes(error.excess.limit);
    if (!isPastRequest || !takesJobs(settings)) throw error;
    const late = sleep(ESTIMATE_MS, false, { ref: false });
    if (!(await Promise.race([jobs.admission.allows(name), late]))) throw error;
    throw new TooExpensive(error.summary, { ...error.excess, startCount: true });
  }
}
