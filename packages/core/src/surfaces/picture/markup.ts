import type { Board } from "../../boards/board.js";
import { requireText } from "../../engine/error.js";

export const FONT = 'font-family="system-ui,sans-serif"';

/** A caller's text for a picture. A number will do, as a count often is the label. */
export function requireLabel(what: string, label: unknown): string {
  const isNumber = typeof label === "number" || typeof label === "bigint";
  return isNumber ? `${label}` : requireText(what, label, "BAD_OPTION");
}

/** Markup is escaped. What XML cannot hold at all, such as a control character, becomes U+FFFD. */
export function asXmlText(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * The attribute that centres a group on a square, and makes that square 100 units wide. Text is
 * drawn large and scaled down, because browsers round small font sizes.
 */
export function centredOn(board: Board, cell: number): string {
  const [row, col] = board.squareOf(cell);
  return `transform="translate(${col + 0.5} ${row + 0.5})scale(.01)"`;
}

/** Path data that covers each of these squares. */
export function squaresPath(board: Board, cells: Iterable<number>): string {
  return Array.from(cells, (cell) => {
    const [row, col] = board.squareOf(cell);
    return `M${col} ${row}h1v1h-1z`;
  }).join("");
}
