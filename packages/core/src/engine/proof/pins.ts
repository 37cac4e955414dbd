/** Proofs that look no further than the pinned vertices and their neighbours. */

import type { PathProblem } from "../path-problem.js";
import { figure } from "../wording.js";
import { namesOf, type Proof } from "./proof.js";

export function illegalMove({ graph, pins }: PathProblem): Proof | undefined {
  for (const [step, to] of pins) {
    const from = pins.get(step - 1);
    if (from === undefined || graph.hasEdge(from, to)) continue;
    return {
      code: "ILLEGAL_MOVE",
      message: `${graph.nameOf(from)} (step ${figure(step - 1)}) and ${graph.nameOf(to)} (step ${figure(step)}) are not one move apart`,
      vertices: [from, to],
      steps: [step - 1, step],
      numbers: { moves: 1 },
    };
  }
  return undefined;
}

/** Two pinned ends settle whether the tour is closed. */
export function wrongKind({ graph, kind, pins }: PathProblem): Proof | undefined {
  if (graph.size < 3) {
    if (kind !== "closed") return undefined;
    return { code: "WRONG_KIND", message: `a closed tour has at least three ${graph.nouns[1]}` };
  }
  const [start, end] = [pins.get(1), pins.get(graph.size)];
  if (kind === "any" || start === undefined || end === undefined) return undefined;
  const closed = graph.hasEdge(start, end);
  if (closed === (kind === "closed")) return undefined;
  return {
    code: "WRONG_KIND",
    message:
      `${namesOf(graph, [start, end])} are ${closed ? "" : "not "}one move apart, ` +
      `so a tour between them is ${closed ? "closed" : "open"}`,
    vertices: [start, end],
    steps: [1, graph.size],
  };
}

/** Two neighbours that both depend on one end make the tour closed. */
export function cannotBeOpen({ graph, kind, pins }: PathProblem): Proof | undefined {
  if (kind !== "open") return undefined;
  for (const end of [pins.get(1), pins.get(graph.size)]) {
    if (end === undefined) continue;
    const needy = graph.neighbours(end).filter((vertex) => graph.neighbours(vertex).length <= 2);
    if (needy.length < 2) continue;
    return {
      code: "WRONG_KIND",
      message:
        `${namesOf(graph, needy)} cannot be passed through without ${graph.nameOf(end)}, which is ` +
        "an end and joins only one of them: so another is the far end, and the tour is closed",
      vertices: [...needy, end],
    };
  }
  return undefined;
}
