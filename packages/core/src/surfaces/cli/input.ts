import { createReadStream, readFileSync, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";

/** A file, or standard input, piece by piece: UTF-8, or as a byte-order mark says. */
export async function* inputPieces(file: string | undefined): AsyncGenerator<string> {
  const name = file ?? "standard input";
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytes = 0;
  try {
    if (file !== undefined) requireSize(name, statSync(file).size);
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      bytes += chunk.length;
      requireSize(name, bytes);
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    throw unreadable(name, error);
  }
}

/** The whole text of a file, or of standard input. */
export async function readInput(file: string | undefined): Promise<string> {
  let text = "";
  for await (const piece of inputPieces(file)) text += piece;
  return text;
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
