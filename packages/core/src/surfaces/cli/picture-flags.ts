import { type Command, Option } from "commander";
import { TourError } from "../../engine/error.js";
import { INKS, type SvgOptions } from "../picture/index.js";

export type PictureFlags = Pick<SvgOptions, "numbers" | "coordinates" | "ink">;

/** For a command that has `--format svg`. */
export function addPictureFlags(command: Command): Command {
  return command
    .optionsGroup("Picture:")
    .option("--coordinates", "write files and ranks on the board")
    .option("--numbers", "number the steps (default: up to 900 squares)")
    .option("--no-numbers", "draw the bare path")
    .addOption(new Option("--ink <ink>", "black is for print (default: colour)").choices(INKS))
    .hook("preAction", () => {
      const flags = command.opts();
      const given = Object.entries(pictureOf(flags)).find(([, value]) => value !== undefined);
      if (!given || flags.format === "svg") return;
      const flag = `--${given[1] === false ? "no-" : ""}${given[0]}`;
      throw new TourError("BAD_OPTION", `${flag} goes with --format svg`);
    });
}

export function pictureOf({ numbers, coordinates, ink }: PictureFlags): SvgOptions {
  return { numbers, coordinates, ink };
}
