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

type Request = CountRequest & ShardOptions & SeriesOptions & { shards?: unknown };

interface Callbacks {
  onWarning(message: string): void;
  onItem(item: unknown): void;
}

/** A count that is given the machine's threads. `own` names its other options. */
function onThreads(
  own: string[],
  count: (request: Request, context: CountContext, callbacks: Callbacks) => unknown,
) {
  return async (puzzle: Puzzle, { onWarning, onItem, ...options }: Request & Callbacks) => {
    requireKnownOptions(options, ...own, "threads", "signal");
    const { context, close } = openThreads(options, onWarning);
    try {
      return count({ ...options, puzzle, upTo: options.upTo ?? "none" }, context, {
        onWarning,
        onItem,
      });
    } finally {
      await close();
    }
  };
}

const COUNTS = {
  count: onThreads(["upTo", "journal"], (request, context, { onWarning }) =>
    countWhole(request, context, onWarning),
  ),
  shard: onThreads(["shard", "of", "upTo", "journal"], (request, context, { onWarning }) => {
    const [record] = countRecords(
      request,
      { ...request, shards: [request.shard] },
      context,
      onWarning,
    );
    return record;
  }),
  shards: onThreads(
    ["shards", "of", "upTo", "journal"],
    (request, context, { onWarning, onItem }) => {
      for (const record of countRecords(request, request as Shards, context, onWarning))
        onItem(record);
    },
  ),
  byStart: onThreads([], ({ puzzle }, context) => countByStart(checkPuzzle(puzzle), context)),
  series: onThreads(["from", "to", "grow", "upTo"], (request, context, { onItem }) => {
    for (const term of countSeriesOf(toSeries(request.puzzle, request), context)) onItem(term);
  }),
  estimate: onThreads(["upTo", "shards"], ({ puzzle, upTo, shards }, context) =>
    estimateOf(checkPuzzle(puzzle), upTo, (shards as number) ?? 1, context),
  ),
};

// Once bundled, this is also the script of a count's helpers.
if (!IS_HELPER) serve({ ...FUNCTIONS, ...COUNTS });
