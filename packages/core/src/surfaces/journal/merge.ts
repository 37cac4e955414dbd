import { type Equivalence, formulaOf } from "../../boards/count/index.js";
import { checkPuzzle } from "../../boards/puzzle.js";
import { evaluate, ShardTree } from "../../engine/count/index.js";
import { TourError } from "../../engine/error.js";
import { withJson } from "../../engine/json.js";
import { parsePuzzle } from "../text/index.js";
import { type CountName, describe, type ShardRecord, shardsIn, toRecord } from "./record.js";

/** What some records come to. */
export interface Merged {
  /** As `formatPuzzle` writes it. */
  puzzle: string;
  upTo: Equivalence;
  /** Left out while shards are missing. */
  count?: bigint;
  /** The numbers of the shards that are missing, from 1, among `of`. */
  missing: number[];
  of: number;
}

/** The finished shards of one count, by term. */
export class CountShards {
  readonly name: CountName;
  readonly #trees = new Map<string, ShardTree>();

  constructor({ puzzle, upTo }: CountName) {
    this.name = { puzzle, upTo };
  }

  treeOf(term: string): ShardTree {
    const tree = this.#trees.get(term) ?? new ShardTree();
    this.#trees.set(term, tree);
    return tree;
  }

  /** `holder` is what the error calls the record's place, if it is of another count. */
  add(record: ShardRecord, holder: string): void {
    if (describe(record) !== describe(this.name)) {
      const message = `${holder} is of another count: ${describe(record)}, not ${describe(this.name)}`;
      throw new TourError("BAD_OPTION", message);
    }
    for (const shard of shardsIn(record)) this.treeOf(shard.term).add(shard);
  }
}

/**
 * Adds up the records of one count, from `countShard` or a journal, in any order. A record that is
 * given twice counts once. One of another count, or two that disagree, throw `BAD_OPTION`.
 *
 * @example
 * const shards = [1, 2].map((shard) => countShard({ rows: 5 }, { shard, of: 2 }));
 * mergeRecords(await Promise.all(shards)).count; // 1728n
 */
export function mergeRecords(records: Iterable<ShardRecord>): Merged {
  const checked = Array.from(records ?? [], (record, i) => toRecord(record, `item ${i + 1}`));
  if (checked.length === 0) throw new TourError("BAD_OPTION", "there is no record to add up");
  const shards = new CountShards(checked[0]);
  for (const record of checked) shards.add(record, "a record");

  const { puzzle, upTo } = shards.name;
  const unfinished: ShardTree[] = [];
  const count = evaluate(formulaOf(checkPuzzle(parsePuzzle(puzzle)), upTo), ({ name }) => {
    const total = shards.treeOf(name).total();
    if (total === undefined) unfinished.push(shards.treeOf(name));
    return total ?? 0n;
  });
  const { divisions } = unfinished[0] ?? shards.treeOf(checked[0].terms[0]?.term);
  const of = divisions[0]?.sample.of ?? 1;
  if (unfinished.length === 0) return withJson({ puzzle, upTo, count, missing: [], of });
  if (divisions.length > 1) {
    const ways = divisions.map(({ sample }) => `${sample.of} shards`).join(", and as ");
    const message = `the records divide the count in different ways, none of them finished: as ${ways}`;
    throw new TourError("BAD_OPTION", message);
  }
  const isMissing = (part: number): boolean =>
    divisions[0]?.parts.get(part)?.tree.total() === undefined;
  return {
    puzzle,
    upTo,
    missing: Array.from({ length: of }, (_, i) => i + 1).filter(isMissing),
    of,
  };
}
