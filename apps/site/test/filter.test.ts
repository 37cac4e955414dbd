import fc from "fast-check";
import { expect, test } from "vitest";
import { applyFilter, formatFilter, parseFilter } from "../src/gallery/filter";
import { CATALOGUE } from "../src/tours/catalogue";

// By start square: OEIS A165134. Shapes: Jelliss, Knight's Tour Notes.
test.each([
  ["", 1728],
  ["?start=a5", 304],
  ["?start=C3&utm_source=feed", 64],
  ["?end=b4", 56],
  ["?start=b5", 0],
  ["?start=&shapes=0", 1728],
  ["?shapes=1", 112],
])("%j shows %i tours", (query, count) => {
  expect(applyFilter(CATALOGUE, parseFilter(query))).toHaveLength(count);
});

test("shapes are chosen among the tours that the squares leave", () => {
  // Each tour from the centre has eight images from there.
  expect(applyFilter(CATALOGUE, { start: "c3", shapes: true })).toHaveLength(64 / 8);
});

test("a filter survives its address", () => {
  const square = fc.option(fc.stringMatching(/^[a-e][1-5]$/), { nil: undefined });
  fc.assert(
    fc.property(fc.record({ start: square, end: square, shapes: fc.boolean() }), (filter) => {
      expect(parseFilter(formatFilter(filter))).toEqual(filter);
    }),
    { seed: 304 },
  );
});

test("a value that cannot be read is named", () => {
  expect(() => parseFilter("?end=f9")).toThrow("end=f9, which is not a square from a1 to e5");
  expect(() => parseFilter("?shapes=maybe")).toThrow("shapes=maybe");
});
