/** A figure as it appears in a message: 1,728. */
export function figure(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A figure with its noun: 1 tour, 1,728 tours. */
export function counted(value: number | bigint, noun: string): string {
  return `${figure(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;
}
