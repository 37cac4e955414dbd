/**
 * One step of the sweep, as it acts on patterns.
 *
 * A **pattern** says how many edges each frontier square has so far, in two masks: `ones` and
 * `twos`. Bit 0 is the square about to be swept, and bit i is the one that is swept i steps later.
 * Above this window lie the apex, and (in `twos`) whether an odd number of edges is marked.
 *
 * A step gives its square the edges that it lacks, all to later squares, and slides the window. A
 * **choice** is the mask of those later squares, with the `ODD` bit if it changes the parity.
 *
 * Example: ones = 0b0101 and the choice 0b0100. The square at bit 0 has one edge, and takes its
 * second to bit 2, which is then full. After the slide, ones = 0 and twos = 0b0010.
 */
import { APEX, type Network } from "./network.js";
import type { Order } from "./order.js";

export const WINDOW = 29;
const IN_WINDOW = (1 << WINDOW) - 1;
const APEX_BIT = 1 << WINDOW;
const ODD = APEX_BIT << 1;

/** What the edges decided so far, and those left, allow the squares of a pattern to have. */
interface Bounds {
  readonly mayHaveOne: number;
  readonly mayHaveTwo: number;
  readonly mustHaveOne: number;
  readonly mustHaveTwo: number;
}

export interface Step {
  readonly isFirst: boolean;
  /** The choices of no, one and two edges. */
  readonly choices: readonly (readonly number[])[];
  readonly before: Bounds;
  readonly after: Bounds;
}

export interface Schedule {
  readonly steps: Step[];
  /** The `twos` of the pattern after the last step. Its `ones` are 0. */
  readonly finalTwos: number;
}

export function scheduleOf(network: Network, { position, length }: Order): Schedule {
  const { edges, hasApex, oddOnly } = network;
  const later = Array.from(
    { length },
    () => [] as { to: number; choice: number; forced: boolean }[],
  );
  const left = new Int32Array(length + 1);
  const done = new Int32Array(length + 1);
  for (const edge of edges) {
    const [x, y] = [position[edge.from], edge.to === APEX ? length : position[edge.to]];
    const [from, to] = [Math.min(x, y), Math.max(x, y)];
    const choice = (to === length ? APEX_BIT : 1 << (to - from)) | (edge.marked ? ODD : 0);
    later[from].push({ to, choice, forced: edge.forced ?? false });
    left[from]++;
    left[to]++;
  }

  const boundsAt = (step: number): Bounds => {
    let [mayHaveOne, mayHaveTwo, mustHaveOne, mustHaveTwo] = [ODD, ODD, 0, 0];
    const include = (vertex: number, bit: number): void => {
      if (done[vertex] > 0) mayHaveOne |= bit;
      if (done[vertex] > 1) mayHaveTwo |= bit;
      if (left[vertex] < 2) mustHaveOne |= bit;
      if (left[vertex] < 1) mustHaveTwo |= bit;
    };
    for (let i = 0; i < WINDOW && step + i < length; i++) include(step + i, 1 << i);
    if (hasApex) include(length, APEX_BIT);
    return { mayHaveOne, mayHaveTwo, mustHaveOne, mustHaveTwo };
  };

  let after = boundsAt(0);
  const steps = later.map((options, step): Step => {
    const choices: number[][] = [[], [], []];
    const forced = options.filter((option) => option.forced);
    const offer = (...taken: typeof options): void => {
      if (!forced.every((option) => taken.includes(option))) return;
      choices[taken.length].push(taken.reduce((mask, { choice }) => mask ^ choice, 0));
    };
    offer();
    for (const [i, option] of options.entries()) {
      offer(option);
      for (const other of options.slice(0, i)) if (other.to !== option.to) offer(other, option);
      done[option.to]++;
      left[option.to]--;
    }
    const before = after;
    after = boundsAt(step + 1);
    return { isFirst: step === 0, choices, before, after };
  });
  return { steps, finalTwos: (hasApex ? APEX_BIT : 0) | (oddOnly ? ODD : 0) };
}

function allows(bounds: Bounds, ones: number, twos: number): boolean {
  const tooMany = (ones & ~bounds.mayHaveOne) | (twos & ~bounds.mayHaveTwo);
  const tooFew = (~(ones | twos) & bounds.mustHaveOne) | (~twos & bounds.mustHaveTwo);
  return (tooMany | tooFew) === 0;
}

/** With no loose end the cycle has closed, and no edge may follow. The first step is exempt. */
function isClosed(step: Step, ones: number): boolean {
  return ones === 0 && !step.isFirst;
}

/** Words in a list of linked patterns: `ones`, `twos`, and the two squares that the step links. */
export const LINK_WORDS = 3;

/** Room for the links of any one pattern: eight moves and two edges to the apex, in pairs. */
export function linkList(): Int32Array {
  return new Int32Array(LINK_WORDS * 64);
}

/** Writes the patterns that a step can make of this one, and returns the words written. */
export function successors(step: Step, ones: number, twos: number, links: Int32Array): number {
  const lacking = 2 - (ones & 1) - 2 * (twos & 1);
  if (lacking > 0 && isClosed(step, ones)) return 0;
  const choices = step.choices[lacking];
  let words = 0;
  for (let i = 0; i < choices.length; i++) {
    const targets = choices[i] & ~ODD;
    if (twos & targets) continue;
    const nextOnes = slide(ones ^ targets);
    const nextTwos = slide((twos | (ones & targets)) ^ (choices[i] & ODD));
    if (!allows(step.after, nextOnes, nextTwos)) continue;
    links[words] = nextOnes;
    links[words + 1] = nextTwos;
    words += LINK_WORDS;
  }
  return words;
}

/** Writes the patterns of which a step can make this one, and returns the words written. */
export function predecessors(step: Step, ones: number, twos: number, links: Int32Array): number {
  const wideOnes = slideBack(ones);
  const wideTwos = slideBack(twos);
  let words = 0;
  for (let lacking = 0; lacking <= 2; lacking++) {
    const choices = step.choices[lacking];
    for (let i = 0; i < choices.length; i++) {
      const targets = choices[i] & ~ODD;
      if (targets & ~(wideOnes | wideTwos)) continue;
      const linked = targets | (lacking & 1);
      const earlierOnes = wideOnes ^ linked;
      const earlierTwos = ((wideTwos & ~targets) ^ (choices[i] & ODD)) | (lacking === 0 ? 1 : 0);
      if (lacking > 0 && isClosed(step, earlierOnes)) continue;
      if (!allows(step.before, earlierOnes, earlierTwos)) continue;
      links[words] = earlierOnes;
      links[words + 1] = earlierTwos;
      links[words + 2] = linked;
      words += LINK_WORDS;
    }
  }
  return words;
}

function slide(mask: number): number {
  return ((mask & IN_WINDOW) >> 1) | (mask & ~IN_WINDOW);
}

function slideBack(mask: number): number {
  return ((mask & IN_WINDOW) << 1) | (mask & ~IN_WINDOW);
}
