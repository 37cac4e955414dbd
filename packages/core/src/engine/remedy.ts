import { formatBytes } from "./wording.js";

/**
 * One change that may let a failed call succeed. It is data, so that each surface can word it in
 * its own terms: `{ action: "raise", name: "budget.seconds" }` is `--timeout` on the command line.
 */
export interface Remedy {
  /** `use` is for another function, and the others for an option or a field of the puzzle. */
  action: "raise" | "lower" | "change" | "set" | "use";
  /** The library's name for it, such as `"budget.bytes"`, `"kind"` or `"findTour"`. */
  name: string;
  /** The value that it should have. For a part of the budget, this is an estimate. */
  value?: string | number | boolean;
}

/** What went wrong, followed by what to change as one surface words it. */
export function withRemedies(summary: string, remedies: readonly string[]): string {
  return remedies.length === 0 ? summary : `${summary}: ${remedies.join(", or ")}`;
}

/** A remedy in the library's words, or with another surface's name for what is to change. */
export function wordRemedy(remedy: Remedy, name = remedy.name): string {
  const { action, value } = remedy;
  if (value === undefined) return `${action} ${name}`;
  const isBytes = remedy.name === "budget.bytes";
  return `${action} ${name} to ${isBytes ? `about ${formatBytes(Number(value))}` : JSON.stringify(value)}`;
}
