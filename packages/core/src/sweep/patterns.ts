/**
 * The first stage of the sweep: for each layer, the patterns that lie on some way from the empty
 * board to the full one when pairings are ignored. Most patterns do not, and every state of theirs
 * is saved.
 *
 * Patterns multiply with the distance from where they start, so layers grow from both ends of the
 * board, always on the smaller side. Where the sides meet, each weeds the other.
 */
import { fillIndex, placeOf, slotOf, slotsFor } from "./pattern-index.js";
import {
  LINK_WORDS,
  linkList,
  predecessors,
  type Schedule,
  type Step,
  successors,
} from "./step.js";
import type { Workshop } from "./workshop.js";

/** Patterns between two looks at the clock. */
const SLICE = 1 << 14;
const links = linkList();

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

function linksOf(list: Int32Array, at: number, step: Step, forward: boolean): number {
  return forward
    ? successors(step, list[at], list[at + 1], links)
    : predecessors(step, list[at], list[at + 1], links);
}

/** Every pattern that is one step from a pattern of the list. */
function grow(list: Int32Array, step: Step, forward: boolean, shop: Workshop): Int32Array {
  let index = shop.array("index", slotsFor(list.length / 2 + 16)).fill(0);
  let grown = shop.array("grown", index.length);
  let count = 0;
  for (let at = 0; at < list.length; at += 2) {
    if (at % SLICE === 0) shop.tick();
    const words = linksOf(list, at, step, forward);
    for (let link = 0; link < words; link += LINK_WORDS) {
      const slot = slotOf(index, grown, links[link], links[link + 1]);
      if (index[slot] !== 0) continue;
      grown[2 * count] = links[link];
      grown[2 * count + 1] = links[link + 1];
      index[slot] = ++count;
      if (2 * count < index.length) continue;
      const full = grown;
      grown = shop.array("grown", 2 * index.length);
      grown.set(full);
      index = fillIndex(shop.array("index", grown.length), grown, count);
    }
  }
  return new Int32Array(grown.subarray(0, 2 * count));
}

/** The patterns of the list that are one step from a pattern of `other`. */
function weed(
  list: Int32Array,
  step: Step,
  forward: boolean,
  other: Int32Array,
  shop: Workshop,
): Int32Array {
  const index = fillIndex(shop.array("index", slotsFor(other.length / 2)), other, other.length / 2);
  let kept = 0;
  for (let at = 0; at < list.length; at += 2) {
    if (at % SLICE === 0) shop.tick();
    const words = linksOf(list, at, step, forward);
    for (let link = 0; link < words; link += LINK_WORDS) {
      if (placeOf(index, other, links[link], links[link + 1]) < 0) continue;
      list[kept++] = list[at];
      list[kept++] = list[at + 1];
      break;
    }
  }
  return list.slice(0, kept);
}
