import type { Equivalence } from "@knights-tour/core";
import { builder } from "./builder.js";

export const EquivalenceType = builder.enumType("Equivalence", {
  description: "Which tours a count or a list takes to be the same.",
  values: {
    NONE: { value: "none", description: "None: every tour stands alone." },
    REVERSAL: { value: "reversal", description: "A tour and its reverse." },
    SYMMETRY: {
      value: "symmetry",
      description: "A tour, its reverse, and their images under the board's turns and mirrors.",
    },
  } as const,
});

/** The argument `upTo`, as one field describes it. */
export function upToArg(description: string) {
  const options = { type: EquivalenceType, defaultValue: "none", description } as const;
  return builder.args((t) => ({ upTo: t.field(options) })).upTo;
}

/** The command line's flag for it. */
export function upToFlag(upTo: Equivalence): string {
  return upTo === "none" ? "" : ` --up-to ${upTo}`;
}
