import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMask, formatPuzzle, parseMask } from "../src/index.js";
import { smallPuzzles } from "./puzzles.js";
import { refusal } from "./refusal.js";

test("a drawn board is read back as it was written", () => {
  fc.assert(
    fc.property(smallPuzzles, (puzzle) => {
      const { leaper, leapers, wrap, kind, symmetry } = puzzle;
      const read = parseMask(formatMask(puzzle));
      expect(formatPuzzle({ ...read, leaper, leapers, wrap, kind, symmetry })).toBe(
        formatPuzzle(puzzle),
      );
    }),
  );
});

test.each([
  ["spaces", " 1  .  .  #\n .  .  .  .\n .  .  3 11\n"],
  ["no spaces but between clues", "1..#\n....\n..3 11"],
  ["leading zeros", "01 . . #\n. . . .\n. . 03 11"],
  ["a spreadsheet's empty fields", '1,,,#\r\n,,,\r\n,,"3",11\r\n'],
  ["tabs", "1\t\t\t#\n\t\t\t\n\t\t3\t11\n"],
  ["marks and spare commas", "1,.,.,#,,\n.,.,.,.,,\n.,.,3,11,,\n,,,,,"],
  [
    "boxes",
    "+--+--+--+--+\n| 1|  |  |# |\n+--+--+--+--+\n|  |  |  |  |\n+--+--+--+--+\n|  |  | 3|11|\n+--+--+--+--+",
  ],
  [
    "ruled boxes",
    "┌──┬──┬──┬──┐\n│ 1│  │  │# │\n├──┼──┼──┼──┤\n│  │  │  │  │\n│  │  │ 3│11│\n└──┴──┴──┴──┘",
  ],
  ["zeros for squares", "1 0 0 X\n0 0 0 0\n0 0 3 11", "0X"],
  ["dashes for squares", "1 - - #\n- - - -\n- - 3 11", "-#"],
])("a puzzle is read with %s", (_, text, marks) => {
  expect(formatPuzzle(parseMask(text, { marks }))).toBe(
    '3x4 --holes "d3" --start a3 --clue 3=c1 --end d1',
  );
});

test.each([
  ["1 1 1\n1 0 1", "line 1 of the mask has the clue 1 again"],
  ["111\n111", "line 2 of the mask has the clue 111 again"],
  ["1 0 .", 'line 1 of the mask has "0"'],
  ["12.\n...", "line 2 of the mask has 3 marks and those above 2"],
  [". .\n. 9", "line 2 of the mask has the clue 9, on a board of 4 squares"],
  ["1 - -\n- - -\n- - 9", 'line 1 of the mask has "-"'],
  [". . 1\n- - -\n. . .", 'line 2 of the mask has "-"'],
  ["  a b\n2 . .\n1 . .", 'line 1 of the mask has "a"'],
])("%j is refused", (text, words) => {
  expect(() => parseMask(text)).toThrow(refusal("BAD_PUZZLE", words));
});
