import { figure } from "../../engine/wording.js";
import type { CheckReport } from "../check/index.js";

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
  /** The first fault, or why the file could not be judged. */
  fault: string | null;
}

const COLUMNS = ["file", "status", "right", "wrong", "repeated", "missing", "fault"] as const;

export function summaryRow(file: string, status: number, result: CheckReport | string): SummaryRow {
  if (typeof result === "string") {
    return { file, status, right: null, wrong: null, repeated: null, missing: null, fault: result };
  }
  const { verdicts, repeats, missing } = result;
  const right = verdicts.filter(({ valid }) => valid).length;
  const index = verdicts.findIndex(({ valid }) => !valid);
  const { line, column, message } = verdicts[index]?.problem ?? {};
  const tour = verdicts.length > 1 ? `tour ${figure(index + 1)}, ` : "";
  return {
    file,
    status,
    right,
    wrong: verdicts.length - right,
    repeated: repeats.length,
    missing: missing?.toString() ?? null,
    fault: message ? `${tour}${line ? `line ${line}, column ${column}: ` : ""}${message}` : null,
  };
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
