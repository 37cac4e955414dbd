/** The fixed lists that `Candidates` works on. Candidates are numbered in the order of their steps. */
import type { Graph } from "../../engine/graph.js";

/** Many lists in one array: list k is `items[first[k]]` up to `items[first[k + 1]]`. */
export interface Lists {
  readonly first: Int32Array;
  readonly items: Int32Array;
}

interface Numbering {
  readonly size: number;
  readonly stepOf: Int32Array;
  readonly cellOf: Int32Array;
}

export function lengthsOf({ first }: Lists): Int32Array {
  const lengths = first.slice(1);
  for (let list = 0; list < lengths.length; list++) lengths[list] -= first[list];
  return lengths;
}

/** The candidates of each step, and then those of each cell. */
export function membersOf({ size, stepOf, cellOf }: Numbering, area: number): Lists {
  const first = new Int32Array(size + area + 1);
  for (const step of stepOf) first[step + 1]++;
  for (const cell of cellOf) first[size + cell + 1]++;
  for (let group = 1; group < first.length; group++) first[group] += first[group - 1];
  const next = first.slice();
  const items = new Int32Array(2 * stepOf.length);
  for (let candidate = 0; candidate < stepOf.length; candidate++) {
    items[next[stepOf[candidate]]++] = candidate;
    items[next[size + cellOf[candidate]]++] = candidate;
  }
  return { first, items };
}

/** For each candidate, those one move away in the step before, and then those in the step after. */
export function linksOf({ size, stepOf, cellOf }: Numbering, members: Lists, graph: Graph): Lists {
  const first = new Int32Array(2 * stepOf.length + 1);
  const items: number[] = [];
  // For the step before and the step after: the candidate on each cell. Older entries stay behind.
  const candidateOn = [0, 1].map(() => new Int32Array(graph.first.length).fill(-1));
  for (let step = 0; step < size; step++) {
    for (let side = 0; side < 2; side++) {
      const other = step + 2 * side - 1;
      if (other < 0 || other === size) continue;
      for (let c = members.first[other]; c < members.first[other + 1]; c++) {
        candidateOn[side][cellOf[c]] = c;
      }
    }
    for (let list = 2 * members.first[step]; list < 2 * members.first[step + 1]; list++) {
      const [cell, side] = [cellOf[list >> 1], list & 1];
      for (let i = graph.first[cell]; i < graph.first[cell + 1]; i++) {
        const linked = candidateOn[side][graph.targets[i]];
        if (linked >= 0 && stepOf[linked] === step + 2 * side - 1) items.push(linked);
      }
      first[list + 1] = items.length;
    }
  }
  return { first, items: Int32Array.from(items) };
}
