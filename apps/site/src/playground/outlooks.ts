import type { Mark } from "@knights-tour/core";
import type { AbortOptions, Connection } from "@knights-tour/core/worker";
import { counted } from "../wording";
import { isTooLarge } from "./limits";
import { puzzleOf, type Setup } from "./setup";

/** How many tours go on through a square. Where they cannot be counted, whether any does. */
export type Outlook = bigint | "some" | "unknown";

const FIND = { seconds: 1 };
const COUNT = { seconds: 3, bytes: 300e6 };

/** A quick outlook for each next cell, and then a count for each for as long as counts are quick. */
export async function* outlooks(
  solver: Pick<Connection, "findTour" | "countTours">,
  { setup, steps, next }: { setup: Setup; steps: number[]; next: number[] },
  options: AbortOptions = {},
): AsyncGenerator<[cell: number, outlook: Outlook]> {
  const through = (cell: number) => puzzleOf(setup, [...steps, cell]);
  const open: number[] = [];
  for (const cell of next) {
    const { status } = await solver.findTour(through(cell), { ...options, budget: FIND });
    if (status !== "impossible") open.push(cell);
    yield [cell, ({ found: "some", impossible: 0n, "gave-up": "unknown" } as const)[status]];
  }
  try {
    for (const cell of open) {
      yield [cell, await solver.countTours(through(cell), { ...options, budget: COUNT })];
    }
  } catch (error) {
    if (!isTooLarge(error)) throw error;
  }
}

export function outlookMark(outlook: Outlook | undefined): Pick<Mark, "kind" | "text"> {
  if (outlook === undefined) return { kind: "maybe" };
  if (outlook === "unknown") return { kind: "maybe", text: "?" };
  if (outlook === "some") return { kind: "good", text: "yes" };
  const notation = outlook < 10_000n ? "standard" : outlook < 10n ** 15n ? "compact" : "scientific";
  const text = outlook.toLocaleString("en", {
    notation,
    useGrouping: false,
    maximumFractionDigits: 0,
  });
  return { kind: outlook > 0n ? "good" : "bad", text };
}

export function outlookText(outlook: Outlook | undefined): string {
  if (outlook === undefined) return "";
  if (outlook === "unknown") return "not known";
  if (outlook === "some") return "has a tour";
  return outlook === 0n ? "no tour" : counted(outlook, "tour");
}
