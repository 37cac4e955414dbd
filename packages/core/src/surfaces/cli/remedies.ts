import { type Remedy, withRemedies, wordRemedy } from "../../engine/remedy.js";

/** The command's names that are not the library's in kebab case. */
const NAMES: Record<string, string> = {
  "budget.placements": "--max-placements",
  "budget.seconds": "--timeout",
  "budget.bytes": "--memory",
  findTour: "find",
  puzzle: "--board",
  marks: "--mask-marks",
};

/** A remedy as it is typed: `firstStep` set to 0 is "use --first-step 0". */
function wordAsFlag(remedy: Remedy): string {
  const { action, name, value } = remedy;
  const flag = NAMES[name] ?? `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  if (action !== "set") return wordRemedy(remedy, flag);
  if (name === "kind") return `use --${value}`;
  if (value === false) return `use --no-${flag.slice(2)}`;
  return value === undefined || value === true ? `use ${flag}` : `use ${flag} ${value}`;
}

/** The message of an error or a reason, with its remedies in the command's words. */
export function messageOf(error: {
  message: string;
  summary?: string;
  remedies?: Remedy[];
}): string {
  const { message, summary = message, remedies = [] } = error;
  return withRemedies(summary, remedies.map(wordAsFlag));
}
