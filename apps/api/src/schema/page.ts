import type { Equivalence } from "@knights-tour/core";
import { hasCode } from "../errors.js";
import type { Question, RequestBudget } from "../work/index.js";

/** Which tours a page holds. It is filled from one side, `past`, towards `until`. */
export interface Slice<Cursor> {
  size: number;
  upTo: Equivalence;
  /** Whether it is filled from its last tour to its first. */
  backwards: boolean;
  past?: Cursor;
  until?: Cursor;
}

/** A page of a board's tours or of a graph's, which are searched for when a field first needs them. */
export abstract class Page<Asked extends Question = Question, Item = unknown, Cursor = unknown> {
  #met: Promise<Item[]> | undefined;

  constructor(
    readonly question: Asked,
    readonly slice: Slice<Cursor>,
    readonly budget: RequestBudget,
  ) {}

  abstract cursorOf(item: Item): string;

  /**
   * Up to `size` tours, which is 1 or more, from just past `last` or else from the page's own start.
   * It leaves out the tour at `until` and those beyond it.
   */
  protected abstract search(size: number, last?: Item): Promise<Item[]>;

  async items(): Promise<Item[]> {
    const met = await this.#fill();
    return this.slice.backwards ? met.toReversed() : met;
  }

  hasNext(): Promise<boolean> {
    return this.slice.backwards ? this.hasBehind() : this.#hasAhead();
  }

  hasPrevious(): Promise<boolean> {
    return this.slice.backwards ? this.#hasAhead() : this.hasBehind();
  }

  /** Whether there are tours on the side from which the page is filled. */
  protected async hasBehind(): Promise<boolean> {
    return this.slice.past !== undefined;
  }

  /** As Relay has it: whether more tours lie between the cursors than the page holds. */
  async #hasAhead(): Promise<boolean> {
    const met = await this.#fill();
    return met.length === this.slice.size && mayHaveTour(this.search(1, met.at(-1)));
  }

  /** Its tours in the order in which it is filled. */
  async #fill(): Promise<Item[]> {
    if (this.slice.size === 0) return [];
    this.#met ??= this.search(this.slice.size);
    return this.#met;
  }
}

/** A search that spends the budget has not shown that there is no tour. */
export async function mayHaveTour(search: Promise<unknown[]>): Promise<boolean> {
  try {
    return (await search).length > 0;
  } catch (error) {
    if (hasCode(error, "TOO_EXPENSIVE", "BUSY")) return true;
    throw error;
  }
}
