// A call to one of the core's functions, as text: the form in which it goes to a worker, and its key
// in the cache. The first line is the JSON of the function's name and of its puzzle's canonical text,
// if it takes one first. The second has the other arguments, encoded as a reply is.
import { deserialize, serialize } from "node:v8";
import type * as core from "@knights-tour/core";
import { parsePuzzle } from "@knights-tour/core";
import type { Connection } from "@knights-tour/core/worker";
import type { ListedTour, PageInput } from "./page.js";

/** What a worker can be asked: the questions of a connection, the rest of the core, and `page`. */
type Functions = Omit<typeof core, keyof Connection> &
  Connection & { page(puzzle: core.Puzzle, input: PageInput): ListedTour[] };

export type CallName = keyof Functions;
type FunctionOf<Name extends CallName> = Extract<Functions[Name], (...args: never[]) => unknown>;
export type ArgumentsOf<Name extends CallName> = Parameters<FunctionOf<Name>>;
export type AnswerTo<Name extends CallName> = Awaited<ReturnType<FunctionOf<Name>>>;

export function formatCall(name: CallName, args: unknown[], puzzle?: string): string {
  return `${JSON.stringify([name, puzzle])}\n${encode(args)}`;
}

export function parseCall(call: string): { name: CallName; args: unknown[] } {
  const [heading, others] = call.split("\n");
  const [name, puzzle] = JSON.parse(heading);
  const args = decode(others) as unknown[];
  return { name, args: puzzle === null ? args : [parsePuzzle(puzzle), ...args] };
}

/** What the log says of a call. */
export function headingOf(call: string): string {
  return call.slice(0, 200).split("\n")[0];
}

/** A structured clone as base64. Unlike JSON it keeps a `bigint`, and a tour's `cells` as they are. */
export function encode(value: unknown): string {
  return serialize(value).toString("base64");
}

export function decode(text: string): unknown {
  return deserialize(Buffer.from(text, "base64"));
}

export function bytesOf(encoded: string): number {
  return Math.ceil((3 * encoded.length) / 4);
}
