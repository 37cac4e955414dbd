import type { EdgeGraph } from "../edge-graph.js";
import type { Assignment, Clause, Constraints } from "./assignment.js";

/**
 * Holds a solver to exactly two edges at each vertex, by counting: as clauses, that would take the
 * cube of the degree. The solver's variables are the edges, and true means used.
 */
export class Degrees implements Constraints {
  readonly #graph: EdgeGraph;
  /** At `2 * vertex`, how many more of its edges may be used; and next, how many more left unused. */
  readonly #room: Int32Array;

  constructor(graph: EdgeGraph) {
    const { first } = graph;
    this.#graph = graph;
    this.#room = new Int32Array(2 * graph.limit).map((_, i) =>
      i & 1 ? first[(i >> 1) + 1] - first[i >> 1] - 2 : 2,
    );
  }

  assigned(literal: number, assignment: Assignment): Clause | undefined {
    const { tails, ends } = this.#graph;
    const edge = literal >> 1;
    const sign = literal & 1;
    const one = tails[edge];
    const other = one ^ ends[edge];
    this.#room[2 * one + sign]--;
    this.#room[2 * other + sign]--;
    return this.#settle(one, sign, assignment) ?? this.#settle(other, sign, assignment);
  }

  unassigned(literal: number): void {
    const { tails, ends } = this.#graph;
    const edge = literal >> 1;
    this.#room[2 * tails[edge] + (literal & 1)]++;
    this.#room[2 * (tails[edge] ^ ends[edge]) + (literal & 1)]++;
  }

  /** Where a vertex has no room for more edges of one sign, gives its open edges the other. */
  #settle(vertex: number, sign: number, assignment: Assignment): Clause | undefined {
    if (this.#room[2 * vertex + sign] > 0) return undefined;
    const { first, edges } = this.#graph;
    const { values } = assignment;
    const [from, to] = [first[vertex], first[vertex + 1]];
    const reason: Clause = [];
    for (let arc = from; arc < to; arc++) {
      if (values[2 * edges[arc] + sign] > 0) reason.push((2 * edges[arc] + sign) ^ 1);
    }
    assignment.work += (to - from) >> 3;
    if (reason.length > (sign ? to - from - 2 : 2)) return reason;
    for (let arc = from; arc < to; arc++) {
      if (values[2 * edges[arc]] === 0) assignment.imply((2 * edges[arc] + sign) ^ 1, reason);
    }
    return undefined;
  }
}
