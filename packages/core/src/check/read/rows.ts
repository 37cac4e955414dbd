import { LIMITS } from "../../limits.js";
import type { Setting } from "../setting.js";
import { cellsOnLine, squaresOnLine } from "./line.js";
import { asPair, likeParts } from "./parts.js";
import { requireWithin } from "./source.js";
import { isNumber, isSquare, type Token, tokensOf } from "./tokens.js";

/** What parts a row from the one before, weakest first. `WIDE` is an empty line or a rule. */
export const GAP = { NONE: 0, LINE: 1, WIDE: 2, PROSE: 3 } as const;

/** The label of a square that is announced as the first, apart from the moves that follow. */
export const START = "start";

/** Brackets nested deeper than this are forgotten, outermost first. */
const DEEPEST = 8;

/** A run of data: a line, the inside of a bracket, or one of the like parts of a line. */
export interface Row {
  /** Numbers and marks; or squares; or one tour in JSON. */
  tokens: Token[];
  gap: number;
  /** The last word among them, such as the "Step" of "Step 3: c5". */
  label: string;
  /** For a whole line: where it starts, and how many delimiters it has. */
  line?: { at: number; fields: number };
}

/** The rows of a text. Titles and rules leave only a wider gap before the next row. */
export function* rowsOf(text: string, setting: Setting): Generator<Row> {
  let tokens: Token[] = [];
  let gap: number = GAP.PROSE;
  let lastLabel = "";
  let lineAt = 0;
  /** For each open bracket: where its tokens start, or -1 once it holds a row or a line end. */
  const opened: number[] = [];
  let lineHasRow = false;
  let lastWidth: number | undefined;
  const textOf = (token?: Token): string => (token ? text.slice(token.at, token.end) : "");
  const labelOf = (all: Token[]): string => {
    const words = all.filter(({ kind }) => kind === "word").map(textOf);
    return words.some((word) => /^(start|begin)/i.test(word)) ? START : (words.at(-1) ?? "");
  };

  const row = (data: Token[], label: string, line?: Row["line"]): Row => {
    // A label that comes again belongs to the data. A new one, or the end of one, is a title.
    const retitled = label ? label !== lastLabel : lastLabel && gap > GAP.NONE;
    const made = { tokens: data, gap: retitled ? GAP.PROSE : gap, label, line };
    if (label || retitled) lastLabel = label;
    [gap, lineHasRow, lastWidth] = [GAP.NONE, true, label ? undefined : data.length];
    return made;
  };

  function* lineRows(fields: number): Generator<Row> {
    const names = tokens.filter(isSquare);
    const numbers = tokens.filter(isNumber);
    if (names.length * 4 > numbers.length) {
      const squares = squaresOnLine(tokens, names, text, setting);
      if (squares) yield row(squares, labelOf(tokens));
      else [gap, lastLabel] = [GAP.PROSE, ""];
      return;
    }
    if (lineHasRow) return;
    const { cells, label } = cellsOnLine(tokens, numbers, text);
    const line = { at: lineAt, fields };
    if (numbers.length > 0) {
      const parts = likeParts(cells, text);
      if (parts) for (const part of parts) yield row(part, label);
      else yield row(cells, label, line);
    } else if (label) [gap, lastLabel] = [GAP.PROSE, ""];
    else if (cells.length > 0 && (gap > GAP.LINE || (lastWidth ?? cells.length) === cells.length)) {
      // Like marks may be a row of holes. Other marks are a rule, or the letters of the files.
      const mark = textOf(cells[0]);
      if (mark.length < 3 && cells.every((cell) => textOf(cell) === mark))
        yield row(cells, "", line);
    }
  }

  for (const token of tokensOf(text, setting)) {
    const { kind } = token;
    if (kind === "open") {
      if (opened.push(tokens.length) > DEEPEST) opened.shift();
    } else if (kind === "json") yield row([token], "");
    else if (kind === "close") {
      const from = opened.pop();
      if (from === -1) gap = Math.max(gap, GAP.WIDE);
      if (from === undefined || from < 0) continue;
      const cells = tokens.slice(from).filter(({ kind }) => kind !== "word");
      if (opened.length > 0 && cells.length > 2 && cells.every(isSquare)) {
        yield row(cells, labelOf(tokens));
        [tokens, gap] = [[], GAP.WIDE];
        opened.fill(-1);
      }
      // A bracket round one number, as in [ 7][12] and int64(3), is decoration.
      if (
        cells.length < 2 ||
        cells.some(isSquare) ||
        !(opened.length > 0 || cells.some(isNumber))
      ) {
        continue;
      }
      const label = labelOf(tokens);
      for (const part of asPair(cells, text) ?? likeParts(cells, text) ?? [cells])
        yield row(part, label);
      tokens = [];
      opened.fill(-1);
    } else if (kind !== "newline") {
      requireWithin(tokens.push(token), LIMITS.textNumbers, "numbers in one tour");
    } else {
      // The row of a nested list may be wrapped.
      const wrapped = opened.length > 1 && opened[opened.length - 1] >= 0;
      if (wrapped && token.end > token.at && tokens.at(-1)?.kind !== "name") continue;
      yield* lineRows(token.field);
      if (opened.length === 0) gap = Math.max(gap, lineHasRow ? GAP.LINE : GAP.WIDE);
      [tokens, lineAt, lineHasRow] = [[], token.end, false];
      opened.fill(-1);
    }
  }
}
