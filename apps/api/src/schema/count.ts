import type { Equivalence } from "@knights-tour/core";
import { takesJobs } from "../count-jobs/index.js";
import { TooExpensive } from "../errors.js";
import type { Context } from "./builder.js";
import { upToFlag } from "./equivalence.js";
import type { PuzzleQuestion } from "./puzzle.js";

const REQUEST_LIMITS = ["REQUEST_SECONDS", "REQUEST_MEMORY_MB"];

/** A count that a job has kept, or else one that is made within the request's budget. */
export async function countOf(
  { puzzle, size }: PuzzleQuestion,
  upTo: Equivalence,
  { budget, jobs, settings }: Context,
): Promise<string | bigint> {
  const name = { puzzle, upTo };
  const command = `knights-tour count ${puzzle}${upToFlag(upTo)}`;
  // A refusal says whether a job could do the count, but cannot wait past the request's time to learn
  // it. So the estimate begins once half of that time has gone.
  let estimate: Promise<boolean> | undefined;
  const suitsJob = (): Promise<boolean> =>
    (estimate ??= takesJobs(settings) ? jobs.admission.allows(name) : Promise.resolve(false));
  const halfTime = setTimeout(suitsJob, 500 * settings.REQUEST_SECONDS);
  try {
    const kept = await budget.inTime(jobs.kept(name));
    return kept ?? (await budget.ask({ puzzle, size, command }, "countTours", { upTo }));
  } catch (error) {
    const isPastRequest =
      error instanceof TooExpensive && REQUEST_LIMITS.includes(error.excess.limit);
    if (!isPastRequest || !(await budget.inTime(suitsJob()))) throw error;
    throw new TooExpensive(error.summary, { ...error.excess, startCount: true });
  } finally {
    clearTimeout(halfTime);
  }
}
