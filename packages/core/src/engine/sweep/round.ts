/** A layer is written in **rounds**. One ends when the layer is whole, or a thread wants memory. */
import type { EditTables } from "./edit.js";
import { Gatherer, type LayerAndStep } from "./gather.js";
import { type Join, Joiner } from "./join.js";
import { type Layer, LayerWriter, type Room } from "./layer.js";
import { Workspace } from "./scratch.js";

/** Patterns that a thread takes at a time. */
export const BATCH = 32;
/** Scanning this many ranks costs as much as listing one state as it is met. */
const RANKS_PER_STATE = 2;

/** All that threads need for a round. Its arrays may be shared. */
export interface Round {
  readonly source: LayerAndStep;
  readonly join?: Join;
  readonly target: Layer;
  readonly room: Room;
  readonly tables: EditTables;
  /** The arrays of each thread that may take part. */
  readonly arrays: readonly (readonly Int32Array[])[];
  /**
   * For each batch of the target's patterns, how many are stored: `BATCH` once all are, as they are
   * before `firstBatch`. One batch can outgrow a round's pages, so it goes on where it stopped.
   */
  readonly stored: Int32Array;
  readonly firstBatch: number;
  /** Where a thread that stops says how many words it needs. */
  readonly wanted: Int32Array;
}

/**
 * One thread's work on a round: a function that stores the states of a batch, or returns false if
 * memory is wanted first. It calls `tick` often.
 */
export function batchWriter(
  { source, join, target, room, tables, arrays, stored, wanted }: Round,
  thread: number,
  tick: (batch: number) => void,
): (batch: number) => boolean {
  let current = 0;
  const workspace = new Workspace(arrays[thread], wanted);
  const tools = { workspace, tables, tick: () => tick(current) };
  const gatherer = join
    ? new Joiner(source, join, tools)
    : new Gatherer(source, tools, RANKS_PER_STATE);
  const writer = new LayerWriter(target, room, workspace);
  const { patterns } = target;
  return (batch) => {
    current = batch;
    const first = batch * BATCH;
    const end = Math.min(first + BATCH, patterns.length >> 1);
    for (let pattern = first + stored[batch]; pattern < end; pattern++) {
      if (!gatherer.gather(patterns[2 * pattern], patterns[2 * pattern + 1], writer)) {
        stored[batch] = pattern - first;
        return false;
      }
      writer.commit(pattern, gatherer.states, gatherer.limbs);
    }
    stored[batch] = BATCH;
    tick(batch);
    return true;
  };
}
