import { createReadStream, readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";

/** The text of a file, or of standard input: UTF-8, or as a byte-order mark says. Reading stops at the limit. */
export async function readInput(file: string | undefined): Promise<string> {
  const name = file ?? "standard input";
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    if (file !== undefined) requireSize(name, statSync(file).size);
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      bytes += chunk.length;
      requireSize(name, bytes);
      chunks.push(chunk);
    }
  } catch (error) {
    throw unreadable(name, error);
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

/** The text of a file that a flag names. */
export function readNamed(file: string): string {
  try {
    requireSize(file, statSync(file).size);
    return legacyHookDecode(readFileSync(file));
  } catch (error) {
    throw unreadable(file, error);
  }
}

function requireSize(name: string, bytes: number): void {
  if (bytes <= LIMITS.textCharacters) return;
  const limit = `${figure(LIMITS.textCharacters)} bytes, the limit`;
  throw new TourError("PAST_LIMIT", `${name} has more than ${limit}: give less at a time`);
}

function unreadable(name: string, error: unknown): TourError {
  if (error instanceof TourError) return error;
  const reason = (error as Error).message.replace(/^\w+: |,.*$/g, "");
  return new TourError("BAD_OPTION", `cannot read ${name}: ${reason}`);
}
