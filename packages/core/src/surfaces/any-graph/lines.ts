import { quote, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";

/** A line that is not blank, without the spaces round it. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** Whether it began with a tab, which in a table is an empty first field. */
  readonly hasTab: boolean;
}

export function linesOf(text: string): Line[] {
  const lines = text.split(/\r\n?|\n/, LIMITS.graphLines + 1);
  if (lines.length > LIMITS.graphLines) {
    const message = `the text has more than ${figure(LIMITS.graphLines)} lines, which is the limit`;
    throw new TourError("PAST_LIMIT", message);
  }
  return lines
    .map((line, i) => ({ number: i + 1, text: line.trim(), hasTab: line.startsWith("\t") }))
    .filter((line) => line.text !== "");
}

export function refuse({ number, text }: Line, fault: string): never {
  throw new TourError("BAD_TEXT", `line ${number}, ${quote(text)}, ${fault}`);
}

export const DIRECTED = "is of a directed graph, and only undirected ones can be read";
