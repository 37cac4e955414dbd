import { type Command, InvalidArgumentError } from "commander";
import type { Budget } from "../../engine/budget.js";
import { BYTE_UNITS } from "../../engine/wording.js";
import { machineBytes } from "../threads/index.js";
import { wholeNumber } from "./numbers.js";

export interface BudgetFlags {
  maxPlacements?: number;
  timeout?: number;
  memory?: number;
}

export function addBudgetFlags(command: Command): Command {
  return command
    .optionsGroup("Budget:")
    .option("--max-placements <n>", "give up after this many with no tour", wholeNumber(1))
    .option("--timeout <seconds>", "give up after this long", parseSeconds)
    .option(
      "--memory <size>",
      "the most to use: 500MB, 8GB… (default: half the machine's)",
      parseBytes,
    );
}

export function budgetOf({ maxPlacements, timeout, memory }: BudgetFlags): Budget {
  return { placements: maxPlacements, seconds: timeout, bytes: memory ?? machineBytes() };
}

function parseSeconds(text: string): number {
  const seconds = Number(text.replace(/s$/, ""));
  if (seconds > 0) return seconds;
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}

function parseBytes(text: string): number {
  const size = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(i?))?b?$/i.exec(text);
  if (!size) throw new InvalidArgumentError("Give a size such as 500MB or 8GB.");
  const [, amount, prefix = "b", binary] = size;
  const power = BYTE_UNITS.findIndex((unit) => unit[0].toLowerCase() === prefix.toLowerCase());
  return Number(amount) * (binary ? 1024 : 1000) ** power;
}
