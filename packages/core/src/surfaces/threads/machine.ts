import { readFileSync } from "node:fs";
import { totalmem } from "node:os";

/** The default memory budget: half of the machine's memory, its container's or its address space. */
export function machineBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || totalmem(), addressSpaceLeft()) / 2;
}

/**
 * What `ulimit -v`, or a batch system, leaves of the address space. V8 ends the whole process when
 * it cannot reserve some, so that has to be known beforehand. Only Linux says.
 */
export function addressSpaceLeft(): number {
  const figureIn = (file: string, line: RegExp): number =>
    Number(line.exec(readFileSync(`/proc/self/${file}`, "utf8"))?.[1] ?? Infinity);
  try {
    const limit = figureIn("limits", /^Max address space +(\d+)/m);
    return limit === Infinity
      ? limit
      : Math.max(0, limit - 1024 * figureIn("status", /^VmSize:\s+(\d+)/m));
  } catch {
    return Infinity;
  }
}

/** A thread reserves hundreds of megabytes for compiled code, unless it is told that less will do. */
export const THREAD_OPTIONS = {
  // Flags such as --input-type suit the caller's program, and would stop ours from loading.
  execArgv: [],
  resourceLimits: { codeRangeSizeMb: 32 },
};
