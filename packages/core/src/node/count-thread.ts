/** The program of the thread that leads a count, so that the caller's own thread stays free. */
import { parentPort, workerData } from "node:worker_threads";
import type { Budget, Progress } from "../budget.js";
import { countByStart, countUpTo, type Equivalence } from "../count/index.js";
import { TourError } from "../error.js";
import { type Puzzle, toProblem } from "../puzzle.js";
import { withThreads } from "./thread-crew.js";

export interface Request {
  puzzle: Puzzle;
  question: { upTo: Equivalence } | "by-start";
  budget?: Budget;
  threads?: number;
}

export type Reply =
  { progress: Progress } | { answer: unknown } | Pick<TourError, "code" | "message" | "spent">;

const { puzzle, question, budget, threads }: Request = workerData;
const reply = (message: Reply): void => parentPort?.postMessage(message);
const onProgress = (progress: Progress): void => reply({ progress });

try {
  const problem = toProblem(puzzle);
  const answer = withThreads({ budget, threads, onProgress }, (shop) =>
    question === "by-start" ? countByStart(problem, shop) : countUpTo(problem, question.upTo, shop),
  );
  reply({ answer });
} catch (error) {
  // An error loses its class and its code on the way between threads.
  if (error instanceof TourError) reply({ ...error, message: error.message });
  else throw error;
}
