import { readFileSync } from "node:fs";
import { totalmem } from "node:os";
import { posix } from "node:path";

/**
 * The default memory budget of a count in Node: half of the machine's memory, of its cgroup's limit
 * or of the address space that is left, whichever is least.
 *
 * @example
 * machineBytes() > 0; // true
 */
export function machineBytes(): number {
  return Math.min(totalmem(), cgroupBytes(), addressSpaceLeft()) / 2;
}

/**
 * The lowest memory limit of this process's cgroup and those above it. `process.constrainedMemory`
 * reads the first alone, while Slurm and systemd set the limit further up.
 */
export function cgroupBytes(read: (path: string) => string = textOrNothing): number {
  const groups = read("/proc/self/cgroup");
  const limitsOf = (line: RegExp, mount: string, file: string): number[] => {
    const names = (line.exec(groups)?.[1] ?? "").split("/");
    // A file that is missing, or that says "max", sets no limit.
    return names.map(
      (_, i) => Number(read(posix.join(mount, ...names.slice(0, i + 1), file))) || Infinity,
    );
  };
  const [version1, version2] = [/^\d+:[^:]*\bmemory\b[^:]*:(.*)$/m, /^0::(.*)$/m];
  return Math.min(
    ...limitsOf(version1, "/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
    ...limitsOf(version1, "/sys/fs/cgroup/memory", "memory.soft_limit_in_bytes"),
    ...limitsOf(version2, "/sys/fs/cgroup", "memory.max"),
    ...limitsOf(version2, "/sys/fs/cgroup", "memory.high"),
  );
}

/**
 * What `ulimit -v`, or a batch system, leaves of the address space. V8 ends the whole process when
 * it cannot reserve some, so that has to be known beforehand. Only Linux says.
 */
export function addressSpaceLeft(): number {
  const limit = /^Max address space +(\d+)/m.exec(textOrNothing("/proc/self/limits"))?.[1];
  if (limit === undefined) return Infinity;
  const usedKb = /^VmSize:\s+(\d+)/m.exec(textOrNothing("/proc/self/status"))?.[1] ?? 0;
  return Math.max(0, Number(limit) - 1024 * Number(usedKb));
}

function textOrNothing(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** A thread reserves hundreds of megabytes for compiled code, unless it is told that less will do. */
export const THREAD_OPTIONS = {
  // Flags such as --input-type suit the caller's program, and would stop ours from loading.
  execArgv: [],
  resourceLimits: { codeRangeSizeMb: 32 },
};
