/** The fields of a puzzle that take one of a few words. Form, address and exports all read this. */
import type { Puzzle } from "@knights-tour/core";

interface ChoiceField {
  /** The fields stand in an address in the order of this table, so a new one goes last. */
  name: keyof Puzzle;
  label: string;
  /** The first version of the address that holds it. */
  version: number;
  control: "segments" | "select";
  /** The form's words for each value. The empty value leaves the field out of the puzzle. */
  choices: Record<string, string>;
  /** Values that mean the same as one of the choices. */
  synonyms?: Record<string, string>;
  /** What the form explains while a value is chosen. */
  notes?: Record<string, string>;
}

export const CHOICE_FIELDS: readonly ChoiceField[] = [
  {
    name: "wrap",
    label: "Joined edges",
    version: 2,
    control: "segments",
    choices: { "": "Flat", cylinder: "Cylinder", torus: "Torus" },
    notes: {
      cylinder:
        "The dashed edges are joined: a move that leaves at the left comes back at the right.",
      torus: "The dashed edges are joined, left to right and top to bottom.",
    },
  },
  {
    name: "kind",
    label: "Kind of tour",
    version: 1,
    control: "segments",
    choices: { "": "Any", closed: "Closed", open: "Open" },
    synonyms: { any: "" },
  },
  {
    name: "symmetry",
    label: "Symmetry",
    version: 2,
    control: "select",
    choices: {
      "": "not required",
      "turn-180": "half turn",
      "turn-90": "quarter turn",
      "mirror-left-right": "mirror, left to right",
      "mirror-top-bottom": "mirror, top to bottom",
      "mirror-diagonal": "mirror, diagonal ╲",
      "mirror-antidiagonal": "mirror, diagonal ╱",
    },
    // A quarter turn either way keeps the same tours.
    synonyms: { "turn-270": "turn-90" },
  },
];

/** The choice that a puzzle has made in a field. */
export function choiceOf(puzzle: Puzzle, { name, synonyms }: ChoiceField): string {
  const value = String(puzzle[name] ?? "");
  return synonyms?.[value] ?? value;
}
