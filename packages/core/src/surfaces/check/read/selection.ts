/** Which of all the readings of some lines are evidently meant as tours. */
import type { ParseContext } from "../context.js";
import { type Match, matchesIn, type Notation } from "./blocks.js";
import { type Candidate, isEvident, SMALLEST, STRONG, scoreOf, set, WEAK } from "./evidence.js";
import { hasJson, type Line } from "./lines.js";
import { notationsOf } from "./notations.js";
import type { Source } from "./source.js";
import { KIND } from "./tokens.js";

/** The matches that are meant, as tours or as something else, and the rest of those on free lines. */
export function select(lines: Line[], source: Source): { meant: Match[]; rest: Match[] } {
  const [meant, unsure]: Match[][] = [[], []];
  const [owners, models] = [new Map<Line, Match>(), new Map<Notation, Match>()];
  const rivalOf = ({ rows, notation }: Match): Match | undefined =>
    rows.map(({ line }) => owners.get(line)).find((owner) => owner && owner.notation !== notation);
  const take = (match: Match): void => {
    for (const { line } of match.rows) owners.set(line, match);
    if (!match.other && !models.has(match.notation)) models.set(match.notation, match);
    meant.push(match);
  };
  let free = lines;
  for (const notation of notationsOf(source)) {
    // Plain notations see every line, so that a line that gives its square twice is read twice.
    if (!notation.isPlain) free = free.filter((line) => !owners.has(line));
    if (!notation.isPlain && meant.length > 0) free = free.filter(mayBeData);
    if (free.length === 0) break;
    for (const match of matchesIn(free, notation, source)) {
      const rival = rivalOf(match);
      if (!isConclusive(match)) unsure.push(match);
      else if (!rival) take(match);
      else if (rival.isComplete && match.faults > 0 && rival.steps === match.steps) {
        const seen = `as ${rival.notation.form} these lines are a tour, but as ${notation.form} not`;
        meant.push({ ...match, read: (refuse) => refuse(seen, set("as", notation.form)) });
      }
    }
  }
  // Evidence comes first, and where there is none, the plainer notation and the longer match.
  const rank = (match: Match): number =>
    match.isComplete && match.notation.isPlain
      ? Infinity
      : isEvident(match, WEAK)
        ? scoreOf(match)
        : -2;
  unsure.sort((x, y) => rank(y) - rank(x) || (x.notation === y.notation ? y.steps - x.steps : 0));
  const hasJsonTour = lines.some(hasJson);
  const isBare = lines.every(({ kinds }) => kinds === lines[0].kinds && !(kinds & KIND.word));
  for (const match of unsure) {
    const isAlone =
      models.size === 0 && !hasJsonTour && isMeantAlone(match, isBare, source.context);
    if ((isAlone || isMeant(match, models.get(match.notation))) && !rivalOf(match)) take(match);
  }
  return { meant, rest: unsure.filter(({ rows }) => !rows.some(({ line }) => owners.has(line))) };
}

/** Whether a free line may be part of a tour. A short one alone between two tours is a heading. */
const mayBeData = ({ tokens, index }: Line, i: number, free: Line[]): boolean =>
  tokens.length >= SMALLEST || free[i + 1]?.index === index + 1 || free[i - 1]?.index === index - 1;

/** Whether later notations need not be tried on its lines, where one might hide its slip. */
function isConclusive(match: Match): boolean {
  const { notation, isComplete, steps, area, other } = match;
  const isWhole = isComplete || (steps === area && !notation.part);
  return isEvident(match, STRONG) && !other && (!!notation.isPlain || isWhole);
}

/** Whether it has the steps of most of a board, each once, and is not just a key to the squares. */
export const isTourSized = ({ steps, different, area, moves }: Candidate): boolean =>
  steps >= SMALLEST && 2 * different > Math.max(steps, area) && 2 * moves.adjacent < steps;

/** Whether it looks like the start of a tour: most of its moves are legal, or one of its only two. */
const isStartOfTour = ({ isTourShaped, steps, moves: { legal, illegal } }: Candidate): boolean =>
  isTourShaped &&
  steps <= 2 * (legal + 1) &&
  (legal > illegal || legal + illegal <= 2 * Math.min(legal, 1));

/** Whether its own moves show that it is meant, or its likeness to a `model` in the same notation. */
function isMeant(match: Match, model?: Match): boolean {
  const { notation, rows, moves, steps, different, area, other } = match;
  const { form, isPlain } = notation;
  // Two steps swapped break four moves, which is a large share of a small tour.
  const isSlip = moves.illegal <= 4 && steps >= area;
  if (isEvident(match, isPlain || model || isSlip ? WEAK : STRONG)) return true;
  if (other) return !!isPlain && isEvident(match, WEAK, different);
  // A row too many or too few breaks over half of a grid's moves.
  const isGrid = isPlain && form === "grid";
  if (isGrid && isTourSized(match) && isEvident(match, 1 / 3, moves.legal + moves.illegal))
    return true;
  if (area === model?.area && (isTourSized(match) || (form === "grid" && isStartOfTour(match))))
    return true;
  const isAlike = isGrid
    ? steps > 2 && !moves.illegal
    : rows[0].line.wording === model?.rows[0].line.wording;
  return !!model && isAlike && isStartOfTour(match);
}

/** Whether less evidence will do, as the text has no other tour, or if `isBare` not even a word. */
function isMeantAlone(match: Match, isBare: boolean, context: ParseContext): boolean {
  const { as, board, knowsPiece } = context;
  const { notation, rows, moves, steps, area, isTourShaped, other } = match;
  const { form, isPlain, part } = notation;
  if (part || other) return false;
  if (as && isTourSized({ ...match, moves: { ...moves, adjacent: 0 } })) return true;
  if (!isPlain && !as)
    return form === "pairs" && isStartOfTour(match) && steps > 2 && !moves.illegal;
  // One square is a whole tour only of the 1×1 board, and far more often a start that is echoed.
  const mayBeOneSquare = board?.size === 1 || (!!board && !!as);
  const isShort = form !== "grid" && steps < SMALLEST && (steps > 1 || mayBeOneSquare);
  const isDescribed = form === "grid" && (board ? area === board.area : knowsPiece);
  if (isShort && isBare) return true;
  // Squares from different sentences need more than one legal move to be a list.
  if (isShort && moves.legal < 2 && new Set(rows.map(({ line }) => line.wording)).size > 1)
    return false;
  if (isStartOfTour(match) && (steps > 1 || mayBeOneSquare || (form === "grid" && area > 1)))
    return true;
  return isDescribed && isTourShaped && isTourSized(match);
}
