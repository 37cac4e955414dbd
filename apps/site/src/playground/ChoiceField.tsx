import { PUZZLE_FIELDS } from "@knights-tour/core";
import type { VNode } from "preact";
import { type CHOICE_FIELDS, choiceOf } from "../choice-fields";
import { Segments } from "../Segments";
import { Select } from "../Select";
import { setup } from "./state";

/** The form's own words for some fields. Any other is a list of its values as the core has them. */
const WORDS: Record<string, Record<string, string> | undefined> = {
  wrap: { "": "Flat", cylinder: "Cylinder", torus: "Torus" },
  kind: { "": "Any", closed: "Closed", open: "Open" },
  symmetry: {
    "": "not required",
    "turn-180": "half turn",
    "turn-90": "quarter turn",
    "mirror-left-right": "mirror, left to right",
    "mirror-top-bottom": "mirror, top to bottom",
    "mirror-diagonal": "mirror, diagonal ╲",
    "mirror-antidiagonal": "mirror, diagonal ╱",
  },
};
const NOTES: Record<string, string | undefined> = {
  cylinder: "The dashed edges are joined: a move that leaves at the left comes back at the right.",
  torus: "The dashed edges are joined, left to right and top to bottom.",
};

interface Props {
  name: (typeof CHOICE_FIELDS)[number];
  onChange(value: string): void;
}

/** The control for a field that takes one of a few words. */
export function ChoiceField({ name, onChange }: Props): VNode {
  const { label, choices: meanings = {} } = PUZZLE_FIELDS[name];
  const values = Object.fromEntries(Object.keys(meanings).map((value) => [value, value]));
  const choices = WORDS[name] ?? { "": "not required", ...values };
  // A quarter turn either way keeps the same tours, so the form has one choice for both.
  const value = choiceOf(setup.value, name).replace("turn-270", "turn-90");
  const note = WORDS[name] ? NOTES[value] : meanings[value];
  return (
    <>
      {Object.keys(choices).length <= 3 ? (
        <Segments {...{ label, choices, value, onChange }} />
      ) : (
        <div class="choice">
          <label class="label" for={name}>
            {label}
          </label>
          <Select id={name} {...{ name, choices, value, onChange }} />
        </div>
      )}
      {note && <p class="note">{note}</p>}
    </>
  );
}
