/**
 * A share address: a puzzle, with the moves played as its prefix, in a URL fragment.
 *
 *     #v=1&board=6x6&holes=a1f1&leaper=1-3&kind=closed&start=a6&end=b3&clues=9c3.12d5&moves=a6b4&sum=…
 *
 * A chess name ends where the next one's letters begin, so lists need no separator. `sum` covers
 * all before it: an address cut short in a message would otherwise open as another puzzle.
 * People keep these addresses, so every version must be read for ever, and a new field needs a new
 * version. An address is written in the lowest that holds it.
 */
import {
  boardOf,
  formatPuzzle,
  formatSquare,
  type Puzzle,
  parseLeaper,
  parseLeapers,
  parseSquare,
  type SquareRef,
  type TourLike,
} from "@knights-tour/core";
import { CHOICE_FIELDS, choiceOf } from "./choice-fields";

/** The fields that each version adds, from version 1. */
const VERSIONS = [
  ["v", "board", "holes", "leaper", "kind", "start", "end", "clues", "moves"],
  ["leapers", "wrap", "symmetry", "given", "hints"],
  ["magic"],
];

/** How the playground shows an address's puzzle. */
export interface View {
  /** Where the moves are a tour that the computer finished: how many were the visitor's. */
  given: number;
  hints: boolean;
}

/** The fragment, `#` included, that opens a puzzle in the playground, on /puzzles/ or in /embed/. */
export function formatAddress(
  puzzle: Puzzle,
  { given = 0, hints = true }: Partial<View> = {},
): string {
  const { rows, cols = rows, holes = [], start, end, clues = [] } = puzzle;
  const name = (square: SquareRef): string => formatSquare(parseSquare(square, rows), rows);
  const { leaper = "knight", leapers = [leaper] } = puzzle;
  const leaps = parseLeapers(leapers).map((legs) => legs.join("-"));
  const fields = Object.entries({
    board: `${rows}x${cols}`,
    holes: holes.map(name).join(""),
    leaper: leaps.length > 1 || leaps[0] === "1-2" ? "" : leaps[0],
    leapers: leaps.length > 1 ? leaps.join(".") : "",
    ...Object.fromEntries(CHOICE_FIELDS.map((field) => [field, choiceOf(puzzle, field)])),
    start: start ? name(start) : "",
    end: end ? name(end) : "",
    clues: clues.map(({ step, square }) => `${step}${name(square)}`).join("."),
    moves: (puzzle.prefix ?? []).map(name).join(""),
    given: given > 0 ? `${given}` : "",
    hints: hints ? "" : "off",
  }).filter(([, value]) => value !== "");
  const version =
    1 + VERSIONS.findLastIndex((added) => fields.some(([key]) => added.includes(key)));
  const text = `v=${version}&${new URLSearchParams(fields)}`;
  return `#${text}&sum=${checksum(text)}`;
}

/** The fragment that opens a tour in the playground, played to its end. */
export function addressOfTour(tour: TourLike): string {
  return formatAddress({ ...boardOf(tour), prefix: tour.path });
}

/**
 * The checked puzzle of a fragment. With no `sum` it was written by hand, or cut short. The error's
 * message is a clause that says what is wrong.
 */
export function parseAddress(fragment: string): View & { puzzle: Puzzle; hasSum: boolean } {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (Number(fields.get("v")) > VERSIONS.length) {
    throw new Error("it was made by a newer version of this site");
  }
  const sum = fields.get("sum");
  fields.delete("sum");
  if (!fields.get("board") || (sum !== null && sum !== checksum(fields.toString()))) {
    throw new Error("part of it is missing or has been changed");
  }
  for (const name of fields.keys()) {
    if (VERSIONS.flat().includes(name) && fields.getAll(name).length === 1) continue;
    throw new Error(`its field “${name.slice(0, 20)}” is unknown or repeated`);
  }
  const values = Object.fromEntries(fields);
  const { board, holes, leaper, leapers, start, end, clues, moves } = values;
  const { given = "0", hints = "on" } = values;
  const chosen = CHOICE_FIELDS.filter((name) => values[name]).map((name) => [name, values[name]]);
  const [rows, cols = rows] = board.split("x").map(Number);
  const names = (list: string): string[] => list.split(/(?<=\d)(?=\D)/);
  const clueOf = (text: string) => ({
    step: Number.parseInt(text, 10),
    square: text.replace(/^\d+/, ""),
  });
  const puzzle: Puzzle = {
    rows,
    cols,
    ...(holes && { holes: names(holes) }),
    ...(leaper && { leaper: parseLeaper(leaper.replace("-", ",")) }),
    ...(leapers && { leapers: parseLeapers(leapers.replaceAll("-", ",").split(".")) }),
    ...Object.fromEntries(chosen),
    ...(start && { start }),
    ...(end && { end }),
    ...(clues && { clues: clues.split(".").map(clueOf) }),
    ...(moves && { prefix: names(moves) }),
  };
  formatPuzzle(puzzle); // throws unless the puzzle is well formed
  if (!/^\d+$/.test(given) || Number(given) > (puzzle.prefix?.length ?? 0)) {
    throw new Error("its field “given” must be a number of its moves");
  }
  if (!/^(on|off)$/.test(hints)) throw new Error("its field “hints” must be on or off");
  return { puzzle, given: Number(given), hints: hints === "on", hasSum: sum !== null };
}

/** 32-bit FNV-1a, in base 36. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
