/** Turns what was selected from a text into its tours in order, and a refusal for each doubt. */
import { TourError } from "../../../engine/error.js";
import { counted, figure } from "../../../engine/wording.js";
import { TEXT_FORMS } from "../context.js";
import type { Reading } from "../reading.js";
import { jsonTour } from "../stored.js";
import type { Match } from "./blocks.js";
import { isEvident, type Refuse, set, WEAK } from "./evidence.js";
import { hasJson, isData, itemsOf, joined, type Line, linesOf, tokensOf } from "./lines.js";
import { isTourSized, select } from "./selection.js";
import type { Source, Span } from "./source.js";
import { DATA, KIND } from "./tokens.js";

/** A part of a text that must be answered. If it `isCertain`, no more text can make it less of a tour. */
export type Entry = Span & { isCertain: boolean; read(): Reading };

/** A message names this many lines. */
const NAMED_LINES = 5;

/** The entries of a text in order, at least one. `read` gives a tour, or throws why it cannot. */
export function entriesOf(source: Source): Entry[] {
  const lines = linesOf(source);
  const { meant, rest } = select(lines, source);
  const right = meant.find(({ isComplete, other }) => isComplete && !other);
  // A trace or a solver's table may stand beside the tour that it led to.
  const isAside = ({ other, notation, isComplete }: Match) =>
    other && right && right.notation !== notation && (notation.isPlain || isComplete);
  const tours = withoutStages(meant.filter((match) => !isAside(match)).sort((x, y) => x.at - y.at));

  // Each line of data that no tour has taken lies before the tour with its index, or after all.
  const [unread, taken] = [[[], ...tours.map((): Line[] => [])], new Set<Line>()];
  for (const { rows } of tours) for (const { line } of rows) taken.add(line);
  let next = 0;
  for (const line of lines) {
    while (tours[next]?.at < line.tokens[0].at) next++;
    if (line.kinds & DATA && !line.isTitle && !taken.has(line)) unread[next].push(line);
  }
  // The trace of a search may have been cut into lists, which then differ in start and length.
  const lists = right ? [] : tours.filter(({ notation }) => notation.form !== "grid");
  const varies = (of: (list: Match) => unknown): boolean => new Set(lists.map(of)).size > 1;
  const isTrace =
    varies(({ steps }) => steps) && varies(({ start }) => `${start?.row} ${start?.col}`);

  const readTour = (match: Match, i: number, refuse: Refuse): Reading => {
    const { form, part } = match.notation;
    const reading = match.other ? refuse(...match.other) : match.read(refuse);
    const beside = unread[i].concat(unread[i + 1]);
    if (!match.isComplete && !source.context.as) {
      const seen = isTrace ? "a trace" : fragment(match, beside, right, source);
      const advice = "Print the tour alone, or have this judged";
      if (seen) refuse(`this may be ${seen}. ${advice}`, set("as", form));
    }
    const passed = (tours[i + 1] ? unread[i] : beside).filter(isData);
    if (part) reading.notes.unshift(part);
    if (passed[0])
      reading.notes.push(`Passed over, as no part of a tour: ${named(passed, source)}.`);
    [reading.line, reading.readAs] = [source.placeAt(match.at).line, form];
    return reading;
  };
  const entries = tours.map((match, i): Entry => {
    const { at, end, other, faults, notation } = match;
    const isCertain = !other && (isEvident(match, WEAK) || (notation.form === "grid" && !faults));
    return { at, end, isCertain, read: () => readTour(match, i, source.refusing(match)) };
  });
  for (const json of joined(lines.filter(hasJson).map((line) => tokensOf(line, KIND.json)))) {
    const placeAt = (offset: number) => source.placeAt(json.at + offset);
    const read = () => jsonTour(source.textOf(json), placeAt, source.context);
    entries.push({ at: json.at, end: json.end, isCertain: true, read });
  }
  // What has the size of a tour is never passed over.
  for (const match of rest.filter(isTourSized)) {
    const { at, end, notation, steps } = match;
    const isSmall = 3 * steps <= 2 * (tours[0]?.steps ?? 0);
    if (isSmall || (!notation.isPlain && notation.form !== "grid")) continue;
    entries.push({ at, end, isCertain: false, read: () => refuseUnevident(match, source) });
  }
  const none = { at: 0, end: 0, isCertain: false, read: () => refuseText(rest, lines, source) };
  return entries.length > 0 ? entries.sort((x, y) => x.at - y.at) : [none];
}

/** Leaves out a board that shows only the next one's start, and the boards printed after each move. */
function withoutStages(tours: Match[]): Match[] {
  const isStage = ({ faults, isComplete, start, steps, notation }: Match, i: number): boolean => {
    const next = tours[i + 1];
    if (faults > 0 || isComplete || !(next?.steps > 1)) return false;
    const isSameStart = start?.row === next.start?.row && start?.col === next.start?.col;
    return isSameStart || (steps === 1 && !(notation.isPlain && notation === next.notation));
  };
  const grows = tours.some((tour, i) => tour.steps === 2 && tours[i + 1]?.steps === 3);
  return tours.filter((tour, i) => !((grows || tour.steps === 1) && isStage(tour, i)));
}

/** What a tour that is not complete may be, if it was only cut from the text in the wrong place. */
function fragment(match: Match, beside: Line[], right: Match | undefined, source: Source): string {
  const { notation, steps, area, lacks } = match;
  if (!notation.isPlain && steps === area + 1) return "a tour and one number too many";
  if (lacks === Infinity) return "";
  if (right && right.notation.form !== notation.form)
    return "part of a tour that is also given whole";
  if (notation.part && 3 * steps < 2 * area)
    return "part of a tour whose steps are in several columns";
  const kinds = notation.kinds & DATA;
  const more = beside.filter((line) => line.kinds & kinds && (kinds > KIND.number || isData(line)));
  const unread = more.reduce((sum, line) => sum + tokensOf(line, kinds).length, 0);
  return unread >= lacks ? `part of a tour whose other steps are on ${named(more, source)}` : "";
}

function refuseUnevident(match: Match, source: Source): never {
  const [{ legal, illegal }, refuse] = [match.moves, source.refusing(match)];
  // Reading it names the cause, if there is a plain one.
  const { fault } = match.read(refuse);
  const seen =
    `read as ${match.notation.form}, ${figure(legal)} of ${counted(legal + illegal, "move")} would be legal` +
    `${fault?.code === "RAGGED_ROWS" ? ` (${fault.message})` : ""}, and no other form does better. ` +
    `It may be no tour, or another piece's. To have it judged, give its form (${TEXT_FORMS.join(", ")})`;
  return refuse(seen, set("as"));
}

/** Refuses a text with no tour, and says what it has instead. */
function refuseText(rest: Match[], lines: Line[], source: Source): never {
  const grids = rest.filter(({ notation, area }) => notation.form === "grid" && area > 8);
  const grid = grids.find(({ rows, steps }) => rows.length > 2 && steps > 2 * rows.length);
  grid?.read(source.refusing(grid));
  const numbers = grids.flatMap(({ rows }) => itemsOf(rows)).map(source.textOf);
  const data = lines.filter(({ kinds }) => kinds & DATA);
  let seen = data[0]
    ? `what is on ${named(data, source)} makes too few legal moves`
    : "it has no numbers";
  seen += ". Give a grid of step numbers with spaces between them, or a list such as a1 b3 c5";
  // NumPy and pandas leave out the middle of each row of a large grid.
  if (/\d,? +\.\.\.,? +\d/.test(source.text)) seen = "it is shortened with ...: print it whole";
  if (/-\d{3} -\d{3} /.test(source.text)) seen = "it looks like a SAT model: decode it into steps";
  if (new Set(numbers).size === 1 && /^-?\d/.test(numbers[0])) {
    seen = `every board is all ${Number(numbers[0]) || "zeros"}, as when a search has undone its steps. Print or copy the board when it is full`;
  }
  const { as } = source.context;
  throw new TourError("BAD_TEXT", `the text holds no tour${as ? ` as ${as}` : ""}: ${seen}`);
}

function named(lines: Line[], source: Source): string {
  const all = [...new Set(lines.map(({ tokens }) => source.placeAt(tokens[0].at).line))];
  const more = all.length > NAMED_LINES ? ` and ${figure(all.length - NAMED_LINES)} more` : "";
  return `line${all.length > 1 ? "s" : ""} ${all.slice(0, NAMED_LINES).join(", ")}${more}`;
}
