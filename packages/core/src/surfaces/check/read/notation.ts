import type { TextForm } from "../context.js";
import type { Candidate } from "./evidence.js";
import type { Line } from "./lines.js";
import type { Span } from "./source.js";
import type { Token } from "./tokens.js";

/** How a tour is written: a form, and where on each line its items stand. */
export interface Notation {
  form: TextForm;
  /** A plain notation is the one in which anybody would read its lines. */
  isPlain?: boolean;
  /** If it takes only a part of each line: the note that says which. */
  part?: string;
  /** The kinds of token that it needs on a line, and the items that it takes from such a line. */
  kinds: number;
  pick(line: Line): Item[];
  /** Parts a paragraph that holds several tours side by side. */
  divide?(paragraph: Row[]): Row[][] | undefined;
  weigh(rows: Row[]): Candidate | undefined;
}

/** A number, a square, or a move, which is its first square with the second as `to`. */
export type Item = Token & { to?: Token };

/** The items that one notation takes from one line. */
export interface Row {
  line: Line;
  items: Item[];
  /** The empty lines and rules since the row before, or infinity after a title. */
  gap: number;
}

/** A candidate, with the notation and the rows that it comes from. */
export type Match = Candidate & { notation: Notation; rows: Row[] };

/** All the items of some rows. This is many times as fast as `flatMap`. */
export function itemsOf(rows: Row[]): Item[] {
  if (rows.length === 1) return rows[0].items;
  const all: Item[] = [];
  for (const { items } of rows) for (const item of items) all.push(item);
  return all;
}

export function spanOf(rows: Row[]): Span {
  const { items } = rows[rows.length - 1];
  return { at: rows[0].items[0].at, end: items[items.length - 1].end };
}
