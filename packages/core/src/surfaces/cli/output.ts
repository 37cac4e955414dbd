import { type Command, Option } from "commander";
import { type BoardTour, type Tour, toTour } from "../../boards/tour.js";
import { renderSvg } from "../picture/index.js";
import { TEXT_FORMATS, type TextFormat, tourText, wholeText } from "../text/index.js";
import { addPictureFlags, type PictureFlags, pictureOf } from "./picture-flags.js";

export interface FormatFlags extends PictureFlags {
  format: TextFormat | "svg";
}

const BUFFER_CHARS = 1 << 16;
const FLUSH_EVERY_MS = 50;

export function addFormatFlag(command: Command): Command {
  const option = new Option("-f, --format <format>", "how to print a tour");
  return addPictureFlags(
    command.addOption(option.choices([...TEXT_FORMATS, "svg"]).default("grid")),
  );
}

/** Writes to standard output no faster than it is read, so that memory stays constant. */
export async function print(pieces: Iterable<string>): Promise<void> {
  const write = (text: string): Promise<unknown> =>
    new Promise((resolve) => process.stdout.write(text, resolve));
  let buffer = "";
  let flushed = Number.NEGATIVE_INFINITY;
  try {
    for (const piece of pieces) {
      buffer += piece;
      if (buffer.length < BUFFER_CHARS && performance.now() - flushed < FLUSH_EVERY_MS) continue;
      await write(buffer);
      buffer = "";
      flushed = performance.now();
    }
  } finally {
    await write(buffer);
  }
}

/** A tour as the command prints it, line end included. */
export function* printout(tour: Tour, flags: FormatFlags, number?: bigint): Generator<string> {
  const { format } = flags;
  if (format === "svg") yield renderSvg(tour, pictureOf(flags));
  else yield* tourText(toTour(tour), format, number);
  yield endOf(format);
}

/** `printout` in one piece, which is quicker for the many small tours of a list. */
export function wholePrintout(tour: BoardTour, flags: FormatFlags, number?: bigint): string {
  const { format } = flags;
  if (format === "svg") return renderSvg(tour, pictureOf(flags)) + endOf(format);
  return wholeText(tour, format, number) + endOf(format);
}

function endOf(format: FormatFlags["format"]): string {
  return format === "classic" ? "\n\n" : "\n";
}
