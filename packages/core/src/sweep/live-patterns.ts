/**
 * The first stage of the sweep: for each layer, the patterns that lie on some way from the empty
 * board to the full one when pairings are ignored. Most patterns do not, and every state of theirs
 * is saved.
 *
 * Patterns multiply with the distance from where they start, so layers grow from both ends of the
 * board, always on the smaller side. Where the sides meet, each weeds the other.
 */
import { mergeRuns, ODD, seek } from "./pattern.js";
import type { Schedule } from "./schedule.js";
import { type Choice, follow, reached, type Step } from "./step.js";
import type { Workshop } from "./workshop.js";

/** One list of patterns for each layer, or undefined if no way leads through. */
export function livePatterns(
  { steps, finalTwos }: Schedule,
  shop: Workshop,
): Int32Array[] | undefined {
  const layers: Int32Array[] = Array(steps.length + 1).fill(new Int32Array(0));
  const keep = (layer: number, list: Int32Array): boolean => {
    shop.holdPatterns(list.byteLength - layers[layer].byteLength);
    layers[layer] = list;
    return list.length > 0;
  };
  let [front, back] = [0, steps.length];
  keep(front, Int32Array.of(0, 0));
  keep(back, Int32Array.of(0, finalTwos));
  while (back - front > 1) {
    const alive =
      layers[front].length <= layers[back].length
        ? keep(front + 1, grow(layers[front], steps[front++], true, shop))
        : keep(back - 1, grow(layers[back], steps[--back], false, shop));
    if (!alive) return undefined;
  }
  for (let i = front; i >= 0; i--) {
    if (!keep(i, weed(layers[i], steps[i], true, layers[i + 1], shop))) return undefined;
  }
  for (let i = back; i <= steps.length; i++) {
    keep(i, weed(layers[i], steps[i - 1], false, layers[i - 1], shop));
  }
  return layers;
}

/** Every pattern that is one step from a pattern of the list. */
function grow(list: Int32Array, step: Step, forward: boolean, shop: Workshop): Int32Array {
  let runs = shop.array("runs", 0);
  const starts = [0];
  for (const choice of step) {
    // A choice keeps the order of the patterns that have one parity.
    for (const parity of choice.flips & ODD ? [0, ODD] : [ANY_PARITY]) {
      const end = starts[starts.length - 1];
      runs = shop.array("runs", end + list.length);
      starts.push(followAll(list, choice, forward, parity, runs, end));
    }
    shop.tick();
  }
  return new Int32Array(mergeRuns(runs, starts, shop.array("spare", runs.length)));
}

const ANY_PARITY = -1;

function followAll(
  list: Int32Array,
  choice: Choice,
  forward: boolean,
  parity: number,
  into: Int32Array,
  from: number,
): number {
  let out = from;
  for (let at = 0; at < list.length; at += 2) {
    if (parity !== ANY_PARITY && (list[at + 1] & ODD) !== parity) continue;
    if (!follow(choice, forward, list[at], list[at + 1])) continue;
    into[out++] = reached[0];
    into[out++] = reached[1];
  }
  return out;
}

/** The patterns of the list that are one step from a pattern of `other`. */
function weed(
  list: Int32Array,
  step: Step,
  forward: boolean,
  other: Int32Array,
  shop: Workshop,
): Int32Array {
  shop.tick();
  const cursors = new Int32Array(step.length);
  let kept = 0;
  for (let at = 0; at < list.length; at += 2) {
    const ones = list[at];
    const twos = list[at + 1];
    for (let i = 0; i < step.length; i++) {
      if (!follow(step[i], forward, ones, twos)) continue;
      if (seek(other, reached[0], reached[1], cursors, i) < 0) continue;
      list[kept++] = ones;
      list[kept++] = twos;
      break;
    }
  }
  return kept === list.length ? list : list.slice(0, kept);
}
