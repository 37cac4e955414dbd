import fc from "fast-check";
import { expect, it } from "vitest";
import { Arena } from "../src/engine/sweep/arena.js";
import { DEAD, FIRST_RANK, rankOf as rankWith } from "../src/engine/sweep/pairing.js";
import { Rewirer } from "../src/engine/sweep/rewire.js";
import { Scratch } from "../src/engine/sweep/scratch.js";

/** The rank of pieces given as pairs of bits, the highest of which is end 0. */
function rankOf(pieces) {
  if (pieces.length === 0) return FIRST_RANK;
  const ends = pieces.flat().sort((x, y) => y - x);
  const first = pieces.find((piece) => piece.includes(ends[0]));
  const rest = rankOf(pieces.filter((piece) => piece !== first));
  return rankWith(ends.length, ends.indexOf(Math.min(...first)), rest);
}

// No quick count meets pairings of 18 or 20 ends, so they are checked here.
it("rewires pairings of every size as linking their pieces does", () => {
  const scratch = new Scratch(new Arena(1e9, (bytes) => new ArrayBuffer(bytes)), 1);
  scratch.prepare(20);
  const bits = Array.from({ length: 22 }, (_, i) => 2 << i);
  const two = fc.shuffledSubarray(bits, { minLength: 2, maxLength: 2 });
  const ends = fc.shuffledSubarray(bits, { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(ends, fc.integer({ min: 2, max: 10 }), two, (order, count, linked) => {
      const pieces = Array.from({ length: count }, (_, i) => order.slice(2 * i, 2 * i + 2));
      const touched = pieces.filter((piece) => piece.some((bit) => linked.includes(bit)));
      const all = [...touched.flat(), ...linked];
      const joined = all.filter((bit) => all.indexOf(bit) === all.lastIndexOf(bit));
      const after = [...pieces.filter((piece) => !touched.includes(piece)), joined];
      fc.pre(after.length <= 10);
      const ones = pieces.flat().reduce((mask, bit) => mask | bit);
      const rewirer = new Rewirer(scratch.tables);
      rewirer.follow([linked[0] | linked[1]], ones, 1);
      rewirer.rewire(Int32Array.of(rankOf(pieces)), 0, 2, 1);
      expect(rewirer.states[0]).toBe(joined.length === 0 ? DEAD : rankOf(after));
    }),
    { numRuns: 3000 },
  );
});
