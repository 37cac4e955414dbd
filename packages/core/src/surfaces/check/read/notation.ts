import type { TextForm } from "../context.js";
import type { Candidate } from "./evidence.js";
import type { Printout } from "./printout.js";

/** How a tour is written: a form, and where on each line its items stand. */
export interface Notation {
  form: TextForm;
  /** The kinds of token that it needs on a line, and the items that it takes from such a line. */
  kinds: number;
  pick(line: number): number[];
  /** What an item may be only once in a tour, or NaN for a blank square. */
  keyOf(item: number): number;
  /** Parts a paragraph that holds several boards. */
  divide?(paragraph: Excerpt[]): Excerpt[][];
  weigh(excerpts: Excerpt[]): Candidate | undefined;
  /** Whether each excerpt is a row of the board. */
  hasRows?: boolean;
  /** Whether it takes only a part of each line, and so needs evidence. A `note` says which part. */
  isPartial?: boolean;
  note?: string;
}

/** The tokens that one notation takes from one line. */
export interface Excerpt {
  line: number;
  items: number[];
  /** The lines of a paragraph have the same words around their items. */
  wording: string;
  /** The empty lines and rules since the excerpt before, or infinity after a title. */
  gap: number;
  /** Whether it shares its line with an evident grid. */
  isSideBySide?: boolean;
}

/** A candidate, with the notation and the excerpts that it comes from. */
export type Match = Candidate & { notation: Notation; excerpts: Excerpt[] };

/** All the items of some excerpts. This is many times as fast as `flatMap`. */
export function itemsOf(excerpts: Excerpt[]): number[] {
  if (excerpts.length === 1) return excerpts[0].items;
  const all: number[] = [];
  for (const { items } of excerpts) for (const item of items) all.push(item);
  return all;
}

/** A longer line is a list, and not one move of a table. */
const TABLE_TOKENS = 100;

/** The places on a table's line that are tried: two for a move's from and to, and then one. */
const PLACES = [[0, 1], [1, 2], [0, 2], [1, 3], [2, 3], [2, 4], [0], [1], [2], [3], [4], [5]];

/** The same notation, for each column of a table. `what` names its kind of token. */
export function inTables(notation: Notation, what: string, printout: Printout): Notation[] {
  return PLACES.map((places) => ({
    ...notation,
    isPartial: true,
    note: `Of the ${what} on a line, the tour is read from place ${places.map((i) => i + 1).join(" and ")}.`,
    pick(line) {
      const tokens =
        printout.sizeOf(line) > TABLE_TOKENS ? [] : printout.select(line, notation.kinds);
      const items = places.map((place) => tokens[place] ?? -1);
      return items.every((item) => item >= 0 && notation.keyOf(item) >= 0) ? items : [];
    },
  }));
}
