import { formatPuzzle, type Puzzle, tours } from "@knights-tour/core";
import { describe, expect, test } from "vitest";
import { addressOfTour, formatAddress, parseAddress } from "../src/address";

// Released addresses. Add to this table, and never change a line of it.
const VERSION_1: [string, Puzzle][] = [
  ["#v=1&board=5x5&sum=mktzpg", { rows: 5, cols: 5 }],
  [
    "#v=1&board=5x5&start=a5&moves=a5b3c1&sum=1dgp3rv",
    { rows: 5, cols: 5, start: "a5", prefix: ["a5", "b3", "c1"] },
  ],
  [
    "#v=1&board=6x30&holes=a1ad6&leaper=1-3&kind=closed&start=a6&end=d5&clues=9c3.12aa5&moves=a6b3&sum=ibcx1w",
    {
      rows: 6,
      cols: 30,
      holes: ["a1", "ad6"],
      leaper: [1, 3],
      kind: "closed",
      start: "a6",
      end: "d5",
      clues: [
        { step: 9, square: "c3" },
        { step: 12, square: "aa5" },
      ],
      prefix: ["a6", "b3"],
    },
  ],
];

function passesForWhole(address: string) {
  try {
    return parseAddress(address).hasSum;
  } catch {
    return false;
  }
}

test("version 2 holds several leapers and joined edges", () => {
  const [tour] = tours({ rows: 3, leapers: ["king"], wrap: "torus" });
  const address = addressOfTour(tour);
  expect(address).toMatch(/^#v=2&board=3x3&leapers=0-1\.1-1&wrap=torus&moves=/);
  expect(formatPuzzle(parseAddress(address).puzzle)).toMatch(/^3x3 --leaper king --wrap torus --p/);
  expect(() => parseAddress("#board=3&wrap=sphere")).toThrow("cylinder, torus");
});

test("version 2 is read and written", () => {
  const address = "#v=2&board=5x5&moves=a5b3&given=1&hints=off&sum=37bd14";
  const puzzle = { rows: 5, cols: 5, prefix: ["a5", "b3"] };
  expect(parseAddress(address)).toEqual({ puzzle, given: 1, hints: false, hasSum: true });
  expect(formatAddress(puzzle, { given: 1, hints: false })).toBe(address);
});

test("version 2 holds a symmetry", () => {
  const puzzle: Puzzle = { rows: 6, cols: 6, kind: "closed", symmetry: "turn-90" };
  const address = formatAddress(puzzle);
  expect(address).toMatch(/^#v=2&board=6x6&kind=closed&symmetry=turn-90&sum=\w+$/);
  expect(parseAddress(address)).toEqual({ puzzle, given: 0, hints: true, hasSum: true });
  expect(() => parseAddress("#board=6&symmetry=spiral")).toThrow(/symmetry.*turn-180/);
});

test("an address written by hand opens, unless a field is wrong", () => {
  expect(parseAddress("#board=6&leaper=camel")).toMatchObject({
    puzzle: { rows: 6, cols: 6, leaper: [1, 3] },
    hasSum: false,
  });
  expect(() => parseAddress("#board=6&hole=a1")).toThrow(/“hole” is unknown/);
  expect(() => parseAddress("#board=6&start=a1&start=a2")).toThrow(
    /“start” is unknown or repeated/,
  );
  expect(() => parseAddress("#board=6&given=1")).toThrow(/“given” must be/);
});

describe.each(VERSION_1)("%s", (address, puzzle) => {
  test("is read", () =>
    expect(parseAddress(address)).toEqual({ puzzle, given: 0, hints: true, hasSum: true }));
  test("is written", () => expect(formatAddress(puzzle)).toBe(address));

  test("never passes for whole when cut short, or with any character changed", () => {
    for (let at = 1; at < address.length; at++) {
      const changed = address.slice(0, at) + (address[at] === "1" ? 0 : 1) + address.slice(at + 1);
      expect([passesForWhole(address.slice(0, at)), passesForWhole(changed)]).toEqual([
        false,
        false,
      ]);
    }
  });
});

test("every way to write a puzzle gives one address", () => {
  const written: Puzzle = { rows: 5, leaper: "knight", kind: "any", holes: [], start: "0,0" };
  const address = formatAddress({ ...written, prefix: [[0, 0], "B3", "4,2"] });
  expect(address).toBe(VERSION_1[1][0]);
  expect(formatPuzzle(parseAddress(address).puzzle)).toBe('5x5 --prefix "a5 b3 c1"');
});

test("a tour opens as moves", () => {
  const [tour] = tours({ rows: 3, cols: 4 });
  expect(addressOfTour(tour)).toBe("#v=1&board=3x4&moves=a3c2a1b3d2b1c3d1b2d3c1a2&sum=1uvzeag");
});

test("a later version and an impossible square are named", () => {
  expect(() => parseAddress("#v=4&board=5x5")).toThrow(/newer version/);
  expect(() => parseAddress("#v=1&board=5x5&start=f9&sum=rhfxmc")).toThrow(/f9 is off the 5x5/);
});
