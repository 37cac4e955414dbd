// A call to one of the core's functions, as JSON: the form in which it goes to a worker, and its key
// in the cache. It holds the function's name, the canonical text of its puzzle if it takes one
// first, and the other arguments. A structured clone would double what a cheap call costs a worker.
import type * as core from "@knights-tour/core";
import { parsePuzzle } from "@knights-tour/core";
import type { Connection } from "@knights-tour/core/worker";
import { formatCells, parseCells } from "./cursor-fields.js";
import type { graphFunctions } from "./graph.js";
import type { ListedTour, PageInput } from "./page.js";

/** What a worker can be asked: the questions of a connection, the rest of the core, `page` and graphs. */
type Functions = Omit<typeof core, keyof Connection> &
  Connection &
  ReturnType<typeof graphFunctions> & { page(puzzle: core.Puzzle, input: PageInput): ListedTour[] };

export type CallName = keyof Functions;
type FunctionOf<Name extends CallName> = Extract<Functions[Name], (...args: never[]) => unknown>;
export type ArgumentsOf<Name extends CallName> = Parameters<FunctionOf<Name>>;
export type AnswerTo<Name extends CallName> = Awaited<ReturnType<FunctionOf<Name>>>;

export function formatCall(name: CallName, args: unknown[], puzzle?: string): string {
  return encode([name, puzzle, ...args]);
}

export function parseCall(call: string): { name: CallName; args: unknown[] } {
  const [name, puzzle, ...args] = decode(call) as [CallName, string | null, ...unknown[]];
  return { name, args: puzzle === null ? args : [parsePuzzle(puzzle), ...args] };
}

/** The JSON of plain data, with a tag for each thing that JSON lacks: a `bigint`, and an array of cells. */
export function encode(value: unknown): string {
  return JSON.stringify(tagged(value));
}

export function decode(json: string): unknown {
  return untagged(JSON.parse(json));
}

/** A replacer would not do: `JSON.stringify` calls a tour's `toJSON` first, which makes its whole path. */
function tagged(value: unknown): unknown {
  if (typeof value === "bigint") return { $bigint: `${value}` };
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(tagged);
  if (value instanceof Uint32Array) {
    const area = 1 + value.reduce((most, cell) => Math.max(most, cell), 0);
    return { $cells: formatCells(value, area), area };
  }
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) copy[key] = tagged(copy[key]);
  return copy;
}

function untagged(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(untagged);
  const fields = value as Record<string, unknown>;
  if (fields.$bigint) return BigInt(fields.$bigint as string);
  if (fields.$cells) return parseCells(fields.$cells as string, fields.area as number);
  for (const key in fields) fields[key] = untagged(fields[key]);
  return fields;
}
