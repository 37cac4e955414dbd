import { toTour } from "../../boards/tour.js";
import { figure } from "../../engine/wording.js";
import { type CheckReport, formatVerdict, type Verdict } from "../check/index.js";
import { tourText } from "../text/index.js";

/** In a file of many, this many wrong tours are drawn, and this many notes and repeats given. */
const SHOWN = 10;

/** A line for each verdict. `file` is given where there are several. */
export function* jsonLines(verdicts: Verdict[], file?: string): Generator<string> {
  for (const verdict of verdicts) {
    const notes = verdict.notes.length > 0 ? verdict.notes : undefined;
    const reading = { notes, readAs: notes && verdict.readAs };
    if (verdict.valid) {
      const { valid, symmetries, rowSum, colSum, gallery } = verdict;
      const facts = JSON.stringify({
        file,
        valid,
        ...reading,
        symmetries,
        rowSum,
        colSum,
        gallery,
      });
      const [heading, ...path] = tourText(toTour(verdict.tour), "json", verdict.number);
      yield* [`${facts.slice(0, -1)},${heading.slice(1)}`, ...path, "\n"];
    } else {
      const { valid, problem, finish } = verdict;
      yield `${JSON.stringify({ file, valid, ...reading, problem, finish })}\n`;
    }
  }
}

/** One tour's verdict. Of many, the wrong ones and the first of each note on the right ones. */
export function* verdictLines(verdicts: Verdict[]): Generator<string> {
  if (verdicts.length === 1) return yield `${formatVerdict(verdicts[0])}\n`;
  const noted = new Set<string>();
  let wrong = 0;
  for (const [i, verdict] of verdicts.entries()) {
    if (verdict.valid) {
      const notes = noted.size < SHOWN ? verdict.notes.filter((note) => !noted.has(note)) : [];
      for (const note of notes) noted.add(note);
      if (notes.length > 0) yield `Tour ${figure(i + 1)}: ${notes.join(" ")}\n`;
    } else {
      const text = formatVerdict(verdict);
      yield `Tour ${figure(i + 1)}: ${++wrong <= SHOWN ? `${text}\n` : text.split("\n\n")[0]}\n`;
    }
  }
}

/** How many tours are right, repeated and missing. `pinned` says that the puzzle has a start. */
export function totals(
  { verdicts, repeats, total, missing }: CheckReport,
  pinned: boolean,
): string[] {
  const right = verdicts.filter((verdict) => verdict.valid);
  const lines = [
    `Read ${figure(verdicts.length)}: ${figure(right.length)} right, ` +
      `${figure(verdicts.length - right.length)} wrong, ${figure(repeats.length)} repeated.`,
  ];
  for (const { index, sameAs } of repeats.slice(0, SHOWN)) {
    const [again, first] = [index, sameAs].map(
      (i) => `${figure(i + 1)} (line ${verdicts[i].line})`,
    );
    lines.push(`Tour ${again} repeats tour ${first}.`);
  }
  if (repeats.length > SHOWN) lines.push(`And ${figure(repeats.length - SHOWN)} more repeats.`);
  if (total === undefined || missing === undefined) return lines;
  lines.push(
    `Missing: ${figure(missing)} of the puzzle's ${figure(total)} tours, each direction counted.`,
  );
  const starts = new Set(right.map(({ tour }) => tour.cells[0]));
  if (missing > 0n && right.length > 1 && starts.size === 1 && !pinned) {
    const start = toTour(right[0].tour).board.nameOf(right[0].tour.cells[0]);
    lines.push(`All start on ${start}: add --start ${start} to count those tours alone.`);
  }
  if (missing > 0n && missing <= SHOWN && right.every(({ number }) => number)) {
    const present = new Set(right.map(({ number }) => number));
    const absent: bigint[] = [];
    for (let number = 1n; number <= total; number++) if (!present.has(number)) absent.push(number);
    lines.push(`Their numbers, for show: ${absent.join(" ")}.`);
  }
  return lines;
}
