import type { Equivalence } from "@knights-tour/core";
import { hasCode } from "../errors.js";
import type { ListedTour, PageInput, Position, RequestBudget } from "../work/index.js";
import { formatCursor } from "./cursor.js";
import type { PuzzleQuestion } from "./puzzle.js";

export type Edge = ListedTour & { question: PuzzleQuestion };

export function cursorOf(edge: Edge): string {
  return formatCursor(edge.question.puzzle, edge.position);
}

/** Which tours a page holds. It is filled from one side, `past` or `from`, towards `until`. */
export interface Slice {
  size: number;
  upTo: Equivalence;
  /** Whether it is filled from its last tour to its first. */
  backwards: boolean;
  past?: Position;
  from?: string;
  until?: Position;
}

/** A page, whose tours are searched for when a field first needs them. */
export class Page {
  #met: Promise<Edge[]> | undefined;

  constructor(
    readonly question: PuzzleQuestion,
    readonly slice: Slice,
    readonly budget: RequestBudget,
  ) {}

  async edges(): Promise<Edge[]> {
    const met = await this.#fill();
    return this.slice.backwards ? met.toReversed() : met;
  }

  async cursorAt(index: number): Promise<string | undefined> {
    const edge = (await this.edges()).at(index);
    return edge && cursorOf(edge);
  }

  hasNext(): Promise<boolean> {
    return this.slice.backwards ? this.#hasBehind() : this.#hasAhead();
  }

  hasPrevious(): Promise<boolean> {
    return this.slice.backwards ? this.#hasAhead() : this.#hasBehind();
  }

  /** Its tours in the order in which it is filled. */
  #fill(): Promise<Edge[]> {
    const { size, past, from } = this.slice;
    this.#met ??= this.#search(size, { past, from }).then((tours) =>
      tours.map((listed) => ({ ...listed, question: this.question })),
    );
    return this.#met;
  }

  /** As Relay has it: whether more tours lie between the cursors than the page holds. */
  async #hasAhead(): Promise<boolean> {
    const { size, past, from, until, backwards } = this.slice;
    const met = await this.#fill();
    const last = met.at(-1);
    if (met.length < size) return false;
    // Tour 1 is the first of its class, so every list has it.
    if (last && backwards && !until) return last.number !== "1";
    return this.#mayHaveTour(last ? { past: last.position } : { past, from });
  }

  async #hasBehind(): Promise<boolean> {
    const { past, from = "1" } = this.slice;
    if (past) return true;
    return from !== "1" && ((await this.#fill()).length > 0 || this.#mayHaveTour({}));
  }

  async #mayHaveTour(start: Start): Promise<boolean> {
    try {
      return (await this.#search(1, start)).length > 0;
    } catch (error) {
      if (hasCode(error, "TOO_EXPENSIVE", "BUSY")) return true;
      throw error;
    }
  }

  /** It leaves out the tour at `until` and those beyond it. */
  async #search(size: number, start: Start): Promise<ListedTour[]> {
    if (size === 0) return [];
    const { question, budget } = this;
    const { upTo, backwards, until } = this.slice;
    budget.require("jobBytes", size * question.size, question.command);
    const tours = await budget.ask(question, "page", { size, upTo, backwards, ...start });
    if (!until) return tours;
    const bound = BigInt(until.number);
    return tours.filter(({ number }) =>
      backwards ? BigInt(number) > bound : BigInt(number) < bound,
    );
  }
}

type Start = Pick<PageInput, "past" | "from">;
