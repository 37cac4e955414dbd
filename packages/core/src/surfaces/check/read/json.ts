import { TourError } from "../../../engine/error.js";
import { readTourLike } from "../path.js";
import type { Reading } from "../reading.js";
import type { Printout } from "./printout.js";

/** Reads a tour in the library's JSON, which states its board, holes and piece. */
export function readJson(token: number, printout: Printout): Reading {
  const [json, at, { source, context }] = [
    printout.textOf(token),
    printout.tokens.at[token],
    printout,
  ];
  const placeOf = (step: number) => {
    const squares = /\[[^[\]"]*\]|"[^"]*"/g;
    squares.lastIndex = json.indexOf('"path"') + '"path"'.length;
    let square: RegExpExecArray | null = null;
    for (let i = 0; i < step; i++) square = squares.exec(json);
    return source.placeAt(at + (square?.index ?? 0));
  };
  try {
    return readTourLike(JSON.parse(json), context, placeOf);
  } catch (error) {
    const ours = error instanceof TourError;
    if (ours ? error.code === "PAST_LIMIT" : !(error instanceof SyntaxError)) throw error;
    const fault = ours ? error.message : "the JSON of a tour is malformed";
    throw new TourError("BAD_TEXT", `line ${source.placeAt(at).line}: ${fault}`);
  }
}
