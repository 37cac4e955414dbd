/**
 * A run of numbers or names whose moves are mostly legal is no accident. So the reader tries each
 * notation in turn, the plainest first, and takes the lines that hold such evidence. A tour with a
 * slip is still evident in the notation that was meant, so no later one can mend it.
 *
 *     text        Solution 1:\n[[1, 4, 7, 10], [12, 9, 2, 5], …
 *     printout    its lines of numbers, names, pairs, marks and words
 *     excerpts    the items that one notation takes from each line, such as a column of names
 *     block       the excerpts of one tour, with any strays around them
 *     candidate   the extent and layout of a block that have the most legal moves
 *
 * What is left is a wrong tour if it is laid out as one, and is otherwise passed over with a note.
 * A wrong tour that may only have been misread is refused: see `Selection.readings`.
 */
import { TourError } from "../../../engine/error.js";
import type { ParseContext } from "../context.js";
import { firstFault } from "../fault.js";
import type { Reading } from "../reading.js";
import { isEvident, MOST, SMALLEST_TOUR, STRONG, WEAK } from "./evidence.js";
import { gridNotation } from "./grids.js";
import type { Match, Notation } from "./notation.js";
import { Printout } from "./printout.js";
import { runNotations } from "./runs.js";
import { Selection } from "./selection.js";
import { squareNotations } from "./squares.js";
import { KIND } from "./tokens.js";

/** NumPy and pandas leave out the middle of each row of a large grid. */
const SHORTENED = /\d,? +\.\.\.,? +\d/;

/** The tours of a text, at least one. `tick` is called every millisecond or so. */
export function readText(text: string, context: ParseContext, tick: () => void): Reading[] {
  const printout = new Printout(text, context, tick);
  const all = [gridNotation(printout), ...squareNotations(printout), ...runNotations(printout)];
  const notations = all.filter(({ form }) => form === (context.as ?? form));
  const selection = new Selection(printout);
  takeEvident(notations, selection, printout);
  if (selection.isEmpty && printout.source.text.split(SHORTENED, 3).length > 2) {
    throw new TourError("BAD_TEXT", "the printout is shortened with ...: print the whole grid");
  }
  takeLeftovers(notations, selection, printout);
  if (!selection.isEmpty) return selection.readings();
  const none = `the text holds no tour${context.as ? ` as ${context.as}` : ""}`;
  const advice = "give a grid of step numbers, or a list of squares such as a1 b3 c5";
  throw new TourError("BAD_TEXT", `${none}: ${advice}`);
}

function takeEvident(notations: Notation[], selection: Selection, printout: Printout): void {
  const weaker: Match[] = [];
  for (const match of selection.search(notations, SMALLEST_TOUR)) {
    const { excerpts, isPlain, faults } = match;
    if (faults === 0) requireAgreement(match, notations, printout);
    const isSure = isEvident(match, STRONG) && (isPlain || faults === 0);
    if (isSure || (excerpts[0].isSideBySide && excerpts.length > 1)) selection.take(match);
    else if (isEvident(match, WEAK)) weaker.push(match);
  }
  for (const match of weaker.sort((x, y) => y.legal - y.faults - (x.legal - x.faults))) {
    // Beside a tour, a few legal moves in an unlikely notation are chance: 0 5 10 leaps on 2 columns.
    const { isPlain, missing, steps, area, notation } = match;
    const isAlone = selection.isEmpty && isEvident(match, STRONG);
    const isMost = missing === 0 || (steps > MOST * area && isEvident(match, STRONG));
    const isLikely = isPlain || isAlone || isMost || selection.firstMatches.has(notation);
    if (isLikely && selection.isFree(match)) selection.take(match);
  }
}

/** Where lines give each square twice, a tour in one notation must be a tour in the other. */
function requireAgreement(match: Match, notations: Notation[], printout: Printout): void {
  const { line, items } = match.excerpts[match.excerpts.length >> 1];
  // Beside its step number, a square's second form is a name, a pair, or two more numbers.
  const others =
    2 * printout.select(line, KIND.name | KIND.pair).length +
    printout.select(line, KIND.number).length;
  if (match.notation.kinds & KIND.number || others <= 3 * items.length) return;
  for (const { form, pick, weigh } of notations) {
    const excerpts = match.excerpts
      .map((each) => ({ ...each, items: pick(each.line) }))
      .filter(({ items }) => items.length > 0);
    const other = form !== "grid" && excerpts.length > 0 ? weigh(excerpts) : undefined;
    if (!other?.faults || other.steps !== match.steps || !isEvident(other, STRONG)) continue;
    const readings = `as ${match.notation.form} this is a tour, and as ${form} it is not`;
    const line = firstFault(other.read())?.line;
    throw new TourError(
      "AMBIGUOUS_TEXT",
      `line ${line}: a square is written twice, differently: ${readings}. Correct the line, or say which form to read (as)`,
    );
  }
}

/** Takes what is laid out as a tour, in a notation that the text is known to use or a plain one. */
function takeLeftovers(notations: Notation[], selection: Selection, printout: Printout): void {
  const [{ isEmpty: isAlone, lastLine }, models] = [selection, new Map(selection.firstMatches)];
  const size = Math.max(SMALLEST_TOUR, MOST * ([...models.values()][0]?.steps ?? 0));
  const tried = new Set([...models.keys(), ...notations.filter(({ isPartial }) => !isPartial)]);
  /** Too little to be a tour beside others, but read if the text has nothing more. */
  let fragment: Match | undefined;
  for (const match of selection.search(tried, 1)) {
    const { notation, excerpts, isTourShaped, isPlain, steps, area, legal } = match;
    const [{ line, wording }, model] = [excerpts[0], models.get(notation)];
    // A board like those before it is meant as a tour, unless it shows the next one's start.
    const isAlike = notation.hasRows && area === model?.area && line > model.excerpts[0].line;
    // A few squares that are no path, in words unlike the tour's, are a prompt's examples.
    const isOtherwiseWorded = !["", model?.excerpts[0].wording].includes(wording);
    const isExample = isOtherwiseWorded && steps < SMALLEST_TOUR && legal < WEAK * (steps - 1);
    const isMeant = model
      ? (isPlain && !isExample) || steps >= size
      : isAlone && (isPlain || printout.context.as);
    if ((isTourShaped && isMeant) || (isAlike && (steps > 1 || line > lastLine))) {
      selection.take(match);
    } else if (isTourShaped && steps >= size && area <= 2 * steps && (isAlone || legal > 0)) {
      throw selection.inDoubt(match);
    } else if (isPlain && steps > (fragment?.steps ?? 0)) fragment = match;
  }
  if (selection.isEmpty && fragment) selection.take(fragment);
}
