// A page of a graph's tours. A cursor is `g1.` and then the tour's names, as JSON in base64url: the
// search resumes from that tour, which the core checks first. The form is permanent.
import type { GraphCountOptions, GraphTour } from "@knights-tour/core/graph";
import { badInput, hasCode } from "../errors.js";
import type { GraphOrBox, Question, RequestBudget } from "../work/index.js";
import type { PagePlace } from "./connection.js";

export interface GraphQuestion extends Question {
  graph: GraphOrBox;
}

export function formatGraphCursor({ path }: GraphTour): string {
  return `g1.${Buffer.from(JSON.stringify(path)).toString("base64url")}`;
}

export function parseGraphCursor(cursor: string): GraphTour["path"] {
  try {
    const path = JSON.parse(Buffer.from(cursor.slice(3), "base64url").toString());
    if (Array.isArray(path) && formatGraphCursor({ path, closed: false }) === cursor) return path;
  } catch {
    // The error below serves for any kind of damage.
  }
  throw badInput(
    "the cursor in `after` is damaged: pass a cursor unchanged, with the graph that gave it",
  );
}

/** Its tours are searched for when a field first needs them. */
export class GraphPage implements PagePlace {
  #tours: Promise<GraphTour[]> | undefined;

  constructor(
    readonly question: GraphQuestion,
    readonly slice: { size: number; after?: GraphTour["path"]; upTo: GraphCountOptions["upTo"] },
    readonly budget: RequestBudget,
  ) {}

  tours(): Promise<GraphTour[]> {
    this.#tours ??= this.#search(this.slice.size, this.slice.after);
    return this.#tours;
  }

  async cursorAt(index: number): Promise<string | undefined> {
    const tour = (await this.tours()).at(index);
    return tour && formatGraphCursor(tour);
  }

  async hasNext(): Promise<boolean> {
    const tours = await this.tours();
    if (tours.length < this.slice.size) return false;
    try {
      return (await this.#search(1, tours.at(-1)?.path ?? this.slice.after)).length > 0;
    } catch (error) {
      if (hasCode(error, "TOO_EXPENSIVE", "BUSY")) return true;
      throw error;
    }
  }

  async hasPrevious(): Promise<boolean> {
    return this.slice.after !== undefined;
  }

  async #search(size: number, after?: GraphTour["path"]): Promise<GraphTour[]> {
    const { question, slice, budget } = this;
    if (size === 0) return [];
    return budget.run(question, "listGraph", question.graph, size, { after, upTo: slice.upTo });
  }
}
