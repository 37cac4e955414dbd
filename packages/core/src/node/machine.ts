import { totalmem } from "node:os";

/** The default memory budget: half of the machine's memory, or of its container's. */
export function machineBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || totalmem()) / 2;
}
