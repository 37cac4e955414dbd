/** The library's advice on how to read a text, and the flags that follow it. */
const HINTS: [advice: RegExp, flags: string][] = [
  [/give the board as (\d+x\d+)/g, "give the board (--board $1)"],
  [/give the board(?! \()/g, "$& (--board)"],
  [/(first step|that it) is ([01])(?: \(firstStep\))?/g, "$1 is $2 (--first-step $2)"],
  [/\(firstStep\)/g, "(--first-step 0 or 1)"],
  [/\(as\)/g, "(--as grid, cells, pairs or names)"],
];

/** A note or an error of the reader, with the flag beside each piece of its advice. */
export function withCheckFlags(message: string): string {
  return HINTS.reduce((text, [advice, flags]) => text.replace(advice, flags), message);
}
