import type { Leaper, TourKind } from "@knights-tour/core";
import { badInput, figure, TooExpensive } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { GraphOrBox, Question } from "../work/index.js";
import { builder } from "./builder.js";
import { CHOICE_TYPES } from "./choices.js";

export interface GraphQuestion extends Question {
  graph: GraphOrBox;
}

/** Those of the knight, away from the sides. */
const EDGES_A_CELL = 12;

/** GraphQL lets any of them be null. */
interface GraphFields {
  edges?: string[][] | null;
  vertices?: string[] | null;
  box?: number[] | null;
  leapers?: string[] | null;
  kind?: unknown;
  start?: string | null;
  end?: string | null;
  prefix?: string[] | null;
}

export const GraphInput = builder.inputRef<GraphFields>("GraphInput").implement({
  description:
    "An undirected graph or a box, and what is asked of the tour. Give `edges` or `box`.",
  fields: (t) => ({
    edges: t.field({
      type: t.listRef(t.listRef("ID")),
      description: 'The two vertices of each edge, such as `[["a", "b"], ["b", "c"]]`.',
    }),
    vertices: t.idList({
      description:
        "With `edges`: all the vertices, in the order of tours. By default, as they first appear.",
    }),
    box: t.intList({
      description:
        'Layers, rows and columns, such as `[4, 4, 4]`. Its vertices are named as `"0,2,1"`.',
    }),
    leapers: t.field({
      type: ["Leaper"],
      description: "With `box`: the piece. By default, the knight.",
    }),
    kind: t.field({ type: CHOICE_TYPES.kind, description: "Which tours. By default, any." }),
    start: t.id({ description: "The first vertex." }),
    end: t.id({ description: "The last vertex." }),
    prefix: t.idList({ description: "The first vertices." }),
  }),
});

/** `command` is the local command's puzzle, still without its verb. The core checks the rest. */
export function graphQuestionOf(input: GraphFields): GraphQuestion {
  const { edges, vertices, box, leapers, kind, start, end, prefix } = input;
  if (!edges === !box) throw badInput("a graph has `edges` or a `box`: give one of them");
  if (box ? vertices : leapers)
    throw badInput("`vertices` goes with `edges`, and `leapers` with `box`");
  const asked = {
    kind: (kind ?? "any") as TourKind,
    start: start ?? undefined,
    end: end ?? undefined,
    prefix: prefix ?? undefined,
  };
  if (!box) {
    const graph = { ...asked, edges: edges ?? [], vertices: vertices ?? undefined };
    // A file of JSON holds the kind and the pins too, so no name has to be quoted for a shell.
    return {
      graph,
      size: graph.edges.length + (vertices?.length ?? 0),
      command: "--graph input.json",
    };
  }
  const pins = Object.entries({ start, end, prefix: prefix?.join(" ") }).filter(
    ([, value]) => value,
  );
  const foreign = pins.find(([, value]) => !/^[\d, ]+$/.test(value as string));
  if (foreign)
    throw badInput(
      `\`${foreign[0]}\` names a box's cells by layer, row and column, such as "0,2,1"`,
    );
  const command = [
    box.join("x"),
    ...(leapers ?? []).map((piece) => `--leaper ${piece.replace(/\s/g, "")}`),
    ...(asked.kind === "any" ? [] : [`--${asked.kind}`]),
    ...pins.map(([name, value]) => `--${name} "${value}"`),
  ].join(" ");
  const cells = box.reduce((x, y) => x * y, 1);
  if (cells > LIMITS.boxCells) {
    const message = `the box has ${figure(cells)} cells, and the limit here is ${figure(LIMITS.boxCells)}`;
    throw new TooExpensive(message, {
      limit: "boxCells",
      maximum: LIMITS.boxCells,
      command: `knights-tour find ${command}`,
    });
  }
  const piece = { leapers: (leapers ?? undefined) as Leaper[] | undefined };
  return { graph: { ...asked, box: [box, piece] }, size: EDGES_A_CELL * cells, command };
}
