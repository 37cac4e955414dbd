import { TourError } from "../../../engine/error.js";
import { readTourLike } from "../path.js";
import type { Citation, Reading } from "../reading.js";
import type { Source, Span } from "./source.js";

/** Reads a tour in the library's JSON, which states its board, holes and piece. */
export function readJson({ at, end }: Span, source: Source): Reading {
  const json = source.text.slice(at, end);
  const cite = (step: number): Citation => {
    const squares = /\[[^[\]"]*\]|"[^"]*"/g;
    squares.lastIndex = json.indexOf('"path"') + '"path"'.length;
    let square: RegExpExecArray | null = null;
    for (let i = 0; i < step; i++) square = squares.exec(json);
    return { place: source.placeAt(at + (square?.index ?? 0)), text: square?.[0] };
  };
  try {
    return readTourLike(JSON.parse(json), source.context, cite);
  } catch (error) {
    const ours = error instanceof TourError;
    if (ours ? error.code === "PAST_LIMIT" : !(error instanceof SyntaxError)) throw error;
    const fault = ours ? error.message : "the JSON of a tour is malformed";
    throw new TourError("BAD_TEXT", `line ${source.placeAt(at).line}: ${fault}`);
  }
}
