/** A figure as it appears in a message: 1,728. */
export function figure(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A figure with its noun: 1 tour, 1,728 tours. */
export function counted(value: number | bigint, noun: string): string {
  return `${figure(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;
}

/** A length of time as it appears in a message: 40 s, 3 min, 2.5 h, 12 days. */
export function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  const hours = seconds / 3600;
  return hours < 100 ? `${hours.toFixed(1)} h` : `${figure(Math.round(hours / 24))} days`;
}

export const BYTE_UNITS = ["B", "kB", "MB", "GB", "TB"];

/** An amount of memory as it appears in a message: 1.5 GB. */
export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), BYTE_UNITS.length - 1);
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${BYTE_UNITS[power]}`;
}
