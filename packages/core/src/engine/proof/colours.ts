/**
 * These need two colours. Every move changes colour, so a tour alternates: its odd steps have one
 * colour and its even steps the other. With 13 vertices of one colour and 12 of the other, all tours
 * start and end on the first, and none is closed.
 */

import type { Meter } from "../budget.js";
import type { Colouring } from "../graph.js";
import type { PathProblem } from "../path-problem.js";
import { figure } from "../wording.js";
import type { Proof } from "./proof.js";

/** A message has to say which colours it means, unless they go without saying. */
function preamble({ pattern }: Colouring): string {
  return pattern ? `with ${pattern}, ` : "";
}

export function byColour(problem: PathProblem, meter?: Meter): Proof | undefined {
  const colouring = problem.graph.colouring(meter);
  return colouring && (colourCount(problem, colouring) ?? wrongColour(problem, colouring));
}

function colourCount({ graph, kind }: PathProblem, colouring: Colouring): Proof | undefined {
  const surplus = Math.abs(colouring.surplus);
  if (surplus <= (kind === "closed" ? 0 : 1) || graph.size === 1) return undefined;
  const [more, fewer] = [graph.size + surplus, graph.size - surplus].map((n) => n / 2);
  const need =
    kind === "closed" ? "a closed tour needs as many of each" : "a tour has at most one to spare";
  return {
    code: "COLOUR_COUNT",
    message:
      `${preamble(colouring)}${figure(more)} ${graph.nouns[1]} have one colour and ${figure(fewer)} the other, ` +
      `but every move changes colour, so ${need}`,
    numbers: { more, fewer },
  };
}

/** For a graph whose colours differ in number by one at most. */
function wrongColour({ graph, pins }: PathProblem, colouring: Colouring): Proof | undefined {
  const { size } = graph;
  const [first] = pins;
  if (!first) return undefined;
  const oddColour = (step: number, vertex: number): number => colouring.of(vertex) ^ (~step & 1);
  const wanted = size % 2 === 1 ? Number(colouring.surplus < 0) : oddColour(...first);
  for (const [step, vertex] of pins) {
    if (oddColour(step, vertex) === wanted) continue;
    const [name, other] = [graph.nameOf(vertex), graph.nameOf(first[1])];
    const same = colouring.of(vertex) === colouring.of(first[1]);
    let fault = `${other} and ${name} have ${same ? "the same colour" : "different colours"}, and `;
    if (size % 2 === 1) {
      const role = step === 1 ? "the start" : step === size ? "the end" : `step ${figure(step)}`;
      fault =
        `every move changes colour, so the ${figure((size + 1) / 2)} ${graph.nouns[1]} of the commoner ` +
        `colour take the odd steps, first and last included: ${name} is ` +
        `${step % 2 === 1 ? "not " : ""}one of them, and cannot be ${role}`;
    } else if (first[0] === 1 && step === size) {
      fault += `a tour of ${figure(size)} ${graph.nouns[1]} ends on the other colour`;
    } else {
      fault +=
        `every move changes colour, so steps ${figure(first[0])} and ${figure(step)} ` +
        `${same ? "differ" : "match"}`;
    }
    const details =
      size % 2 === 1
        ? { vertices: [vertex], steps: [step], numbers: { more: (size + 1) / 2 } }
        : { vertices: [first[1], vertex], steps: [first[0], step] };
    return { code: "WRONG_COLOUR", message: preamble(colouring) + fault, ...details };
  }
  return undefined;
}
