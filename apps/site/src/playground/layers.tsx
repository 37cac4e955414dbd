/** The two pictures that make up the board. */
import { type Mark, renderSvg } from "@knights-tour/core";
import type { VNode } from "preact";
import { Picture } from "../board/Picture";
import { drawPosition } from "../figures/position";
import { squareOf } from "../squares";
import { goTo, positionOf } from "./game";
import { insight } from "./insight";
import { HINTED_SQUARES } from "./limits";
import { outlookMark } from "./outlooks";
import { changes, draggedStep, game, next } from "./state";

export function Path(): VNode {
  const { game, before, cause } = changes.value;
  const dragged = draggedStep.value;
  if (dragged !== undefined)
    return <Picture id="picture" svg={drawPosition(positionOf(goTo(game, dragged)))} />;
  const hasHopped =
    before?.setup === game.setup && before.at > 0 && Math.abs(game.at - before.at) === 1;
  const from = hasHopped ? squareOf(game.setup, before.line[before.at - 1]) : undefined;
  const svg = drawPosition(positionOf(game), { from });
  return (
    <Picture id="picture" class={cause === "answer" ? "figure drawing" : "figure"} svg={svg} />
  );
}

/** The marks are a picture of their own, so that a long path is not drawn again for each outlook. */
export function Marks(): VNode {
  const { setup, fault } = game.value;
  const isMarked = next.value.length <= HINTED_SQUARES && draggedStep.value === undefined;
  const marks: Mark[] = (isMarked ? next.value : []).map((cell) => ({
    square: squareOf(setup, cell),
    ...outlookMark(insight.value.outlooks.get(cell)),
  }));
  if (fault !== undefined) marks.push({ square: squareOf(setup, fault), kind: "fault", text: "×" });
  const svg = renderSvg({ rows: setup.rows, cols: setup.cols }, { marks, title: "" });
  return <Picture id="marks" svg={svg} />;
}
