/** Shares out a machine's cores and memory for counts that block the thread they are called on. */
import { availableParallelism } from "node:os";
import { Meter, type WorkOptions } from "../../engine/budget.js";
import { type CountContext, countContext } from "../../engine/count/index.js";
import { quote, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { addressSpaceLeft, machineBytes } from "./machine.js";
import { ThreadExecutor } from "./thread-executor.js";

/** The memory that Node takes, and each helper; and the address space that each thread reserves. */
const RUNTIME_BYTES = 80e6;
const HELPER_BYTES = 20e6;
const THREAD_ADDRESS_BYTES = 250e6;
/** Helpers take at most this share of the budget. */
const HELPERS_SHARE = 1 / 8;

export interface Threads {
  readonly context: CountContext;
  close(): Promise<void>;
}

/** Fewer threads are used than asked for, if more would not fit the memory. */
export function openThreads(
  { threads, budget, onProgress }: WorkOptions & { threads?: number },
  warn: (message: string) => void,
): Threads {
  const asked = threads ?? Math.min(availableParallelism(), LIMITS.threads);
  if (!Number.isInteger(asked) || asked < 1 || asked > LIMITS.threads) {
    throw new TourError("BAD_OPTION", `use 1 to ${LIMITS.threads} threads, not ${quote(asked)}`);
  }
  const meter = new Meter({
    budget: { ...budget, bytes: budget?.bytes ?? machineBytes() },
    onProgress,
  });
  const { bytes } = meter.budget;
  const space = addressSpaceLeft();
  const helpers = Math.floor(
    Math.min(asked - 1, (HELPERS_SHARE * bytes) / HELPER_BYTES, space / 3 / THREAD_ADDRESS_BYTES),
  );
  // A budget that is too small to hold Node itself is for the count alone.
  const runtimeBytes = Math.min(RUNTIME_BYTES, Math.max(0, bytes - RUNTIME_BYTES) / 2);
  const otherBytes = runtimeBytes + helpers * HELPER_BYTES;
  const usable = Math.max(space / 2, space - (helpers + 1) * THREAD_ADDRESS_BYTES);
  const executor = new ThreadExecutor(1 + helpers, warn);
  const memory = { kernelBytes: Math.min(bytes - otherBytes, usable), otherBytes };
  return { context: countContext(meter, executor, memory), close: () => executor.close() };
}
