import { InvalidArgumentError } from "commander";

/** Reads a whole number of any size, with or without commas between its thousands. */
export function bigNumber(least: number): (text: string) => bigint {
  return (text) => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? BigInt(text.replace(/\D/g, "")) : -1n;
    if (value >= least) return value;
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => Number(bigNumber(least)(text));
}
