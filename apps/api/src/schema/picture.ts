import type { SvgOptions } from "@knights-tour/core";
import type { InputShapeFromFields } from "@pothos/core";
import { builder } from "./builder.js";
import { ClueInput } from "./puzzle.js";
import { PuzzleType } from "./puzzle-type.js";
import { TourType } from "./tour.js";

const Ink = builder.enumType("Ink", {
  description: "The colours of a picture.",
  values: {
    COLOUR: { value: "colour", description: "The path changes colour from first step to last." },
    BLACK: { value: "black", description: "Black and white alone, for print." },
  } as const,
});

const MarkKind = builder.enumType("MarkKind", {
  description: "How a square is marked. Each differs in shape as well as in colour.",
  values: {
    RING: { value: "ring", description: "A ring round what the square shows." },
    FAULT: { value: "fault", description: "A heavier ring." },
    GOOD: { value: "good", description: "A disc that covers the square." },
    MAYBE: { value: "maybe", description: "A dashed disc." },
    BAD: { value: "bad", description: "A small disc." },
  } as const,
});

const MarkInput = builder.inputType("MarkInput", {
  description: "A mark on a square of a picture.",
  fields: (t) => ({
    square: t.field({ type: "SquareRef", required: true, description: "The square." }),
    kind: t.field({ type: MarkKind, defaultValue: "ring", description: "How it looks." }),
    text: t.string({ description: "A few characters to write in it." }),
  }),
});

const DRAWING = builder.args((t) => ({
  numbers: t.boolean({
    description: "Whether to number the steps. By default, on boards of up to 900 squares.",
  }),
  coordinates: t.boolean({ description: "Whether to write files and ranks along the edges." }),
  ink: t.field({ type: Ink, description: "By default, `COLOUR`." }),
  marks: t.field({ type: [MarkInput], description: "Squares to mark." }),
  title: t.string({ description: "The picture's accessible name. By default, what it shows." }),
}));

function optionsOf(args: InputShapeFromFields<typeof DRAWING>): SvgOptions {
  return {
    numbers: args.numbers ?? undefined,
    coordinates: args.coordinates ?? undefined,
    ink: args.ink ?? undefined,
    marks: args.marks?.map(({ square, kind, text }) => ({
      square,
      kind: kind ?? undefined,
      text: text ?? undefined,
    })),
    title: args.title ?? undefined,
  };
}

builder.objectField(TourType, "svg", (t) =>
  t.string({
    description: "The tour as an SVG picture that stands alone.",
    args: DRAWING,
    resolve: ({ question, tour }, args, { budget }) =>
      budget.run(question, "renderSvg", tour, optionsOf(args)),
  }),
);

builder.objectField(PuzzleType, "svg", (t) =>
  t.string({
    nullable: true,
    description: "The board with its clues and its prefix played, as an SVG picture.",
    args: {
      ...DRAWING,
      filled: t.arg({ type: [ClueInput], description: "Steps that were played in any order." }),
    },
    resolve: ({ question, puzzle }, args, { budget }) =>
      budget.run(question, "renderSvg", puzzle, {
        filled: args.filled ?? undefined,
        ...optionsOf(args),
      }),
  }),
);
