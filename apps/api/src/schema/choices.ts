// The enums: one for each field of a puzzle that is a choice, with the values in capitals.
import { PUZZLE_FIELDS, type PuzzleField } from "@knights-tour/core";
import { builder } from "./builder.js";

function enumOf(name: string, { description, choices = {} }: Partial<PuzzleField>) {
  const values = Object.entries(choices).map(([value, description]) => [
    value.toUpperCase().replaceAll("-", "_"),
    { value, description },
  ]);
  return builder.enumType(name, {
    description,
    values: Object.fromEntries(values) as Record<string, { value: string }>,
  });
}

/** By the name of the field. */
export const CHOICE_TYPES = Object.fromEntries(
  Object.entries(PUZZLE_FIELDS)
    .filter(([, { type }]) => type === "choice")
    .map(([name, field]) => {
      const typeName = name === "kind" ? "TourKind" : name[0].toUpperCase() + name.slice(1);
      return [name, enumOf(typeName, field)];
    }),
);

export const TransformType = enumOf("Transform", {
  description: "A turn or mirror of the board, or neither.",
  choices: { identity: "The board as it is.", ...PUZZLE_FIELDS.symmetry.choices },
});
