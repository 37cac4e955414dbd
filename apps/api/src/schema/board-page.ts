import type { CursorFields, ListedTour, PageInput } from "../work/index.js";
import { formatCursor } from "./cursor.js";
import { mayHaveTour, Page } from "./page.js";
import type { PuzzleQuestion } from "./puzzle.js";

type Item = ListedTour & { question: PuzzleQuestion };

/** A page of a board's tours, which have numbers. */
export class BoardPage extends Page<PuzzleQuestion, Item, CursorFields> {
  /** The number of its first tour, if that is given in place of a cursor. */
  from: string | undefined;

  cursorOf({ cursor }: Item): string {
    return formatCursor(this.question.puzzle, cursor);
  }

  protected async search(size: number, last?: Item): Promise<Item[]> {
    const { backwards, past } = this.slice;
    // Tour 1 is the first of its class, so every list begins with it.
    if (backwards && last?.number === "1") return [];
    return this.#searchFrom(last ? { past: last.cursor } : { past, from: this.from }, size);
  }

  protected override async hasBehind(): Promise<boolean> {
    if ((this.from ?? "1") === "1") return super.hasBehind();
    return (await this.items()).length > 0 || mayHaveTour(this.#searchFrom({}, 1));
  }

  async #searchFrom(start: Pick<PageInput, "past" | "from">, size: number): Promise<Item[]> {
    const { question, budget } = this;
    const { upTo, backwards, until } = this.slice;
    budget.require("jobBytes", size * question.size, question.command);
    const tours = await budget.ask(question, "page", { size, upTo, backwards, ...start });
    const items = tours.map((listed) => ({ ...listed, question }));
    if (!until) return items;
    const bound = BigInt(until.number);
    return items.filter(({ number }) =>
      backwards ? BigInt(number) > bound : BigInt(number) < bound,
    );
  }
}
