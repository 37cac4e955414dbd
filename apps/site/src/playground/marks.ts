/** Hints and roles, as marks on the board and as words. */
import type { Mark } from "../position";
import { counted } from "../wording";
import { type Game, stepOf } from "./game";
import type { Hint } from "./jobs";
import { pinsOf } from "./setup";

export function marksOf(game: Game, next: number[], hints: ReadonlyMap<number, Hint>): Mark[] {
  const marks = pinsOf(game.setup).map(({ cell, role }): Mark => {
    const covered = next.includes(cell) || stepOf(game, cell) > 0;
    const text = typeof role === "number" ? `step ${role}` : role;
    return { cell, kind: "pin", text: covered ? "" : text };
  });
  for (const cell of next) marks.push({ cell, ...hintMark(hints.get(cell)) });
  if (game.fault !== undefined) marks.push({ cell: game.fault, kind: "fault", text: "×" });
  return marks;
}

export function hintMark(hint: Hint | undefined): Pick<Mark, "kind" | "text"> {
  if (hint === undefined) return { kind: "open" };
  if (hint === "unknown") return { kind: "open", text: "?" };
  if (hint === "some") return { kind: "next", text: "yes" };
  const notation = hint < 10_000n ? "standard" : hint < 10n ** 15n ? "compact" : "scientific";
  const text = hint.toLocaleString("en", {
    notation,
    useGrouping: false,
    maximumFractionDigits: 0,
  });
  return { kind: hint > 0n ? "next" : "failed", text };
}

export function hintText(hint: Hint | undefined): string {
  if (hint === undefined) return "";
  if (hint === "unknown") return "not known";
  if (hint === "some") return "has a tour";
  return hint === 0n ? "no tour" : counted(hint, "tour");
}
