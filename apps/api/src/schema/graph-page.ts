// A page of a graph's tours. A cursor is `g1.` and then the tour's names, as JSON in base64url: the
// search resumes from that tour, which the core checks first. The form is permanent.
import { isDeepStrictEqual } from "node:util";
import type { GraphListOptions, GraphTour } from "@knights-tour/core/graph";
import { badInput } from "../errors.js";
import type { GraphQuestion } from "./graph-input.js";
import { Page } from "./page.js";

type Path = GraphTour["path"];

function formatGraphCursor(path: Path): string {
  return `g1.${Buffer.from(JSON.stringify(path)).toString("base64url")}`;
}

/** `argument` names it in the error. */
export function parseGraphCursor(cursor: string, argument: string): Path {
  try {
    const path = JSON.parse(Buffer.from(cursor.slice(3), "base64url").toString());
    if (Array.isArray(path) && formatGraphCursor(path) === cursor) return path;
  } catch {
    // The error below serves for any kind of damage.
  }
  throw badInput(
    `the cursor in \`${argument}\` is damaged: pass a cursor unchanged, with the graph that gave it`,
  );
}

export class GraphPage extends Page<GraphQuestion, GraphTour, Path> {
  cursorOf({ path }: GraphTour): string {
    return formatGraphCursor(path);
  }

  /** As in Relay's algorithm, an `until` that the search never meets bounds nothing. */
  protected async search(size: number, last?: GraphTour): Promise<GraphTour[]> {
    const { question, budget } = this;
    const { upTo, backwards, past, until } = this.slice;
    const options = { upTo, backwards, after: last?.path ?? past } as GraphListOptions;
    const tours = await budget.run(question, "listGraph", question.graph, size, options);
    const end = tours.findIndex(({ path }) => isDeepStrictEqual(path, until));
    return end < 0 ? tours : tours.slice(0, end);
  }
}
