// The arguments by which every list of tours is paged.
import type { Equivalence } from "@knights-tour/core";
import { type GraphQLResolveInfo, valueFromASTUntyped } from "graphql";
import { badInput, TooExpensive } from "../errors.js";
import { LIMITS } from "../limits.js";
import { builder } from "./builder.js";
import { upToFlag } from "./equivalence.js";
import type { Slice } from "./page.js";

const DEFAULT_SIZE = 20;

export const PAGE_ARGS = builder.args((t) => ({
  first: t.int({
    defaultValue: DEFAULT_SIZE,
    description: `How many from the start, or from \`after\`: 0 to ${LIMITS.first}.`,
  }),
  after: t.string({
    description: "A cursor of the same puzzle. It works on any server and never expires.",
  }),
  last: t.int({
    description:
      "In place of `first`: how many up to `before`. Without `before` they are the list's last, whose numbers on a board take a count.",
  }),
  before: t.string({
    description: "A cursor that the page ends before. Alone, it gives the page just before it.",
  }),
}));

interface Arguments {
  first?: number | null;
  after?: string | null;
  last?: number | null;
  before?: string | null;
  upTo?: Equivalence | null;
}

export function sliceOf<Cursor>(
  args: Arguments,
  info: GraphQLResolveInfo,
  parseCursor: (cursor: string, argument: string) => Cursor,
): Slice<Cursor> {
  const hasFirst = isGiven("first", info);
  if (hasFirst && args.last != null) throw badInput("give `first` or `last`, not both");
  const backwards = args.last != null || (!hasFirst && args.before != null && args.after == null);
  const [after, before] = (["after", "before"] as const).map((name) =>
    args[name] == null ? undefined : parseCursor(args[name], name),
  );
  const [past, until] = backwards ? [before, after] : [after, before];
  const size = args.last ?? args.first ?? DEFAULT_SIZE;
  if (size < 0) throw badInput(wrongSize(size, backwards));
  return { size, upTo: args.upTo ?? "none", backwards, past, until };
}

/** Throws if the page is too large. `command` lists the same tours. */
export function requirePageSize({ size, backwards }: Slice<unknown>, command: string): void {
  if (size <= LIMITS.first) return;
  const advice = `get more pages with \`${backwards ? "before" : "after"}\``;
  const excess = { limit: "first", maximum: LIMITS.first, command };
  throw new TooExpensive(`${wrongSize(size, backwards)}: ${advice}`, excess);
}

/** The flags of `list` for the slice's direction and equivalence. */
export function orderFlags({ backwards, upTo }: Slice<unknown>): string {
  return `${backwards ? " --backwards" : ""}${upToFlag(upTo)}`;
}

function wrongSize(size: number, backwards: boolean): string {
  return `\`${backwards ? "last" : "first"}\` is from 0 to ${LIMITS.first}, not ${size}`;
}

/** Whether the query gives the argument a value, which its default hides from the resolver. */
function isGiven(argument: string, { fieldNodes, variableValues }: GraphQLResolveInfo): boolean {
  const node = fieldNodes[0].arguments?.find(({ name }) => name.value === argument);
  return node !== undefined && valueFromASTUntyped(node.value, variableValues) != null;
}
