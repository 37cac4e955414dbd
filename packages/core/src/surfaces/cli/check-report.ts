import { formatSquare } from "../../boards/square.js";
import { toTour } from "../../boards/tour.js";
import { counted, figure } from "../../engine/wording.js";
import { type FaultCode, formatVerdict, type Missing, type Verdict } from "../check/index.js";
import { formatTour, tourText } from "../text/index.js";
import type { Tally } from "./check-tally.js";

/** A verdict's line of JSON. `file` is given where there are several. */
export function verdictJson(verdict: Verdict, file?: string): string {
  const notes = verdict.notes.length > 0 ? verdict.notes : undefined;
  const heading = { file, valid: verdict.valid, notes, readAs: notes && verdict.readAs };
  if (!verdict.valid) {
    return `${JSON.stringify({ ...heading, problem: verdict.problem, finish: verdict.finish })}\n`;
  }
  const { tour, number, symmetries, rowSum, colSum, gallery } = verdict;
  const facts = JSON.stringify({ ...heading, symmetries, rowSum, colSum, gallery });
  return `${facts.slice(0, -1)},${[...tourText(toTour(tour), "json", number)].join("").slice(1)}\n`;
}

/** The last line of JSON, if tours are missing. It has the fields that every wrong line has. */
export function missingJson(lack: Missing, file?: string): string {
  if (!lack.missing) return "";
  const { total, missing, firstMissing, missingPrefix } = lack;
  const problem = { code: "MISSING_TOURS", message: missingLines(lack).join(" ") };
  const counts = { total: `${total}`, missing: `${missing}` };
  return `${JSON.stringify({ file, valid: false, problem, ...counts, firstMissing, missingPrefix })}\n`;
}

/** One tour's verdict. Of many: the notes on the right ones, and the wrong ones by their fault. */
export function verdictText({ count, first, notes, faults }: Tally): string {
  if (count === 1) return `${formatVerdict(first as Verdict)}\n`;
  const lines = Array.from(notes, ([note, index]) => `Tour ${figure(index + 1)}: ${note}\n`);
  for (const [code, { count, examples }] of faults) {
    const some = count > examples.length ? ` The first ${examples.length}:` : "";
    lines.push(`${counted(count, "tour")} with ${kindOf(code)}.${some}\n\n`);
    for (const { verdict, index } of examples) {
      lines.push(`Tour ${figure(index + 1)}: ${formatVerdict(verdict)}\n\n`);
    }
  }
  return lines.join("");
}

const kindOf = (code: FaultCode): string => `the fault "${code.toLowerCase().replace("_", " ")}"`;

/** How many tours are right, repeated and missing. `isPinned` says that the puzzle has a start. */
export function totalLines(tally: Tally, isPinned: boolean): string[] {
  const { count, wrong, repeated, repeats, starts, missing } = tally;
  const lines = [
    `Read ${figure(count)}: ${figure(count - wrong)} right, ${figure(wrong)} wrong, ${figure(repeated)} repeated.`,
    ...repeats,
  ];
  if (repeated > repeats.length)
    lines.push(`And ${figure(repeated - repeats.length)} more repeats.`);
  lines.push(...(missing.missing === 0n ? [missingCount(missing)] : missingLines(missing)));
  if (missing.missing && count - wrong > 1 && starts.size === 1 && !isPinned) {
    const [start] = starts;
    lines.push(`All those read start on ${start}: add --start ${start} to count such tours alone.`);
  }
  return lines;
}

const missingCount = ({ total = 0n, missing = 0n }: Missing): string =>
  `Missing: ${figure(missing)} of the puzzle's ${figure(total)} tours, each direction counted.`;

/** How many tours are missing, the steps that they share, and the first. Nothing if none is. */
export function missingLines(lack: Missing): string[] {
  const { total, missing, firstMissing, missingPrefix = [] } = lack;
  const lines = missing ? [missingCount(lack)] : [];
  if (!firstMissing) return lines;
  const { number, tour } = firstMissing;
  const prefix = missingPrefix.map((square) => formatSquare(square, tour.rows)).join(" ");
  if (prefix && missing !== 1n && missing !== total) lines.push(`They all begin with ${prefix}.`);
  return [...lines, `The first is number ${figure(number)}: ${formatTour(tour, "algebraic")}.`];
}
