import type { Equivalence } from "../../boards/count/index.js";
import { asksForCycles, type CheckedPuzzle } from "../../boards/puzzle.js";
import { SYMMETRY_NAMES } from "../../boards/transform.js";

/** What the number counts, since published counts differ on just this. */
export function convention(
  puzzle: CheckedPuzzle,
  { upTo, byStart }: { upTo?: Equivalence; byStart?: boolean },
): string {
  const { magic } = puzzle;
  const sums = magic ? ` with magic ${magic === "both" ? "rows and columns" : magic}` : "";
  const kind = (puzzle.kind === "any" ? "tours" : `${puzzle.kind} tours`) + sums;
  const tours = puzzle.symmetry ? `${kind} that ${SYMMETRY_NAMES[puzzle.symmetry]} keeps` : kind;
  if (byStart) return `directed ${tours} from each square`;
  const start = asksForCycles(puzzle) ? ", whatever their start" : "";
  if (upTo === "symmetry")
    return `shapes of ${tours}${start}: turns, mirrors and reverses count as one`;
  if (upTo === "reversal")
    return `undirected ${tours}${start}: a tour and its reverse count as one`;
  return `directed ${tours}${start}: a tour and its reverse count as two`;
}
