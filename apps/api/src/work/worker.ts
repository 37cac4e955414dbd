// The program of a worker process.
import { type Budget, type FindResult, TourError } from "@knights-tour/core";
import { answerRequest, type WorkerReply } from "@knights-tour/core/worker";
import { LIMITS } from "../limits.js";
import { encode, formatCall, parseCall } from "./call.js";
import { graphFunctions } from "./graph.js";
import { page } from "./page.js";

export interface Task {
  call: string;
  budget: Budget;
}

/** An answer, the core's error, or the part of the budget that ran out. */
export type CallResult =
  | { encoded: string }
  | Extract<WorkerReply, { error: unknown }>
  | { spent: keyof Budget | "jobBytes" };

const server = process.ppid;

/** A call blocks the event loop, so it has to look for itself whether the server was killed. */
function onProgress(): void {
  if (process.ppid !== server) process.exit();
}

/** An answer that a larger budget might change is a failure here: it is tried again, and never cached. */
async function run({ call, budget }: Task): Promise<CallResult> {
  const deadline = performance.now() + 1000 * (budget.seconds ?? Number.POSITIVE_INFINITY);
  let request: ReturnType<typeof parseCall>;
  try {
    request = parseCall(call);
  } catch (error) {
    if (error instanceof TourError) return { error: error.toJSON() };
    throw error;
  }
  const work = { budget, onProgress };
  const reply = await answerRequest(request, work, {
    page: page.bind(null, work),
    ...graphFunctions(work),
  });
  // Short of time it keeps more clues, and the same seed would then give different puzzles.
  if (request.name === "makePuzzle" && performance.now() > deadline) return { spent: "seconds" };
  const failure = "error" in reply ? reply.error : reasonIn(reply.answer);
  // Where no part is named, the machine itself has refused memory.
  if (failure?.code === "BUDGET_SPENT") return { spent: failure.spent ?? "bytes" };
  if ("error" in reply) return reply;
  const encoded = encode(reply.answer ?? null);
  return encoded.length > LIMITS.jobBytes ? { spent: "jobBytes" } : { encoded };
}

/** Why a search found no tour, if the answer is that of a search or a verdict that has one. */
function reasonIn(answer: unknown) {
  const result = ((answer as { finish?: unknown })?.finish ?? answer) as FindResult | undefined;
  return result?.status === "gave-up" ? result.reason : undefined;
}

// A terminal or a service manager signals the whole group, and running requests must still finish.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
// A fault of ours is left to end the process, and the server logs it.
process.on("message", async (task: Task) => process.send?.(await run(task), () => {}));

// When cold, the code could spend a slice on a cheap call.
await run({ call: formatCall("tourAt", [1], "5x5"), budget: {} });
process.send?.("ready", () => {});
