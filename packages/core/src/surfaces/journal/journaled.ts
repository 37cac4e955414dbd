/** Counts and shards that may keep a journal, on the calling thread. */
import { type Equivalence, formulaOf } from "../../boards/count/index.js";
import { checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import {
  type CountContext,
  countFormula,
  countShards,
  requireShard,
} from "../../engine/count/index.js";
import { quote, TourError } from "../../engine/error.js";
import { formatPuzzle } from "../text/index.js";
import { JournalFile } from "./journal-file.js";
import { recordOf, type ShardRecord } from "./record.js";

export interface CountRequest {
  readonly puzzle: Puzzle;
  readonly upTo: Equivalence;
  /** The path of a journal. */
  readonly journal?: string;
}

/** Some of the shards that a count is divided into. */
export interface Shards {
  /** Their numbers, from 1. */
  shards: readonly number[];
  /** How many shards the count is divided into. */
  of: number;
}

type Warn = (message: string) => void;

export function countWhole(request: CountRequest, context: CountContext, warn: Warn): bigint {
  const { formula, journal } = begin(request, context, warn);
  return countFormula(formula, context, journal);
}

export function* countRecords(
  request: CountRequest,
  { shards, of }: Shards,
  context: CountContext,
  warn: Warn,
): Generator<ShardRecord> {
  if (!Array.isArray(shards)) {
    throw new TourError("BAD_OPTION", `shards is an array of numbers, not ${quote(shards)}`);
  }
  for (const shard of shards) requireShard(shard, of);
  const { name, formula, journal } = begin(request, context, warn, `.${shards.at(-1)}-of-${of}`);
  for (const terms of countShards(formula, shards, of, context, journal))
    yield recordOf(name, terms);
}

/** The formula comes first, so that a count which is refused as it stands leaves no file behind. */
function begin(request: CountRequest, { progress }: CountContext, warn: Warn, suffix?: string) {
  const { puzzle, upTo, journal: path } = request;
  progress.tick();
  const formula = formulaOf(checkPuzzle(puzzle), upTo, progress.meter);
  const name = { puzzle: formatPuzzle(puzzle), upTo };
  const journal = path === undefined ? undefined : new JournalFile(path, name, warn, suffix);
  return { name, formula, journal };
}
