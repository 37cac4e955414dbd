/** A hint as the page tells it and draws it. */
import type { Clue, Hint, Mark, Rating } from "@knights-tour/core";
import { counted, sentence } from "../wording";
import type { Prompt } from "./prompt";
import type { Worksheet } from "./worksheet";

export interface Advice extends Prompt {
  marks?: Mark[];
  /** Filled steps to leave out of the picture, since the reason does without them. */
  hidden?: number[];
}

const MISTAKES: Hint["code"][] = ["ILLEGAL_MOVE", "NO_SQUARE", "NO_STEP", "NO_TOUR"];

export function adviceOf(hint: Hint | undefined, worksheet: Worksheet, rating?: Rating): Advice {
  if (!hint) return { words: "No step is forced: these clues allow several tours, or none." };
  const { step, square, code, message, details } = hint;
  const [claim, reason] = message.split(/: (.*)/s).map(sentence);
  const forced = hint.forced.map(supposed);
  const rings = details.squares.map((other): Mark => ({ square: other }));
  const crosses = rings.map((ring): Mark => ({ ...ring, kind: "bad", text: "×" }));
  if (!MISTAKES.includes(code)) {
    const answer: Mark = { square, kind: "good", text: `${step}` };
    const marks = [...forced, ...(code === "TRIAL" ? crosses : rings), answer];
    return { step, lead: claim, words: `${reason} Press that square.`, marks };
  }

  const isAlsoWrong = (other: number): boolean =>
    other !== step && worksheet.filled.get(other) !== rating?.tour.cells[other - 1];
  const hidden =
    rating && code !== "NO_TOUR" ? [...worksheet.filled.keys()].filter(isAlsoWrong) : [];
  const aside = hidden.length > 0 ? ` Hidden: ${counted(hidden.length, "other wrong step")}.` : "";
  // A contradiction with no steps is a square that is cut off.
  const contradiction = details.steps.length > 0 ? rings : crosses;
  const marks: Mark[] = [...forced, ...contradiction, { square, kind: "fault" }];
  return { step, tone: "bad", lead: claim, words: reason + aside, marks, hidden };
}

function supposed({ step, square }: Clue): Mark {
  return { square, kind: "maybe", text: `${step}` };
}
