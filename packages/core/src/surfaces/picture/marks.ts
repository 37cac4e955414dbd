import { type Board, listOf } from "../../boards/board.js";
import { parseSquare, type SquareRef } from "../../boards/square.js";
import { oneOf, quote, TourError } from "../../engine/error.js";
import type { Ink } from "./ink.js";
import { asXmlText, centredOn, FONT, requireLabel } from "./markup.js";

/**
 * How a square is marked. A `ring` or a heavier `fault` goes round what the square shows. A `good`,
 * dashed `maybe` or small `bad` disc covers it. Each differs in shape as well as in colour.
 */
export type MarkKind = "ring" | "fault" | "good" | "maybe" | "bad";

/** A mark on a square of a picture. */
export interface Mark {
  square: SquareRef;
  /** By default, `"ring"`. It is also the class of the mark's element. */
  kind?: MarkKind;
  /** A few characters to write in it. */
  text?: string;
}

const LOOKS: Record<MarkKind, { circle: string; colour: string; fill?: string }> = {
  ring: { circle: 'r="42" stroke-width="4"', colour: "#2a45c4" },
  fault: { circle: 'r="43" stroke-width="8"', colour: "#b3261e" },
  good: { circle: 'r="33" stroke-width="3"', colour: "#13693f", fill: "#e1f2e7" },
  maybe: {
    circle: 'r="33" stroke-width="3" stroke-dasharray="6.48"',
    colour: "#55576e",
    fill: "#fff",
  },
  bad: { circle: 'r="22" stroke-width="1"', colour: "#b3261e", fill: "#fbe7e3" },
};
const KINDS = Object.keys(LOOKS) as MarkKind[];

export function markLayer(
  board: Board,
  marks: readonly (SquareRef | Mark)[] | undefined,
  ink: Ink,
): string {
  if (marks == null) return "";
  const drawn = listOf("marks", marks).map((mark) => {
    const { cell, kind, text } = checked(board, mark);
    const { circle, ...look } = LOOKS[kind];
    const colour = ink === "black" ? "#000" : look.colour;
    const fill = look.fill && ink === "black" ? "#fff" : (look.fill ?? "none");
    const size = Math.max(1, Math.min(27, Math.floor(84 / text.length)));
    const label = text && `<text dy=".35em" font-size="${size}">${asXmlText(text)}</text>`;
    return `<g class="${kind}" ${centredOn(board, cell)} fill="${colour}"><circle ${circle} fill="${fill}" stroke="${colour}"/>${label}</g>`;
  });
  return `<g class="marks" ${FONT} font-weight="600" text-anchor="middle">${drawn.join("")}</g>`;
}

function checked(
  board: Board,
  mark: SquareRef | Mark,
): { cell: number; kind: MarkKind; text: string } {
  const isBare = typeof mark !== "object" || mark === null || Array.isArray(mark);
  const fields = (isBare ? { square: mark } : mark) as Mark;
  for (const name of Object.keys(fields)) oneOf("mark field", name, ["square", "kind", "text"]);
  const [row, col] = parseSquare(fields.square, board.rows);
  // A hole may be marked, since a fault can be a step on to one.
  if (row < 0 || row >= board.rows || col < 0 || col >= board.cols) {
    throw new TourError("BAD_OPTION", `the mark ${quote(fields.square)} is off the ${board} board`);
  }
  const kind = oneOf("kind of mark", fields.kind ?? "ring", KINDS);
  return {
    cell: row * board.cols + col,
    kind,
    text: requireLabel("a mark's text", fields.text ?? ""),
  };
}
