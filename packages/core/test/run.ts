import { spawnSync } from "node:child_process";
import { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";

export const BIN = fileURLToPath(new URL("../bin/knights-tour.js", import.meta.url));

const wordsOf = (args) => (typeof args === "string" ? args.split(" ").filter(Boolean) : args);

/** Runs the built command. */
export function run(args, input = "") {
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...wordsOf(args)], options);
  return { status, stdout, stderr };
}

/** `run` in this process, which costs far less. The command must not read standard input. */
export async function runHere(args) {
  const { main } = await import("../src/surfaces/cli/index.js");
  const output = { stdout: "", stderr: "" };
  const spies = Object.keys(output).map((name) => {
    const write = (text, _, done) => {
      output[name] += text;
      done();
    };
    return vi.spyOn(process, name, "get").mockReturnValue(new Writable({ write }));
  });
  const log = vi.spyOn(console, "error").mockImplementation((line) => {
    output.stderr += `${line}\n`;
  });
  try {
    await main([process.execPath, BIN, ...wordsOf(args)]);
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    for (const spy of [...spies, log]) spy.mockRestore();
  }
}
