import type { EdgeGraph } from "../edge-graph.js";
import type { Spend } from "./method-result.js";

/** The states of an edge in a cover. Alternating paths leave the last two alone. */
export const [UNUSED, USED, LOCKED, BANNED] = [0, 1, 2, 3];
export const NONE = -1;

/** As much of a cover as a search for alternating paths needs. */
export interface EdgeStates {
  readonly graph: EdgeGraph;
  readonly states: Uint8Array;
  /** The used and locked edges at a vertex are `links[2 * vertex]` and the next, or `NONE`. */
  readonly links: Int32Array;
  readonly spend: Spend;
  /** Counts vertices that have been looked at, each as a placement. */
  charge(vertices: number): void;
}
