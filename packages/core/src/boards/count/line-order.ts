/** The orders of a board's squares that go line by line. */
import type { Board } from "../board.js";

/**
 * `vertexOf` gives the vertex of each cell, or −1. The first `WAYS_ALONG` of the orders go column by
 * column from the left, as a series must.
 */
export function lineOrders({ rows, cols, wrap }: Board, vertexOf: (cell: number) => number) {
  // Where edges are joined, the first line is next to the last, so lines are taken from both sides.
  const directions = [
    { lines: wrap ? inward(cols) : upTo(cols), lineStride: 1, width: rows, stride: cols },
    {
      lines: wrap === "torus" ? inward(rows) : upTo(rows),
      lineStride: cols,
      width: cols,
      stride: 1,
    },
  ].flatMap((forwards) => [forwards, { ...forwards, lines: forwards.lines.toReversed() }]);
  return directions.flatMap(({ lines, lineStride, width, stride }) =>
    waysAlong(width).map((places) => {
      const vertices = new Set<number>();
      for (const line of lines) {
        for (const place of places) vertices.add(vertexOf(line * lineStride + place * stride));
      }
      vertices.delete(-1);
      return Int32Array.from(vertices);
    }),
  );
}

export const WAYS_ALONG = 3;

/**
 * Orders within a line: straight along; both edges, the even places, and back by the odd ones; or
 * from both edges inward. In the second, a knight's square brings at most one new square to the
 * frontier as it leaves.
 */
function waysAlong(width: number): number[][] {
  const straight = upTo(width);
  const [even, odd] = [0, 1].map((parity) => straight.filter((place) => place % 2 === parity));
  return [straight, [0, width - 1, ...even, ...odd.reverse()], inward(width)];
}

function inward(length: number): number[] {
  return [...new Set(upTo(length).flatMap((place) => [place, length - 1 - place]))];
}

function upTo(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}
