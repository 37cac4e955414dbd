/**
 * The **middle** is where two halves meet: the last layer of each, whose frontier is the separator.
 *
 * A pattern of one half is completed by one pattern of the other, its **partner**, which has 2 − d
 * edges wherever it has d. Where the second half is the mirror image of the first, the partner is
 * mirrored, and is then found among the first half's own patterns.
 *
 * A symmetry takes the cycles through one middle pattern to those through another, its **image**.
 * So only the least of a pattern's images is joined, and stands for them all.
 */
import type { CycleProblem } from "../reduction.js";
import type { Partition } from "./partition.js";
import { type BitMap, bitMapOf, compare, mapBits, ODD } from "./pattern.js";

/** Plain data, which threads share. */
export interface Middle {
  /** The bits of the separator, and `ODD` where the marked edges are to be odd in number. */
  readonly bits: number;
  /** As those of the partition. */
  readonly symmetries: readonly { readonly map: BitMap; readonly exchanges: boolean }[];
}

export function middleOf({ marked }: CycleProblem, { separator, symmetries }: Partition): Middle {
  const { length } = separator;
  return {
    bits: (2 << length) - 2 + (marked ? ODD : 0),
    symmetries: symmetries.map(({ map, exchanges }) => ({
      map: bitMapOf((bit) => {
        const vertex = separator[length - Math.log2(bit)];
        return vertex === undefined ? 0 : 1 << (length - separator.indexOf(map(vertex)));
      }),
      exchanges,
    })),
  };
}

/** The `ones` of a pattern's image under one of the symmetries. */
export function imageOnes({ symmetries }: Middle, symmetry: number, ones: number): number {
  return mapBits(symmetries[symmetry].map, ones);
}

export function imageTwos(middle: Middle, symmetry: number, ones: number, twos: number): number {
  const { map, exchanges } = middle.symmetries[symmetry];
  return mapBits(map, exchanges ? middle.bits & ~(ones | twos) : twos);
}

export function partnerOnes(middle: Middle, ones: number): number {
  return middle.symmetries.length > 0 ? imageOnes(middle, 0, ones) : ones;
}

export function partnerTwos(middle: Middle, ones: number, twos: number): number {
  if (middle.symmetries.length > 0) return imageTwos(middle, 0, ones, twos);
  return middle.bits & ~(ones | twos);
}

/** How many patterns this one stands for: 0 unless it is the least of its images. */
export function weightOf(middle: Middle, ones: number, twos: number): number {
  const { length } = middle.symmetries;
  let keeping = 1;
  for (let i = 0; i < length; i++) {
    const order = compare(ones, twos, imageOnes(middle, i, ones), imageTwos(middle, i, ones, twos));
    if (order > 0) return 0;
    if (order === 0) keeping++;
  }
  return (length + 1) / keeping;
}
