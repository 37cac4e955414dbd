import type { TourError } from "../../engine/error.js";

export const EXIT = { no: 1, badInput: 2, gaveUp: 3, ourFault: 70 } as const;

export function exitStatusOf({ code }: TourError): number {
  return code === "BUDGET_SPENT" || code === "PAST_LIMIT" ? EXIT.gaveUp : EXIT.badInput;
}

/** One line on standard error. */
export function complain(message: string): void {
  process.stderr.write(`knights-tour: ${message.trim().replaceAll("\n", " ")}\n`);
}
