import type { TourError } from "../../engine/error.js";
import { figure } from "../../engine/wording.js";
import type { Fault } from "../check/index.js";
import { missingLines } from "./check-report.js";
import type { Tally } from "./check-tally.js";
import { EXIT, exitStatusOf } from "./exit.js";
import { messageOf } from "./remedies.js";

/** One file's row of `--summary`. A file that could not be judged has no counts. */
export interface SummaryRow {
  file: string;
  /** The exit status that the file would give alone. */
  status: number;
  right: number | null;
  wrong: number | null;
  repeated: number | null;
  /** As text, because a count can pass 2^53. */
  missing: string | null;
  /** The first fault, what keeps the file from `--all`, or why it could not be judged. */
  fault: string | null;
}

const COLUMNS = ["file", "status", "right", "wrong", "repeated", "missing", "fault"] as const;

export function summaryRow(file: string, tally: Tally, needsAll = false): SummaryRow {
  const { count, wrong, repeated, faults, repeats, missing } = tally;
  const [first] = faults.values();
  const lacks = needsAll ? [...repeats.slice(0, 1), ...missingLines(missing)].join(" ") : "";
  let fault = lacks || null;
  if (first) {
    const [{ verdict, index }] = first.examples;
    const { line, column, message } = verdict.problem as Fault;
    const tour = count > 1 ? `tour ${figure(index + 1)}, ` : "";
    fault = `${tour}${line ? `line ${line}, column ${column}: ` : ""}${message}`;
  }
  const counts = {
    right: count - wrong,
    wrong,
    repeated,
    missing: missing.missing?.toString() ?? null,
  };
  return { file, status: fault ? EXIT.no : 0, ...counts, fault };
}

export function unjudgedRow(file: string, error: TourError): SummaryRow {
  const counts = { right: null, wrong: null, repeated: null, missing: null };
  return { file, status: exitStatusOf(error), ...counts, fault: messageOf(error) };
}

export function filesLine(rows: SummaryRow[]): string {
  const [right, wrong] = [0, EXIT.no].map((n) => rows.filter(({ status }) => status === n).length);
  const unjudged = figure(rows.length - right - wrong);
  return `Checked ${figure(rows.length)} files: ${figure(right)} right, ${figure(wrong)} wrong, ${unjudged} not judged.`;
}

export function* summaryLines(rows: SummaryRow[], format: "csv" | "json"): Generator<string> {
  if (format === "csv") yield `${COLUMNS.join(",")}\n`;
  for (const row of rows) {
    const fields = COLUMNS.map((column) => csvField(`${row[column] ?? ""}`));
    yield `${format === "csv" ? fields.join(",") : JSON.stringify(row)}\n`;
  }
}

/** An apostrophe keeps a spreadsheet from taking the text for a formula. */
function csvField(value: string): string {
  const text = /^(?:\s*[=+\-@]|[\t\r])/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
