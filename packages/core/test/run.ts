import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../bin/knights-tour.js", import.meta.url));

/** Runs the built command. */
export function run(args, input = "") {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words], options);
  return { status, stdout, stderr };
}
