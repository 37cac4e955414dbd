/** A moment of the search as a picture and as a sentence. */
import type { Mark, Square } from "@knights-tour/core";
import { drawPosition } from "../figures/position";
import { squareOf } from "../squares";
import { counted, listed } from "../wording";
import { CLASSIC, type Moment, nameOf, STEPS } from "./recording";

/** `hop` shows the piece arriving. `marks` take the place of the head's moves. */
export function drawMoment(
  moment: Moment,
  options: { hop?: boolean; marks?: Mark[] } = {},
): string {
  const { rows, cols } = CLASSIC;
  const prefix = moment.frames.map(({ cell }) => square(cell));
  const from = options.hop && moment.from !== undefined ? square(moment.from) : undefined;
  return drawPosition({ rows, cols, prefix }, { marks: options.marks ?? marksOf(moment), from });
}

function square(cell: number): Square {
  return squareOf(CLASSIC, cell);
}

function marksOf({ action, frames }: Moment): Mark[] {
  const head = frames.at(-1);
  if (!head) return [];
  if (action === "dead-end") return [{ square: square(head.cell), kind: "fault" }];
  return [
    ...head.tried.map((cell): Mark => ({ square: square(cell), kind: "bad", text: "×" })),
    ...head.untried.map(
      (cell, i): Mark => ({ square: square(cell), kind: i ? "maybe" : "good", text: nameOf(cell) }),
    ),
  ];
}

/** What has just happened, and what follows from it. */
export function narrate({ action, frames, from, tours }: Moment): [headline: string, rest: string] {
  const head = frames.at(-1);
  if (!head) {
    return ["The search is over.", `Every move has been tried, so there are just ${tours} tours.`];
  }
  const here = nameOf(head.cell);
  const [next, ...later] = head.untried.map(nameOf);
  if (action === "tour") {
    return [
      `Tour ${tours}!`,
      `All ${STEPS} squares are visited. To find more, it backs up as ever.`,
    ];
  }
  if (action === "dead-end") {
    const missed = counted(STEPS - frames.length, "square");
    return ["Dead end.", `No move from ${here} is free, with ${missed} still to visit.`];
  }
  if (action === "take-back") {
    return [
      `Take back ${nameOf(from ?? head.cell)}.`,
      next ? `Back on ${here}, ${next} is still to try.` : `Nothing is left to try from ${here}.`,
    ];
  }
  const kept = listed(later);
  return [
    `Step ${frames.length} is ${here}.`,
    kept
      ? `It will try ${next} first, and keep ${kept} for later.`
      : `The only free move is ${next}.`,
  ];
}
