/**
 * The second stage of the sweep, and nearly all of its time: the states of a layer from those of
 * the layer before. Each pattern pulls from its few predecessors and writes only its own states,
 * so threads can take patterns in any order.
 */
import { countBits } from "./pairing.js";
import { placeOf } from "./pattern-index.js";
import { rewire } from "./rewire.js";
import { LINK_WORDS, linkList, predecessors, type Step } from "./step.js";
import { ENTRY, LIMBS, OFFSET, PAGE, Slab, STATES, type Store } from "./store.js";
import { Tally } from "./tally.js";

/** Patterns that a thread takes at a time. */
export const BATCH = 32;

/** All that a thread needs to fill a layer. Its arrays may be shared. */
export interface GatherJob {
  readonly step: Step;
  readonly sources: Int32Array;
  readonly sourceIndex: Int32Array;
  readonly sourceStore: Store;
  readonly targets: Int32Array;
  readonly targetStore: Store;
  /** For each batch of targets, 1 once it is stored. */
  readonly stored: Int32Array;
}

const links = linkList();
/** For each link, its source's entry in the directory, or a negative number. */
const entries = linkList();
const tally = new Tally();
let ranks = new Int32Array(0);

/** Returns a function that stores one batch of the job, or returns false if the store is full. */
export function gatherer(job: GatherJob): (batch: number) => boolean {
  const slab = new Slab(job.targetStore);
  return (batch) => {
    if (job.stored[batch]) return true;
    const end = Math.min((batch + 1) * BATCH, job.targets.length / 2);
    for (let target = batch * BATCH; target < end; target++) {
      if (!gather(job, target, slab)) return false;
    }
    job.stored[batch] = 1;
    return true;
  };
}

function gather(job: GatherJob, target: number, slab: Slab): boolean {
  const { directory, pages } = job.sourceStore;
  const ones = job.targets[2 * target];
  const words = predecessors(job.step, ones, job.targets[2 * target + 1], links);
  let states = 0;
  let limbs = 1;
  for (let link = 0; link < words; link += LINK_WORDS) {
    const entry = ENTRY * placeOf(job.sourceIndex, job.sources, links[link], links[link + 1]);
    entries[link] = entry;
    if (entry < 0) continue;
    states += directory[entry + STATES];
    limbs = Math.max(limbs, directory[entry + LIMBS]);
  }
  if (states > ranks.length) ranks = new Int32Array(2 * states);

  tally.begin(countBits(ones), states, limbs);
  for (let link = 0; link < words; link += LINK_WORDS) {
    const entry = entries[link];
    if (entry < 0) continue;
    const page = pages[directory[entry + PAGE]];
    const at = directory[entry + OFFSET];
    const count = directory[entry + STATES];
    const sourceLimbs = directory[entry + LIMBS];
    readRanks(ranks, count, page, at, 1 + sourceLimbs);
    rewire(ranks, count, links[link], links[link + 2]);
    tally.add(ranks, count, page, at, sourceLimbs);
  }

  const fits = slab.reserve(tally.states * (2 + limbs));
  if (fits) store(job.targetStore, ENTRY * target, slab);
  return fits;
}

function readRanks(
  into: Int32Array,
  count: number,
  page: Int32Array,
  at: number,
  stride: number,
): void {
  for (let i = 0, word = at; i < count; i++, word += stride) into[i] = page[word];
}

function store({ directory, pages }: Store, entry: number, slab: Slab): void {
  const limbs = tally.write(pages[slab.page], slab.at);
  directory[entry + PAGE] = slab.page;
  directory[entry + OFFSET] = slab.at;
  directory[entry + STATES] = tally.states;
  directory[entry + LIMBS] = limbs;
  slab.at += tally.states * (1 + limbs);
}
