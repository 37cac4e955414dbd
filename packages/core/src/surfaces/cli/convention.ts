import type { Equivalence } from "../../boards/count/index.js";
import { asksForCycles, type CheckedPuzzle } from "../../boards/puzzle.js";
import { SYMMETRY_NAMES } from "../../boards/transform.js";

/** What the number counts, since published counts differ on just this. */
export function convention(
  problem: CheckedPuzzle,
  { upTo, byStart }: { upTo?: Equivalence; byStart?: boolean },
): string {
  const kind = problem.kind === "any" ? "tours" : `${problem.kind} tours`;
  const tours = problem.symmetry ? `${kind} that ${SYMMETRY_NAMES[problem.symmetry]} keeps` : kind;
  if (byStart) return `directed ${tours} from each square`;
  const start = asksForCycles(problem) ? ", whatever their start" : "";
  if (upTo === "symmetry")
    return `shapes of ${tours}${start}: turns, mirrors and reverses count as one`;
  if (upTo === "reversal")
    return `undirected ${tours}${start}: a tour and its reverse count as one`;
  return `directed ${tours}${start}: a tour and its reverse count as two`;
}
