import { LIMITS } from "../../limits.js";
import type { Setting } from "../setting.js";
import { GAP, type Row } from "./rows.js";
import { requireWithin } from "./source.js";
import { counts, isNumber, pairOf, type Token } from "./tokens.js";

export function formOf({ tokens: [{ kind }] }: Row): "grid" | "name" | "pair" | "json" {
  return kind === "name" || kind === "pair" || kind === "json" ? kind : "grid";
}

/** Runs of rows that cannot be cut: paragraphs, and the long lines of a list. */
export function* passagesOf(rows: Iterable<Row>, setting: Setting): Generator<Row[]> {
  const long = Math.min(5, setting.board?.size ?? 5);
  let passage: Row[] = [];
  let squaresOnLine = 0;
  let size = 0;
  let heading = 0;
  for (const row of rows) {
    const form = formOf(row);
    // A bare number that counts on from the last one heads a tour, even where it could be a step.
    if (row.gap > GAP.LINE && row.tokens.length === 1 && form === "grid" && !setting.straight) {
      const before = heading;
      heading = row.tokens[0].value;
      if (heading === before + 1 && before > 2) {
        if (passage.length > 0) yield* tidied(passage, setting);
        passage = [];
        continue;
      }
    }
    const last = passage.at(-1);
    // Lines such as 7,2,1 go on across an empty one.
    const goesOn =
      row.gap === GAP.WIDE &&
      form === "grid" &&
      !setting.straight &&
      row.tokens.length === 3 &&
      row.tokens.every(isNumber) &&
      row.tokens[0].value - 1 === last?.tokens[0].value &&
      row.tokens[0].value - passage.length === passage[0].tokens[0].value;
    const ends = (row.gap > GAP.LINE && !goesOn) || (row.gap === GAP.LINE && squaresOnLine >= long);
    if (passage.length > 0 && (ends || form === "json" || form !== formOf(passage[0]))) {
      yield* tidied(passage, setting);
      [passage, size] = [[], 0];
    }
    if (row.gap > GAP.NONE) squaresOnLine = 0;
    if (form !== "grid") squaresOnLine += row.tokens.length;
    // Pairs come one to a bracket, and take less room as one row.
    if (
      last &&
      passage.length > 0 &&
      form === "pair" &&
      row.gap === GAP.NONE &&
      row.tokens.length === 1
    ) {
      last.tokens.push(row.tokens[0]);
    } else passage.push(row);
    size += row.tokens.length;
    requireWithin(size, LIMITS.textNumbers, "numbers in one tour");
  }
  if (passage.length > 0) yield* tidied(passage, setting);
}

/** Rows of numbers may turn out to be a title, or a list with one pair a line. */
function* tidied(passage: Row[], setting: Setting): Generator<Row[]> {
  const [first] = passage;
  if (formOf(first) !== "grid") return yield passage;
  const titled = first.label && first.line && passage[1]?.label !== first.label;
  const rows = titled ? passage.slice(1) : passage;
  if (rows.length === 0) return;
  const pairs = pairsIn(rows, setting);
  if (pairs) return yield [{ ...first, tokens: pairs }];
  // Column labels and lone numbers say nothing about where a grid ends. A straight leaper's row
  // may count as labels do.
  const kept = rows.filter(({ tokens, line }) => {
    const values = tokens.filter(isNumber).map(({ value }) => value);
    if (setting.straight || setting.board?.size === 1) return true;
    if (rows.length === 1 && values.length === 1 && line && line.fields < 2) return false;
    return !(values.length > 2 && counts(values));
  });
  if (kept.length > 0) yield kept;
}

/** The squares of lines such as `2 1`, which may have the step before or after: `7,2,1`. */
function pairsIn(all: Row[], { board, straight }: Setting): Token[] | undefined {
  // A line of units or a count may come first.
  const rows = all.filter(({ tokens }, i) => tokens.filter(isNumber).length > (i === 0 ? 1 : 0));
  const width = rows[0]?.tokens.filter(isNumber).length ?? 0;
  if (width < 2 || width > 3 || (board?.cols === width && (straight || width === 2))) {
    return undefined;
  }
  const lines = rows.map(({ tokens }) => tokens.filter(isNumber));
  const whole = lines.filter((line) => line.length === width);
  const isSteps = (col: number): boolean => counts(whole.map((line) => line[col].value));
  const from = width === 2 ? 0 : isSteps(0) ? 1 : isSteps(2) ? 0 : -1;
  if (from < 0 || whole.length * 4 < lines.length * 3) return undefined;
  // The numbers of a grid differ, and those of a list soon repeat.
  const values = whole
    .flatMap((line) => [line[from].value, line[from + 1].value])
    .filter((value) => value > 0);
  const repeats = new Set(values).size * 3 <= values.length * 2;
  const lone = all.length === 1 && all[0].tokens.length === 2 && (all[0].line?.fields ?? 0) < 2;
  if (!repeats && !lone) return undefined;
  return lines.map((line) =>
    line.length === width
      ? pairOf(line[from], line[from + 1])
      : { ...line[0], kind: "pair", value: Number.NaN },
  );
}
