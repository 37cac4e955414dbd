/** Turns what was selected from a text into its tours in order, and a refusal for each doubt. */
import { TourError } from "../../../engine/error.js";
import { counted, figure } from "../../../engine/wording.js";
import { TEXT_FORMS } from "../context.js";
import type { Reading } from "../reading.js";
import { isEvident, WEAK } from "./evidence.js";
import { readJson } from "./json.js";
import { type Line, linesOf, tokensOf } from "./lines.js";
import { itemsOf, type Match, spanOf } from "./notation.js";
import { isTourSized, type Selection, select } from "./selection.js";
import { type Source, type Span, setting } from "./source.js";
import { DATA, KIND } from "./tokens.js";

/** A part of a text that must be answered: `read` gives its tour, or throws why it cannot. */
export interface Entry extends Span {
  match?: Match;
  /** Whether it is a tour whatever else the text holds. */
  isCertain: boolean;
  read(): Reading;
}

/** A note names this many lines. */
const NAMED_LINES = 5;

const PRINT_IT_ALONE = "Print the tour alone, or give its form to have it judged as it is";

/** NumPy and pandas leave out the middle of each row of a large grid. */
const isShortened = ({ text }: Source): boolean => text.split(/\d,? +\.\.\.,? +\d/, 3).length > 2;

/** The entries of a text in order, at least one. */
export function entriesOf(source: Source): Entry[] {
  const lines = linesOf(source);
  const selection = select(lines, source);
  const json = lines.flatMap((line) => (line.kinds & KIND.json ? tokensOf(line, KIND.json) : []));
  const all: Entry[] = [
    ...json.map((token) => ({ ...token, isCertain: true, read: () => readJson(token, source) })),
    ...selection.tours.map((match) => {
      const { at, end } = spanOf(match.rows);
      const isLegalGrid = match.notation.form === "grid" && match.faults === 0;
      return { at, end, match, isCertain: isLegalGrid || isEvident(match, WEAK), read: match.read };
    }),
  ];
  const tours = withoutStages(all.sort((x, y) => x.at - y.at));
  const right = tours.find(({ match }) => match?.isComplete)?.match;
  const refusals = refusalsOf(selection, right, source);
  if (tours.length === 0 && (refusals.length === 0 || isShortened(source))) {
    return [refusing({ at: 0, end: source.text.length }, () => noTour(selection, lines, source))];
  }

  // Each line of data that no tour has taken lies before the entry with its index, or after all.
  const unread = Array.from({ length: tours.length + 1 }, (): Line[] => []);
  const taken = new Set<Line>();
  for (const { match } of tours) for (const { line } of match?.rows ?? []) taken.add(line);
  let next = 0;
  for (const line of lines) {
    while (tours[next]?.at < line.tokens[0].at) next++;
    if (line.kinds & DATA && !line.isTitle && !taken.has(line)) unread[next].push(line);
  }

  const entries = tours.map(({ at, end, match, isCertain, read }, i) => ({
    at,
    end,
    isCertain,
    read() {
      const [before, after] = [unread[i], unread[i + 1]];
      const reading = read();
      if (match && !match.isComplete && !source.context.as) {
        const isBesideTour = !!right && right.notation.form !== match.notation.form;
        refuseFragment(match, [...before, ...after], isBesideTour, source);
      }
      reading.line = source.placeAt(at).line;
      reading.readAs = match?.notation.form;
      if (match?.notation.part) reading.notes.unshift(match.notation.part);
      reading.notes.push(...passedOver(tours[i + 1] ? before : [...before, ...after], source));
      return reading;
    },
  }));
  return [...refusals, ...entries].sort((x, y) => x.at - y.at);
}

const refusing = (span: Span, errorOf: () => Error): Entry => ({
  ...span,
  isCertain: false,
  read() {
    throw errorOf();
  },
});

/** Leaves out a board that shows only the next one's start, and the boards printed after each move. */
function withoutStages(entries: Entry[]): Entry[] {
  const isStage = ({ match }: Entry, i: number): boolean => {
    const next = entries[i + 1]?.match;
    if (!match || !next || match.faults > 0 || match.isComplete || next.steps < 2) return false;
    const [start, nextStart] = [match.path[0], next.path[0]];
    const isSameStart = start?.row === nextStart?.row && start?.col === nextStart?.col;
    return (
      isSameStart ||
      (match.steps === 1 && !(match.notation.isPlain && match.notation === next.notation))
    );
  };
  const grows = (entry: Entry, i: number): boolean =>
    isStage(entry, i) && entry.match?.steps === 2 && entries[i + 1].match?.steps === 3;
  const isTrace = entries.some(grows);
  return entries.filter(
    (entry, i) => !((isTrace || entry.match?.steps === 1) && isStage(entry, i)),
  );
}

/** What is no tour, but cannot be passed over either, because it may be meant as one. */
function refusalsOf(
  { tours, others, unexplained }: Selection,
  right: Match | undefined,
  source: Source,
): Entry[] {
  // A trace or a solver's table may stand beside the tour that it led to.
  const refusals = others
    .filter(
      ({ notation, isComplete }) =>
        !right || right.notation === notation || !(notation.isPlain || isComplete),
    )
    .map(({ rows, otherThing }) => refusing(spanOf(rows), otherThing as () => Error));
  const lists = tours.filter(({ notation }) => notation.form !== "grid");
  const varies = (of: (list: Match) => unknown): boolean => new Set(lists.map(of)).size > 1;
  const isInPieces =
    varies(({ steps }) => steps) && varies(({ path }) => `${path[0]?.row} ${path[0]?.col}`);
  if (isInPieces && !right && !source.context.as) {
    const seen = `this list and others differ in start and length, and none is a tour, as in the trace of a search. ${PRINT_IT_ALONE}`;
    const span = spanOf(lists[0].rows);
    refusals.push(
      refusing(span, () => source.refusal(span, seen, setting("as", lists[0].notation.form))),
    );
  }
  const fewest = (2 / 3) * (tours[0]?.steps ?? 0);
  for (const match of unexplained) {
    const { notation, rows, steps } = match;
    if (isTourSized(match) && steps > fewest && (notation.isPlain || notation.form === "grid")) {
      refusals.push(refusing(spanOf(rows), () => lackOfEvidence(match, source)));
    }
  }
  return refusals;
}

function lackOfEvidence({ notation, rows, legal, illegal, read }: Match, source: Source): Error {
  // Reading it throws an error that names the cause, if there is a plain one.
  const { fault } = read();
  const seen =
    `read as ${notation.form}, ${figure(legal)} of ${counted(legal + illegal, "move")} would be legal` +
    `${fault?.code === "RAGGED_ROWS" ? ` (${fault.message})` : ""}, and no other form does better. ` +
    `It may be no tour, or another piece's. To have it judged, give its form (${TEXT_FORMS.join(", ")})`;
  return source.refusal(spanOf(rows), seen, setting("as"));
}

/** Throws if a tour that is not complete may only have been cut from the text in the wrong place. */
function refuseFragment(match: Match, beside: Line[], isBesideTour: boolean, source: Source): void {
  const { notation, rows, steps, area, lacks } = match;
  const refuse = (seen: string): never => {
    throw source.refusal(spanOf(rows), `${seen}. ${PRINT_IT_ALONE}`, setting("as", notation.form));
  };
  if (!notation.isPlain && steps === area + 1) refuse("these are one too many for a tour");
  if (lacks === Infinity) return;
  const seen = `this is part of a tour, as ${notation.form}`;
  if (isBesideTour) refuse(`${seen}, beside a whole one in another form`);
  if (notation.part && 3 * steps < 2 * area) refuse(`${seen}, if most of each line is left out`);
  const kinds = notation.kinds & DATA;
  const more = beside.filter(
    (line) => line.kinds & kinds && (kinds !== KIND.number || isData(line)),
  );
  const unread = more.reduce((sum, line) => sum + tokensOf(line, kinds).length, 0);
  if (unread >= lacks) refuse(`${seen}, and what it lacks may be on ${named(more, source)}`);
}

/** Whether a line has more numbers and squares than words, so that it is no sentence. */
const isData = (line: Line): boolean =>
  tokensOf(line, DATA).length > tokensOf(line, KIND.word).length;

function passedOver(lines: Line[], source: Source): string[] {
  const data = lines.filter(isData);
  return data.length > 0 ? [`Passed over, as no part of a tour: ${named(data, source)}.`] : [];
}

function named(lines: Line[], source: Source): string {
  const numbers = [...new Set(lines.map(({ tokens }) => source.placeAt(tokens[0].at).line))];
  const more =
    numbers.length > NAMED_LINES ? ` and ${figure(numbers.length - NAMED_LINES)} more` : "";
  return `line${numbers.length > 1 ? "s" : ""} ${numbers.slice(0, NAMED_LINES).join(", ")}${more}`;
}

/** The error for a text with no tour, which says what it has instead. */
function noTour({ unexplained }: Selection, lines: Line[], source: Source): Error {
  const { as } = source.context;
  const data = lines.filter(({ kinds }) => kinds & DATA);
  const blank = unexplained.find(
    ({ notation, steps, area }) => notation.isPlain && steps <= 1 && area > 8,
  );
  const values = new Set(
    blank &&
      itemsOf(blank.rows)
        .filter(({ kind }) => kind === KIND.number)
        .map((each) => source.textOf(each)),
  );
  let seen = "it has no numbers or squares";
  if (isShortened(source)) {
    seen = "it is shortened with ..., so print the whole grid";
  } else if (values.size === 1) {
    const [value] = values;
    seen = `every board is all ${Number(value) === 0 ? "zeros" : value}, as it is when a search has undone its steps. Print or copy the board at the moment that it is full`;
  } else if (data.length > 0) {
    const grid = unexplained.find(
      ({ notation, rows, steps }) => notation.isPlain && rows.length > 2 && steps > 2 * rows.length,
    );
    // Reading it throws an error that names the cause, if there is a plain one.
    if (grid?.notation.form === "grid") grid.read();
    seen = `what it has on ${named(data, source)} makes too few legal moves in any form. Give a grid of step numbers with spaces between them, or a list of squares such as a1 b3 c5`;
  }
  return new TourError("BAD_TEXT", `the text holds no tour${as ? ` as ${as}` : ""}: ${seen}`);
}
