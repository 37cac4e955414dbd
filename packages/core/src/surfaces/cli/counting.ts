import type { Command } from "commander";
import { asMeasured, type Cost, type CountContext } from "../../engine/count/index.js";
import { duration, figure, formatBytes } from "../../engine/wording.js";
import { openThreads } from "../threads/index.js";
import { type BudgetFlags, budgetOf } from "./budget-flags.js";
import { complain } from "./exit.js";
import { wholeNumber } from "./numbers.js";
import { clearProgressBar, showProgressBar } from "./progress-bar.js";

export interface CountingFlags extends BudgetFlags {
  threads?: number;
}

/** A count that is expected to take this long says so. */
const LONG_SECONDS = 15;

export function addThreadsFlag(command: Command): Command {
  return command.option("--threads <n>", "for long counts (default: one a core)", wholeNumber(1));
}

/** A line on standard error, in the middle of a count. */
export function remark(message: string): void {
  clearProgressBar();
  complain(message);
}

/**
 * Threads and a progress bar, until `end`. Counts block this thread and no signal handler is set,
 * so Ctrl-C ends the process at once.
 */
export function beginCounting(flags: CountingFlags): { context: CountContext; end(): void } {
  const options = { threads: flags.threads, budget: budgetOf(flags), onProgress: showProgressBar };
  const { context, close } = openThreads(options, remark);
  let expected = LONG_SECONDS / 2;
  const onEstimate = (cost: Cost): void => {
    const { seconds, bytes, shards } = asMeasured(cost, context);
    // Later parts of the work are mentioned only if they change the outlook.
    if (seconds < 2 * expected) return;
    expected = seconds;
    const pieces = shards > 1 ? `, in about ${figure(shards)} shards` : "";
    remark(`expect about ${duration(seconds)} and ${formatBytes(bytes)}${pieces}`);
  };
  const end = (): void => {
    clearProgressBar();
    void close();
  };
  return { context: { ...context, onEstimate }, end };
}

export function counting<T>(flags: CountingFlags, task: (context: CountContext) => T): T {
  const { context, end } = beginCounting(flags);
  try {
    return task(context);
  } finally {
    end();
  }
}
