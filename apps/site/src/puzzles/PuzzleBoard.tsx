import { type Mark, renderSvg } from "@knights-tour/core";
import { useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes, VNode } from "preact";
import { BoardControl } from "../board/BoardControl";
import { Picture } from "../board/Picture";
import { nameOf, squareOf } from "../squares";
import type { Game } from "./game";
import { anchorOf } from "./prompt";

export function PuzzleBoard({ game }: { game: Game }): VNode {
  const worksheet = game.worksheet.value;
  const { step: chosen, marks: hinted, hidden = [] } = game.advice.value;
  const { rows, cols, size, puzzle } = worksheet;
  /** Digits typed on the square that has the focus. They are "" once written, until the next key. */
  const digits = useSignal<{ cell: number; text: string } | undefined>(undefined);

  const anchor = chosen && !hinted ? anchorOf(worksheet, chosen) : undefined;
  const anchorCell = worksheet.cellOf(anchor ?? 0);
  const reach = anchorCell === undefined ? [] : worksheet.movesFrom(anchorCell);
  const markOn = (step: number, kind: Mark["kind"]): Mark => ({
    square: squareOf(worksheet, worksheet.cellOf(step) as number),
    kind,
  });
  const marks = hinted ?? [
    ...(anchor ? [markOn(anchor, "ring")] : []),
    ...worksheet.illegalMoves.map(([step]) => markOn(step, "fault")),
  ];
  const filled = worksheet.cluesOf(worksheet.filled).filter(({ step }) => !hidden.includes(step));

  function writeDigits(): void {
    const typed = digits.value;
    digits.value = undefined;
    if (typed?.text) game.write(Number(typed.text), typed.cell);
  }

  function onKey(key: string, cell: number): boolean {
    const typed = digits.value;
    if (/^\d$/.test(key)) {
      const text = (typed?.text ?? "") + key;
      const isWhole = text.length === `${size}`.length;
      if (isWhole) game.write(Number(text), cell);
      digits.value = { cell, text: isWhole ? "" : text };
    } else if (key === "Enter" && typed) writeDigits();
    else if (["Backspace", "Delete", "Escape"].includes(key)) {
      if (!typed?.text && key !== "Escape") game.erase(cell);
      digits.value = undefined;
    } else if (key.toLowerCase() === "p") game.isPencil.value = !game.isPencil.value;
    else return false;
    return true;
  }

  function square(cell: number): ButtonHTMLAttributes<HTMLButtonElement> {
    const step = worksheet.stepOn(cell);
    const typed = digits.value?.cell === cell && digits.value.text;
    const pencilled = (game.saved.value.pencil ?? [])
      .flatMap(([other, its]) => (!step && its === cell && worksheet.isMissing(other) ? other : []))
      .sort((x, y) => x - y);
    const isInReach = !step && reach.includes(cell);
    const content = [
      worksheet.holes.has(cell) ? "hole" : !step && "empty",
      step && `${worksheet.given.has(step) ? "clue" : "step"} ${step}`,
      isInReach && `one move from ${anchor}`,
      pencilled.length > 0 && `pencilled ${pencilled.join(" ")}`,
    ];
    return {
      "aria-label": `${nameOf(worksheet, cell)}: ${content.filter(Boolean).join(", ")}`,
      class: typed ? "typing" : isInReach ? "in-reach" : undefined,
      children: typed || <span class="pencilled">{pencilled.join(" ")}</span>,
      onBlur: writeDigits,
    };
  }

  return (
    <BoardControl
      {...{ rows, cols, square, onKey }}
      label="Board"
      describedBy="keys"
      onPress={(cell) => (digits.value?.text ? writeDigits() : game.press(cell))}
    >
      <Picture svg={renderSvg(puzzle, { filled, marks, coordinates: true, title: "" })} />
    </BoardControl>
  );
}
