import { formatSquare } from "../../boards/square.js";
import { toTour } from "../../boards/tour.js";
import { quote, TourError } from "../../engine/error.js";
import { figure } from "../../engine/wording.js";
import { formatTour } from "../text/index.js";
import type { Verdict } from "./verdict.js";

/** A way to finish is written out up to this many squares. */
const SHOWN_STEPS = 100;

const isText = (value: unknown): boolean => typeof value === "string";
const areTexts = (values: unknown): boolean => Array.isArray(values) && values.every(isText);
const isFigure = (value: unknown): boolean =>
  /^(undefined|number|bigint|string)$/.test(typeof value);

/** Whether a caller's verdict, which may have been through JSON, has what its words need. */
function isVerdict(verdict: Verdict): boolean {
  if (!areTexts(verdict?.notes)) return false;
  if (verdict.valid) {
    const { symmetries, rowSum, colSum, number, gallery } = verdict;
    return areTexts(symmetries) && [rowSum, colSum, number, gallery].every(isFigure);
  }
  const { problem, drawing, finish } = verdict;
  const reason = finish && finish.status !== "found" ? finish.reason?.message : "";
  return (
    areTexts([problem?.message, drawing, reason]) &&
    [problem.line, problem.column, problem.step].every(isFigure)
  );
}

/**
 * A verdict in words, as the command prints it, with no newline at its end.
 *
 * @example
 * formatVerdict(checkTour("a1 b3 c3")).includes("step 3, c3"); // true
 */
export function formatVerdict(verdict: Verdict): string {
  if (!isVerdict(verdict)) {
    throw new TourError("BAD_OPTION", `expected a verdict, not ${quote(verdict)}`);
  }
  const lines = [...verdict.notes];
  if (verdict.valid) {
    const { symmetries, rowSum, colSum, number, gallery } = verdict;
    const tour = toTour(verdict.tour);
    const { rows, cols, holes, cells } = tour;
    const [start, end] = [cells[0], cells[cells.length - 1]].map((cell) =>
      formatSquare([Math.floor(cell / cols), cell % cols], rows),
    );
    const less = holes.length > 0 ? ` less ${figure(holes.length)} of its squares` : "";
    const sums = (what: string, sum?: number): string =>
      sum === undefined ? `${what}s differ` : `every ${what} makes ${figure(sum)}`;
    lines.push(
      `Right: ${tour.closed ? "a closed" : "an open"} tour of the ${rows}x${cols} ${tour.wrap ?? "board"}${less}, from ${start} to ${end}.`,
      `Symmetry: ${symmetries.join(", ") || "none"}.`,
      `Sums: ${sums("row", rowSum)}, ${sums("column", colSum)}.`,
    );
    if (number)
      lines.push(`Number: ${figure(number)}${gallery ? `, in the gallery at ${gallery}` : ""}.`);
    return lines.join("\n");
  }
  const { problem, drawing, finish } = verdict;
  const place = problem.line ? ` at line ${problem.line}, column ${problem.column}` : "";
  lines.push(`Wrong${place}: ${problem.message}.`);
  if (finish?.status === "found") {
    const rest = formatTour(finish.tour, "algebraic")
      .split(" ")
      .slice(problem.step - 1);
    const more = rest.length > SHOWN_STEPS ? " …" : "";
    lines.push(`It can still be finished: ${rest.slice(0, SHOWN_STEPS).join(" ")}${more}`);
  } else if (finish) {
    const answer =
      finish.status === "impossible"
        ? "It cannot be finished"
        : "Whether it can be finished is not known";
    lines.push(`${answer}: ${finish.reason.message}.`);
  }
  return `${lines.join("\n")}\n\n${drawing}`;
}
