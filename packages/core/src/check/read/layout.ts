import type { Setting } from "../setting.js";
import { commonest, withoutLabels, withoutMargins } from "./labels.js";
import type { Row } from "./rows.js";
import type { Token } from "./tokens.js";

/** A grid's rows with their labels gone, and the column that each token stands in. */
export interface Layout {
  rows: Token[][];
  cols: number;
  columnOf: (row: number, index: number) => number;
  /** A row that is not as long as most, where nothing shows which squares it leaves out. */
  ragged?: number;
  /** A row that ends early, which may be blank squares or a lost number. */
  short?: number;
}

export function layOut(block: Row[], text: string, setting: Setting): Layout {
  const lines = withoutMargins(block, text, setting);
  const rows = withoutLabels(
    lines.map(({ tokens }) => tokens),
    text,
    setting,
  );
  const cols = commonest(rows.map((row) => row.length));
  const odd = rows.findIndex((row) => row.length !== cols);
  const inOrder = { rows, cols, columnOf: (_: number, index: number) => index };
  if (!lines.every(({ line }) => line)) return { ...inOrder, ragged: odd < 0 ? undefined : odd };

  const lineOf = (row: number) => lines[row].line ?? { at: 0, fields: 0 };
  const tabbed = lines.some(({ tokens }) => tokens.some(({ at }) => text[at - 1] === "\t"));
  const delimited = tabbed || lines.every((_, row) => lineOf(row).fields === lineOf(0).fields);
  const widest = rows.reduce(
    (most, row) => row.reduce((m, t) => Math.max(m, t.end - t.at), most),
    0,
  );
  // Blank squares show as empty fields, or as gaps in columns that line up on the right or left.
  const layout =
    (delimited && spaced(rows, (token) => token.field, 0)) ||
    spaced(rows, (token, row) => token.end - lineOf(row).at, widest) ||
    spaced(rows, (token, row) => token.at - lineOf(row).at, widest);
  if (!layout) return { ...inOrder, ragged: odd < 0 ? undefined : odd };
  // Pasting often loses the first line's indent.
  const { columnOf } = layout;
  const isLikeSecond = (_: Token[], row: number): boolean =>
    row === 0 ||
    (columnOf(row, 0) === columnOf(1, 0) && columnOf(row, cols - 1) === columnOf(1, 0) + cols - 1);
  const unindented = odd < 0 && rows.length > 2 && rows[0][0].at === lineOf(0).at;
  if (unindented && rows.every(isLikeSecond)) return inOrder;
  const alone = odd >= 0 && rows.every((row, i) => i === odd || row.length === layout.cols);
  const early = alone && columnOf(odd, rows[odd].length - 1) === rows[odd].length - 1;
  return { ...layout, short: early ? odd : undefined };
}

/** The layout in which columns are evenly spaced positions, more than `room` apart. */
function spaced(
  rows: Token[][],
  positionOf: (token: Token, row: number) => number,
  room: number,
): Layout | undefined {
  let [least, most, pitch] = [Number.POSITIVE_INFINITY, 0, 0];
  const origin = positionOf(rows[0][0], 0);
  for (const [row, tokens] of rows.entries()) {
    let before = -1;
    for (const token of tokens) {
      const position = positionOf(token, row);
      if (position === before) return undefined;
      before = position;
      least = Math.min(least, position);
      pitch = gcd(pitch, Math.abs(position - origin));
      most = Math.max(most, position);
    }
  }
  if (pitch <= room) return undefined;
  const columnOf = (row: number, index: number): number =>
    (positionOf(rows[row][index], row) - least) / pitch;
  return { rows, cols: (most - least) / pitch + 1, columnOf };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
