import type { WorkOptions } from "../../engine/budget.js";
import * as core from "../../index.js";
import { answer, type Functions } from "./answer.js";
import type { WorkerReply, WorkerRequest } from "./messages.js";

/** All that the package's own worker can be asked. */
export const FUNCTIONS = { ...core };

/**
 * Calls one of the main entry's functions, or one of `more`, and gives the answer or the error as
 * data that can be posted: for a pool or a transport of your own. `work` is added to the options
 * of a function that can take long.
 *
 * @example
 * const request = { name: "countTours", args: [{ rows: 5 }] };
 * await answerRequest(request, { budget: { seconds: 60 } }); // { answer: 1728n }
 */
export function answerRequest(
  request: WorkerRequest,
  work: WorkOptions = {},
  more: Functions = {},
): Promise<WorkerReply> {
  const isOwn = Object.keys(more ?? {}).includes(request?.name);
  return answer(isOwn ? more : FUNCTIONS, request, work);
}
