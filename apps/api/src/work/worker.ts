import { type Budget, TourError, type TourErrorCode, type WorkOptions } from "@knights-tour/core";
import { LIMITS } from "../limits.js";
import { type JobName, jobs } from "./jobs.js";

export interface Task {
  /** The JSON of a job's name and input. It is also the job's key in the cache. */
  job: string;
  budget: Budget;
}

/** An error loses its class and its code between threads, so a refusal travels as a value. */
export type Outcome =
  | { json: string }
  | { spent: keyof Budget | "jobBytes" }
  | { code: TourErrorCode; message: string };

export default function run({ job, budget }: Task): Outcome {
  const [name, input] = JSON.parse(job) as [JobName, unknown];
  const call = jobs[name] as (input: unknown, work: WorkOptions) => unknown;
  try {
    const json = JSON.stringify(call(input, { budget }));
    return json.length > LIMITS.jobBytes ? { spent: "jobBytes" } : { json };
  } catch (error) {
    if (!(error instanceof TourError)) throw error;
    // Where no part is named, the machine itself has refused memory.
    const { code, message, spent = "bytes" } = error;
    return code === "BUDGET_SPENT" ? { spent } : { code, message };
  }
}
