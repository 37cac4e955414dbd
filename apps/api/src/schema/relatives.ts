import type { Transform } from "@knights-tour/core";
import { builder } from "./builder.js";
import { CHOICE_TYPES, TransformType } from "./choices.js";
import { type AnsweringTour, TourType } from "./tour.js";

const Relative = builder
  .objectRef<AnsweringTour & { transform: Transform; reversed: boolean }>("Relative")
  .implement({
    description: "A tour turned or mirrored, and then perhaps walked backwards.",
    fields: (t) => ({
      transform: t.expose("transform", { type: TransformType, description: "The turn or mirror." }),
      reversed: t.exposeBoolean("reversed", { description: "Whether it is walked backwards." }),
      tour: t.field({
        type: TourType,
        description: "The result. It may break the puzzle's clues, and its `number` is then null.",
        resolve: (relative) => relative,
      }),
    }),
  });

builder.objectFields(TourType, (t) => ({
  symmetries: t.field({
    type: [CHOICE_TYPES.symmetry],
    nullable: true,
    description: "The turns and mirrors that leave its drawing as it is. Most tours have none.",
    resolve: ({ question, tour }, _, { budget }) => budget.run(question, "symmetriesOf", tour),
  }),
  shape: t.field({
    type: TourType,
    nullable: true,
    description:
      "The relative that is listed first, which stands for them all. Where the puzzle is `CLOSED`, relatives are first restarted on the board's first square. It may break the puzzle's clues, and its `number` is then null. An error on a board that wraps.",
    async resolve({ question, tour }, _, { budget }) {
      const cycle = question.puzzle.includes("--closed");
      return { question, tour: await budget.run(question, "shapeOf", tour, { cycle }) };
    },
  }),
  relatives: t.field({
    type: [Relative],
    nullable: true,
    description:
      "The tour under each turn and mirror of its board, forwards and then reversed. The tour itself comes first, and a symmetric one comes more than once.",
    async resolve({ question, tour }, _, { budget }) {
      const relatives = await budget.run(question, "relativesOf", tour);
      return relatives.map((relative) => ({ ...relative, question }));
    },
  }),
}));
