/** Counts and shards that may keep a journal, on the calling thread. */
import {
  type CountContext,
  countShardOf,
  countUpTo,
  type Equivalence,
  formulaOf,
  requireShard,
  type ShardNumber,
} from "../../boards/count/index.js";
import { checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import { formatPuzzle } from "../text/index.js";
import { JournalFile } from "./journal-file.js";
import { recordOf, type ShardRecord } from "./record.js";

export interface CountRequest {
  readonly puzzle: Puzzle;
  readonly upTo: Equivalence;
  /** The path of a journal. */
  readonly journal?: string;
}

type Warn = (message: string) => void;

export function countWhole(request: CountRequest, context: CountContext, warn: Warn): bigint {
  return countUpTo(checkPuzzle(request.puzzle), request.upTo, context, journalOf(request, warn));
}

export function countRecord(
  request: CountRequest,
  shard: ShardNumber,
  context: CountContext,
  warn: Warn,
): ShardRecord {
  const { puzzle, upTo } = request;
  requireShard(shard);
  const shards = countShardOf(
    checkPuzzle(puzzle),
    upTo,
    shard,
    context,
    journalOf(request, warn, shard),
  );
  return recordOf({ puzzle: formatPuzzle(puzzle), upTo }, shards);
}

function journalOf(
  { puzzle, upTo, journal }: CountRequest,
  warn: Warn,
  shard?: ShardNumber,
): JournalFile | undefined {
  if (journal === undefined) return undefined;
  // A count that is refused as it stands should leave no file behind.
  formulaOf(checkPuzzle(puzzle), upTo);
  return new JournalFile(journal, { puzzle: formatPuzzle(puzzle), upTo }, warn, shard);
}
