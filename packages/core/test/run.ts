import { spawnSync } from "node:child_process";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { main } from "../src/surfaces/cli/index.js";

export const BIN = fileURLToPath(new URL("../bin/knights-tour.js", import.meta.url));

const wordsOf = (args) => (typeof args === "string" ? args.split(" ").filter(Boolean) : args);

/** Runs the built command in a process of its own. */
export function runApart(args, options = {}) {
  const all = { encoding: "utf8", ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...wordsOf(args)], all);
  return { status, stdout, stderr };
}

/** Runs the built command in this process, which costs far less. */
export async function run(args, input = "") {
  const output = { stdout: "", stderr: "" };
  const spies = Object.keys(output).map((name) => {
    const write = (text, _, done) => {
      output[name] += text;
      done();
    };
    return vi.spyOn(process, name, "get").mockReturnValue(new Writable({ write }));
  });
  const stdin = vi
    .spyOn(process, "stdin", "get")
    .mockReturnValue(Readable.from([Buffer.from(input)]));
  const log = vi.spyOn(console, "error").mockImplementation((line) => {
    output.stderr += `${line}\n`;
  });
  try {
    await main([process.execPath, BIN, ...wordsOf(args)]);
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    for (const spy of [...spies, stdin, log]) spy.mockRestore();
  }
}
