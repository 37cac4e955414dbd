// The program of a worker process.
import { type Budget, TourError, type WorkOptions } from "@knights-tour/core";
import { LIMITS } from "../limits.js";
import { type CallName, calls } from "./calls.js";

export interface Task {
  /** The JSON of a call's name and input. It is also the call's key in the cache. */
  call: string;
  budget: Budget;
}

/** An error loses its class and its code between processes, so a refusal travels as a value. */
export type Outcome =
  | { json: string }
  | { spent: keyof Budget | "jobBytes" }
  | Pick<TourError, "code" | "summary" | "remedies">;

const server = process.ppid;

/** A call blocks the event loop, so it has to look for itself whether the server was killed. */
function onProgress(): void {
  if (process.ppid !== server) process.exit();
}

/** A fault of ours is left to end the process, and the server logs it. */
function run({ call, budget }: Task): Outcome {
  const [name, input] = JSON.parse(call) as [CallName, unknown];
  const answer = calls[name] as (input: unknown, work: WorkOptions) => unknown;
  try {
    const json = JSON.stringify(answer(input, { budget, onProgress }));
    return json.length > LIMITS.jobBytes ? { spent: "jobBytes" } : { json };
  } catch (error) {
    if (!(error instanceof TourError)) throw error;
    // Where no part is named, the machine itself has refused memory.
    const { code, summary, remedies, spent = "bytes" } = error;
    return code === "BUDGET_SPENT" ? { spent } : { code, summary, remedies };
  }
}

// A terminal or a service manager signals the whole group, and running requests must still finish.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("message", (task: Task) => process.send?.(run(task), () => {}));

// When cold, the code could spend a slice on a cheap call.
calls.tourAt({ puzzle: "5x5", number: "1" }, {});
process.send?.("ready", () => {});
