import { quote, TourError } from "./error.js";

/** Seeded random numbers, the same on every platform: Doty-Humphrey's small fast generator. */
export class Random {
  #a = 0;
  #b: number;
  #c: number;
  #counter = 1;

  /** Without a seed, it differs every time. */
  constructor(seed?: number) {
    seed ??= Math.floor(Math.random() * 2 ** 53);
    if (!Number.isSafeInteger(seed)) {
      throw new TourError("BAD_OPTION", `a seed is a whole number, not ${quote(seed)}`);
    }
    this.#b = seed | 0;
    this.#c = Math.floor(seed / 2 ** 32) | 0;
    // Neighbouring seeds start out alike, and part after a few rounds.
    for (let round = 0; round < 15; round++) this.next();
  }

  /** 32 random bits. */
  next(): number {
    const result = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** From 0 to `bound` − 1, for a bound far below 2^32. */
  below(bound: number): number {
    return Math.floor((this.next() / 2 ** 32) * bound);
  }

  /** From 0 to `bound` − 1, each exactly as likely, for a bound of any size. */
  bigBelow(bound: bigint): bigint {
    const bits = bound.toString(2).length;
    for (;;) {
      let value = 0n;
      for (let drawn = 0; drawn < bits; drawn += 32) value = (value << 32n) | BigInt(this.next());
      value = BigInt.asUintN(bits, value);
      if (value < bound) return value;
    }
  }
}
