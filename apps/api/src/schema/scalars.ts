import { parseLeapers, parseSquare } from "@knights-tour/core";
import { Kind } from "graphql";
import { badInput, checked } from "../errors.js";
import { builder } from "./builder.js";

/** Turning digits into a number takes the main thread more than linear time. */
const DIGITS = /^-?\d{1,10000}$/;

function parseBigInt(value: unknown): string {
  if (Number.isSafeInteger(value) || (typeof value === "string" && DIGITS.test(value))) {
    return `${BigInt(value as string | number)}`;
  }
  throw badInput(
    'a BigInt is a string of up to 10,000 digits such as "304", or an integer below 2^53',
  );
}

function text(value: unknown, example: string): string {
  if (typeof value === "string") return value;
  throw badInput(`give a string such as ${example}`);
}

builder.scalarType("BigInt", {
  description:
    "A whole number of any size. Always a decimal string in results; a string or a safe integer as input.",
  serialize: String,
  parseValue: parseBigInt,
  // A literal is still text, so it keeps every digit.
  parseLiteral: (node) =>
    parseBigInt(node.kind === Kind.INT || node.kind === Kind.STRING ? node.value : undefined),
});

builder.scalarType("SquareRef", {
  description:
    'A square: its chess name, such as `"a5"`, with `a1` at the bottom left; or its row and column, such as `"0,0"`, from the top left.',
  serialize: String,
  parseValue(value) {
    const square = text(value, '"a5" or "0,0"');
    // Only its form can be judged here. Whether it is on the board is the puzzle's concern.
    checked(() => parseSquare(square, 1));
    return square;
  },
});

builder.scalarType("Leaper", {
  description:
    'A piece: the two legs of its jump, such as `"1,3"`, or one of the names that `PuzzleInput.leapers` lists.',
  serialize: String,
  parseValue(value) {
    const piece = text(value, '"camel" or "1,3"');
    checked(() => parseLeapers([piece]));
    return piece;
  },
});
