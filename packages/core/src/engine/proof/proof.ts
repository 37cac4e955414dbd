import type { Graph } from "../graph.js";
import { figure } from "../wording.js";

export type ProofCode =
  | "COLOUR_COUNT"
  | "WRONG_COLOUR"
  | "ILLEGAL_MOVE"
  | "WRONG_KIND"
  | "UNREACHABLE"
  | "TOO_FEW_NEIGHBOURS"
  | "EXHAUSTED";

/** Why a problem has no tour, with what the message speaks of as data. */
export interface Proof {
  code: ProofCode;
  message: string;
  vertices?: readonly number[];
  steps?: number[];
  numbers?: Record<string, number>;
}

const NAMED_VERTICES = 8;

/** Vertices as they appear in a message: "a, b and c". */
export function namesOf(graph: Pick<Graph, "nameOf">, vertices: readonly number[]): string {
  const names = vertices.slice(0, NAMED_VERTICES).map((vertex) => graph.nameOf(vertex));
  if (vertices.length > NAMED_VERTICES)
    names.push(`${figure(vertices.length - NAMED_VERTICES)} more`);
  const last = names.pop() ?? "";
  return names.length > 0 ? `${names.join(", ")} and ${last}` : last;
}
