/** The script of a thread. It answers a connection, and it leads the counts of the Node entry. */
import {
  countByStart,
  countSeriesOf,
  estimateOf,
  type SeriesOptions,
  toSeries,
} from "../../boards/count/index.js";
import { checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import { requireKnownOptions } from "../../engine/budget.js";
import type { CountContext } from "../../engine/count/index.js";
import { FUNCTIONS } from "../ask/index.js";
import { type CountRequest, countRecords, countWhole, type Shards } from "../journal/index.js";
import { IS_HELPER, openThreads } from "../threads/index.js";
import { serve } from "./connect.js";
import type { ShardOptions } from "./counts.js";

type Request = CountRequest & ShardOptions & SeriesOptions & Callbacks & { shards?: unknown };

interface Callbacks {
  onWarning(message: string): void;
  onItem(item: unknown): void;
}

/** A count that is given the machine's threads. `own` names its other options. */
function onThreads(own: string[], count: (request: Request, context: CountContext) => unknown) {
  return async (puzzle: Puzzle, given: Request) => {
    const { onWarning, onItem, ...options } = given;
    requireKnownOptions(options, ...own, "threads", "signal");
    const { context, close } = openThreads(options, onWarning);
    try {
      return count({ ...given, puzzle, upTo: given.upTo ?? "none" }, context);
    } finally {
      await close();
    }
  };
}

const COUNTS = {
  count: onThreads(["upTo", "journal"], (request, context) =>
    countWhole(request, context, request.onWarning),
  ),
  shard: onThreads(["shard", "of", "upTo", "journal"], (request, context) => {
    const shards = { ...request, shards: [request.shard] };
    const [record] = countRecords(request, shards, context, request.onWarning);
    return record;
  }),
  shards: onThreads(["shards", "of", "upTo", "journal"], (request, context) => {
    const records = countRecords(request, request as Shards, context, request.onWarning);
    for (const record of records) request.onItem(record);
  }),
  byStart: onThreads([], ({ puzzle }, context) => countByStart(checkPuzzle(puzzle), context)),
  series: onThreads(["from", "to", "grow", "upTo"], (request, context) => {
    const terms = countSeriesOf(toSeries(request.puzzle, request), context);
    for (const term of terms) request.onItem(term);
  }),
  estimate: onThreads(["upTo", "shards"], ({ puzzle, upTo, shards }, context) =>
    estimateOf(checkPuzzle(puzzle), upTo, (shards as number) ?? 1, context),
  ),
};

// Once bundled, this is also the script of a count's helpers.
if (!IS_HELPER) serve({ ...FUNCTIONS, ...COUNTS });
