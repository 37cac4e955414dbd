/**
 * These need two colours. Every move changes colour, so a tour alternates: its odd steps have one colour and its even
 * steps the other. 5×5 has 13 squares of the corners' colour and 12 of the other, so all its tours
 * start and end on the corners' colour, and none is closed.
 */

import type { Colouring } from "../../engine/graph.js";
import { figure } from "../../engine/wording.js";
import { detailsOf } from "../details.js";
import type { CheckedPuzzle } from "../puzzle.js";
import type { Reason } from "./reason.js";

/** A message has to say which colours it means, unless they are the chessboard's. */
function preamble({ pattern }: Colouring): string {
  return pattern ? `with ${pattern}, ` : "";
}

export function byColour(problem: CheckedPuzzle): Reason | undefined {
  const { colouring } = problem.board;
  return colouring && (colourCount(problem, colouring) ?? wrongColour(problem, colouring));
}

function colourCount({ board, kind }: CheckedPuzzle, colouring: Colouring): Reason | undefined {
  const surplus = Math.abs(colouring.surplus);
  if (surplus <= (kind === "closed" ? 0 : 1) || board.size === 1) return undefined;
  const [more, fewer] = [board.size + surplus, board.size - surplus].map((n) => n / 2);
  const need =
    kind === "closed" ? "a closed tour needs as many of each" : "a tour has at most one to spare";
  return {
    code: "COLOUR_COUNT",
    message:
      `${preamble(colouring)}${figure(more)} squares have one colour and ${figure(fewer)} the other, ` +
      `but every move changes colour, so ${need}`,
    details: detailsOf(board, [], [], { more, fewer }),
  };
}

/** For a board whose colours differ in number by one at most. */
function wrongColour({ board, pins }: CheckedPuzzle, colouring: Colouring): Reason | undefined {
  const { size } = board;
  const [first] = pins;
  if (!first) return undefined;
  const oddColour = (step: number, cell: number): number => colouring.of(cell) ^ (~step & 1);
  const wanted = size % 2 === 1 ? Number(colouring.surplus < 0) : oddColour(...first);
  for (const [step, cell] of pins) {
    if (oddColour(step, cell) === wanted) continue;
    const [name, other] = [board.nameOf(cell), board.nameOf(first[1])];
    const same = colouring.of(cell) === colouring.of(first[1]);
    let fault = `${other} and ${name} have ${same ? "the same colour" : "different colours"}, and `;
    if (size % 2 === 1) {
      const role = step === 1 ? "the start" : step === size ? "the end" : `step ${figure(step)}`;
      fault =
        `every move changes colour, so the ${figure((size + 1) / 2)} squares of the commoner ` +
        `colour take the odd steps, first and last included: ${name} is ` +
        `${step % 2 === 1 ? "not " : ""}one of them, and cannot be ${role}`;
    } else if (first[0] === 1 && step === size) {
      fault += `a tour of ${figure(size)} squares ends on the other colour`;
    } else {
      fault +=
        `every move changes colour, so steps ${figure(first[0])} and ${figure(step)} ` +
        `${same ? "differ" : "match"}`;
    }
    const details =
      size % 2 === 1
        ? detailsOf(board, [cell], [step], { more: (size + 1) / 2 })
        : detailsOf(board, [first[1], cell], [first[0], step]);
    return { code: "WRONG_COLOUR", message: preamble(colouring) + fault, details };
  }
  return undefined;
}
