/**
 * A sheet's address is the share addresses of its puzzles, joined by semicolons. It holds their
 * clues and not their seeds, so that it gives the same answers in every later release.
 */
import type { Puzzle } from "@knights-tour/core";
import { formatAddress, parseAddress } from "../address";
import { link } from "../link";
import { Worksheet } from "./worksheet";

export function sheetLink(puzzles: Puzzle[]): string {
  const addresses = puzzles.map((puzzle) => formatAddress(puzzle).slice(1));
  return `${link("/puzzles/sheet/")}#${addresses.join(";")}`;
}

/** The error's message is a clause that says what is wrong. */
export function parseSheet(fragment: string): Puzzle[] {
  return fragment.split(/;|%3B/i).map((address) => {
    const { puzzle, hasSum } = parseAddress(address);
    if (!hasSum) throw new Error("part of it is missing");
    return new Worksheet(puzzle).puzzle;
  });
}
