/**
 * Opens text exactly as the library writes it. A grid or a line of names does not say what its piece
 * is, so the reader, which goes by legal moves, cannot be relied on for the tours of another piece.
 */
import { parseFile, type Square } from "../../boards/square.js";
import { TourError } from "../../engine/error.js";
import type { ParseContext } from "./context.js";
import type { Place } from "./fault.js";
import { readPath, readTourLike } from "./path.js";
import type { Citation, Reading } from "./reading.js";

type Stored = { rows: number; cols: number; holes?: Square[]; path: Square[] };

/** The tours of a text, if it has nothing but such tours. */
export function storedTours(text: string, context: ParseContext): Reading[] | undefined {
  const whole = text.replaceAll("\r", "").trim();
  const readAs = /^[a-z]/.test(whole) ? "names" : "grid";
  const parts = whole.split(readAs === "names" ? /\n+/ : /\n\n/);
  const tours = parts.map(readAs === "names" ? storedNames : storedGrid);
  const [first] = tours;
  const squaresOf = ({ path }: Stored): string => path.map(String).sort().join(" ");
  const isAlike = (tour?: Stored): tour is Stored =>
    !!tour && (tour === first || squaresOf(tour) === squaresOf(first as Stored));
  if (!tours.every(isAlike) || (first?.holes?.length && !context.infersHoles)) return undefined;
  return tours.map(({ path, ...board }) => ({
    ...readPath(context.puzzleOn(board), path.length, (i) => path[i]),
    readAs,
  }));
}

function storedNames(line: string): Stored | undefined {
  const names = line.split(" ");
  if (!names.every((name) => /^[a-z]{1,6}[1-9]\d{0,7}$/.test(name))) return undefined;
  const squares = names.map((name) => [
    +name.replace(/\D+/, ""),
    parseFile(name.replace(/\d+/, "")),
  ]);
  const rows = squares.reduce((most, [rank]) => Math.max(most, rank), 0);
  const cols = squares.reduce((most, [, col]) => Math.max(most, col + 1), 0);
  return { rows, cols, path: squares.map(([rank, col]) => [rows - rank, col]) };
}

function storedGrid(text: string): Stored | undefined {
  const rows = text
    .replace(/^解 \d+\n/, "")
    .split("\n")
    .map((row) => row.trim().split(/ +/));
  const cols = rows[0].length;
  if (rows.some(({ length }) => length !== cols)) return undefined;
  const squares = rows.flatMap((items, row) =>
    items.map((item, col) => ({ item, square: [row, col] as Square })),
  );
  const holes = squares.filter(({ item }) => item === ".").map(({ square }) => square);
  const steps = squares.filter(({ item }) => item !== ".").sort((x, y) => +x.item - +y.item);
  if (steps.length === 0 || steps.some(({ item }, i) => item !== `${i + 1}`)) return undefined;
  return { rows: rows.length, cols, holes, path: steps.map(({ square }) => square) };
}

/** Reads a tour in the library's JSON, which states its board, holes and piece. */
export function jsonTour(json: string, placeAt: (offset: number) => Place, context: ParseContext) {
  const cite = (step: number): Citation => {
    const squares = /\[[^[\]"]*\]|"[^"]*"/g;
    squares.lastIndex = json.indexOf('"path"') + '"path"'.length;
    let square: RegExpExecArray | null = null;
    for (let i = 0; i < step; i++) square = squares.exec(json);
    return { place: placeAt(square?.index ?? 0), text: square?.[0] };
  };
  try {
    return { ...readTourLike(JSON.parse(json), context, cite), line: placeAt(0).line };
  } catch (error) {
    const ours = error instanceof TourError;
    if (ours ? error.code === "PAST_LIMIT" : !(error instanceof SyntaxError)) throw error;
    const fault = ours ? error.message : "the JSON of a tour is malformed";
    throw new TourError("BAD_TEXT", `line ${placeAt(0).line}: ${fault}`);
  }
}
