/** Which of all the readings of some lines are evidently meant as tours. */
import type { ParseContext } from "../context.js";
import { matchesIn } from "./blocks.js";
import { type Candidate, isEvident, SMALLEST_TOUR, STRONG, scoreOf, WEAK } from "./evidence.js";
import type { Line } from "./lines.js";
import { type Match, type Notation, spanOf } from "./notation.js";
import { notationsOf } from "./notations.js";
import { type Source, setting } from "./source.js";
import { DATA, KIND } from "./tokens.js";

export interface Selection {
  /** The matches that are meant as tours. Those of different notations have no line in common. */
  tours: Match[];
  /** The matches that are evidently something else, and those that only have the size of a tour. */
  others: Match[];
  unexplained: Match[];
}

export function select(lines: Line[], source: Source): Selection {
  const { context } = source;
  const selection: Selection = { tours: [], others: [], unexplained: [] };
  const owners = new Map<Line, Match>();
  /** The first tour of each notation. */
  const models = new Map<Notation, Match>();
  const rivalOf = ({ rows, notation }: Match): Match | undefined =>
    rows.map(({ line }) => owners.get(line)).find((owner) => owner && owner.notation !== notation);
  const take = (match: Match): void => {
    for (const { line } of match.rows) owners.set(line, match);
    (match.otherThing ? selection.others : selection.tours).push(match);
    if (!match.otherThing && !models.has(match.notation)) models.set(match.notation, match);
  };

  const unsure: Match[] = [];
  let stretches = [lines];
  for (const notation of notationsOf(source)) {
    // Plain notations see every line, so that a line that gives its square twice is read twice.
    if (!notation.isPlain) stretches = freeStretches(stretches, owners, context);
    for (const match of stretches.flatMap((free) => [...matchesIn(free, notation, source)])) {
      const rival = rivalOf(match);
      if (!isSure(match)) {
        if (!notation.part || isEvident(match, WEAK)) unsure.push(match);
      } else if (!rival) take(match);
      else if (rival.isComplete && match.faults > 0 && rival.steps === match.steps) {
        const seen = `each square is written twice, and as ${rival.notation.form} this is a tour, but as ${notation.form} it is not`;
        match.read = () => {
          throw source.refusal(spanOf(match.rows), seen, setting("as", notation.form));
        };
        selection.tours.push(match);
      }
    }
  }

  // Evidence comes first, and where there is none, the plainer notation.
  const rank = (match: Match): number => {
    if (match.isComplete && match.notation.isPlain) return Infinity;
    return isEvident(match, WEAK) ? scoreOf(match) : -Infinity;
  };
  const bySize = (x: Match, y: Match) => (x.notation === y.notation ? y.steps - x.steps : 0);
  unsure.sort((x, y) => rank(y) - rank(x) || bySize(x, y));
  const isBare = lines.every(({ kinds }) => kinds === lines[0].kinds && !(kinds & KIND.word));
  const hasJson = lines.some(({ kinds }) => kinds & KIND.json);
  for (const match of unsure) {
    const isAlone = models.size === 0 && !hasJson;
    const model = models.get(match.notation);
    if (!rivalOf(match) && isMeant(match, model, { isAlone, isBare }, context)) take(match);
  }
  selection.unexplained = unsure.filter(
    (match) => !owners.has(match.rows[0].line) && !rivalOf(match),
  );
  return selection;
}

/** The runs of lines that no tour has taken, and that have enough data for one. */
function freeStretches(stretches: Line[][], owners: Map<Line, Match>, context: ParseContext) {
  const free: Line[][] = [];
  for (const lines of stretches) {
    free.push([]);
    for (const line of lines) {
      if (!owners.has(line)) free[free.length - 1].push(line);
      else if (free[free.length - 1].length > 0) free.push([]);
    }
  }
  const fewest = context.as || owners.size === 0 ? 1 : SMALLEST_TOUR;
  const sizeOf = (line: Line): number => (line.kinds & DATA ? line.tokens.length : 0);
  return free.filter((lines) => lines.reduce((sum, line) => sum + sizeOf(line), 0) >= fewest);
}

/** Whether no other notation could do better. A tour with a slip is thus never mended by another. */
function isSure(match: Match): boolean {
  const { notation, isComplete, steps, area, otherThing } = match;
  const isWhole = isComplete || (steps === area && !notation.part);
  return isEvident(match, STRONG) && !otherThing && (!!notation.isPlain || isWhole);
}

/** Whether it has the steps of most of a board, each once, and is not just a key to the squares. */
export function isTourSized({ steps, different, area, adjacent }: Candidate): boolean {
  return steps >= SMALLEST_TOUR && 2 * different > Math.max(steps, area) && 2 * adjacent < steps;
}

/**
 * Whether a match is evidently meant as a tour. With few legal moves, something else must show it:
 * a `model` in the same notation, what the caller has said, or a text that has no other tour
 * (`isAlone`), or not even a word (`isBare`).
 */
function isMeant(
  match: Match,
  model: Match | undefined,
  { isAlone, isBare }: { isAlone: boolean; isBare: boolean },
  context: ParseContext,
): boolean {
  const { notation, rows, legal, illegal, steps, area, isTourShaped } = match;
  const { form, isPlain, part } = notation;
  // Two steps swapped break four moves, which is a large share of a small tour.
  const isSlip = illegal <= 4 && isTourSized(match);
  if (isEvident(match, isPlain || model || (isSlip && steps >= area) ? WEAK : STRONG)) return true;
  if (match.otherThing) return !!isPlain && isEvident({ ...match, steps: match.different }, WEAK);
  // A row too many or too few breaks over half of a grid's moves.
  const isGrid = isPlain && form === "grid";
  if (isGrid && isTourSized(match) && isEvident({ ...match, steps: legal + illegal }, 1 / 3))
    return true;

  // Half the moves of a small magic square are legal, so a grid needs more than a list does.
  const isBegun = isTourShaped && legal >= illegal * (isGrid ? 1.5 : 1) && steps <= 2 * (legal + 1);
  if (model) {
    const isAlike =
      form === "grid"
        ? area === model.area || (legal > 1 && illegal === 0)
        : rows[0].line.wording === model.rows[0].line.wording;
    return (isBegun && isAlike) || (isTourSized(match) && area === model.area);
  }
  if (!isAlone || part) return false;
  const { as, board, knowsPiece } = context;
  if (as && (isBegun || isTourSized(match))) return true;
  if (isGrid) {
    const isDescribed = isTourShaped && (board ? area === board.area : knowsPiece);
    return isBegun || (isDescribed && isTourSized(match));
  }
  if (!isPlain && !as) return form === "pairs" && isBegun && legal > 1 && (isSlip || !illegal);
  // One square is a whole tour only of the 1×1 board, and far more often a start that is echoed.
  if (steps === 1) return isBare && !!board;
  return isBegun || (isBare && (steps < SMALLEST_TOUR || !!as));
}
