import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { TourError, withMemoryErrors } from "../../engine/error.js";
import { complain, EXIT, exitStatusOf } from "./exit.js";
import { catchMistakes } from "./mistakes.js";
import { messageOf } from "./remedies.js";

/** Loading them all would take as long as a small count does. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  list: async () => (await import("./list.js")).listCommand(),
  show: async () => (await import("./show.js")).showCommand(),
  count: async () => (await import("./count.js")).countCommand(),
  merge: async () => (await import("./merge.js")).mergeCommand(),
  find: async () => (await import("./find.js")).findCommand(),
  make: async () => (await import("./make.js")).makeCommand(),
  check: async () => (await import("./check.js")).checkCommand(),
};

/** These commands also take a graph or a box, and then have flags of their own. */
const FOR_GRAPHS = ["list", "count", "find", "check"];
const NAMES_A_GRAPH = /^--graph(=|$)|^(--board=)?\d+([x×]\d+){2,}$/i;

const CLASSIC = ["list", "5x5", "--start", "a5", "--format", "classic"];

const EXAMPLES = `
With no arguments, it prints the 304 tours from the corner of the 5x5 board.

Examples:
  knights-tour list 8x8 --start f7 --limit 3
  knights-tour show 5x5 304 --format svg > tour.svg
  knights-tour count 6x6 --closed --up-to reversal
  knights-tour find 100x100 --closed
  knights-tour find 4x4x4 --closed
  knights-tour make 6x6 --difficulty easy

Exit status: 0 done, 1 no such tour or a wrong one, 2 bad input, 3 gave up or past a limit.`;

/** Runs the command line, and sets the exit status. */
export async function main(argv: string[]): Promise<void> {
  // A reader that has had enough, such as `head`, is not a fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    complain(`cannot write the output: ${error.message}`);
    process.exit(EXIT.ourFault);
  });
  // With nowhere to say what went wrong, the exit status still has to.
  process.stderr.on("error", () => {});
  const args = argv.length > 2 ? argv.slice(2) : CLASSIC;
  try {
    const root = await program(args);
    catchMistakes(root, args);
    await root.parseAsync(args, { from: "user" });
  } catch (thrown) {
    const error = withMemoryErrors(thrown);
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
    } else if (error instanceof TourError) {
      complain(messageOf(error));
      process.exitCode = exitStatusOf(error);
    } else {
      complain(`a fault of ours, please report it: ${String(error)}`);
      process.exitCode = EXIT.ourFault;
    }
  }
}

/** The parser, with just the command that the first argument names, if it names one. */
async function program([first, ...others]: string[]): Promise<Command> {
  const { version } = createRequire(import.meta.url)("../../../package.json");
  const root = new Command("knights-tour")
    .description("List, count, find and check knight's tours, and make puzzles of them.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "")) })
    .addHelpText("after", EXAMPLES);
  const wanted = Object.hasOwn(COMMANDS, first) ? [COMMANDS[first]] : Object.values(COMMANDS);
  const isForGraph = FOR_GRAPHS.includes(first) && others.some((word) => NAMES_A_GRAPH.test(word));
  const commands = isForGraph
    ? (await import("./graph.js")).graphCommands()
    : await Promise.all(wanted.map((load) => load()));
  for (const command of commands) {
    if (!isForGraph && FOR_GRAPHS.includes(command.name())) {
      command
        .optionsGroup("Puzzle:")
        .option("--graph <file>", "any graph in place of a board; a box is 4x4x4");
    }
    root.addCommand(command.copyInheritedSettings(root));
  }
  return root;
}
