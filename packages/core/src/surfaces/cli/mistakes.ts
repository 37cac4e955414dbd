import type { Command } from "commander";
import { quote, TourError } from "../../engine/error.js";
import { PUZZLE_FLAGS } from "../text/index.js";

/** Refuses, with the remedy, the slips that the parser would accept or describe poorly. */
export function catchMistakes(root: Command, [first]: string[]): void {
  const flags = root.commands.flatMap(({ options }) => options.map(({ long }) => long));
  if (/^\d/.test(first) || (first && flags.includes(first.split("=")[0]))) {
    const names = root.commands.map((command) => command.name()).join(", ");
    refuse(`put a command (${names}) before ${quote(first)}, as in: knights-tour list 5x5`);
  }
  for (const command of root.commands) {
    refuseExtraArguments(command);
    refuseSecondValues(command);
  }
}

/** Nearly always a board or a list of squares that the shell has split at its spaces. */
function refuseExtraArguments(command: Command): void {
  const { registeredArguments } = command;
  if (registeredArguments.at(-1)?.variadic) return;
  command.allowExcessArguments().hook("preAction", ({ args }) => {
    const extra = args[registeredArguments.length];
    if (extra === undefined) return;
    refuse(
      `unexpected argument ${quote(extra)}: write a board as 3x10, and quote a list of squares, as in --holes "a1 h8"`,
    );
  });
}

/** Flags whose values add up, and those that cannot change an answer, where the last may win. */
const REPEATABLE = [
  ...PUZZLE_FLAGS.filter((flag) => flag.isRepeatable).map(({ name }) => `--${name}`),
  "--max-placements",
  "--timeout",
  "--memory",
  "--threads",
];

/** The last `--start` or `--up-to` would win, and the answer be to another question. */
function refuseSecondValues(command: Command): void {
  for (const option of command.options) {
    if (!option.required || REPEATABLE.includes(option.long as string)) continue;
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      first ??= value;
      if (value !== first) refuse(`${option.long} is given twice: give it once`);
    });
  }
}

function refuse(message: string): never {
  throw new TourError("BAD_OPTION", message);
}
