/** The orders of a board's squares that go line by line. */
import type { Meter } from "../../engine/budget.js";
import { type Order, OrderEstimator } from "../../engine/sweep/index.js";
import type { BoardNetwork } from "./network.js";

export interface OrderRules {
  /** Column by column from the left, as a series must go. */
  readonly isSeries?: boolean;
  /** Unlike the order that would be chosen otherwise, and unlike its mirror images. */
  readonly isRecount?: boolean;
}

/** The cheapest of them, or undefined if the frontier is too long in all. */
export function chooseOrder(
  network: BoardNetwork,
  meter: Meter,
  { isSeries, isRecount }: OrderRules = {},
): Order | undefined {
  const { rows, cols, wrap } = network.board;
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
  const estimator = new OrderEstimator(network);
  const orders = directions.slice(0, isSeries ? 1 : undefined).flatMap((direction) =>
    waysAlong(direction.width).map((places, way) => {
      meter.tick();
      const { lines, lineStride, stride } = direction;
      const vertices = new Set<number>();
      for (const line of lines) {
        for (const place of places)
          vertices.add(network.vertexOf[line * lineStride + place * stride]);
      }
      vertices.delete(-1);
      return { way, ...estimator.assess(Int32Array.from(vertices)) };
    }),
  );
  const usable = orders
    .filter(({ totalStates }) => totalStates < Infinity)
    .sort((x, y) => x.totalStates - y.totalStates);
  // Orders that are mirror images have the same estimate.
  const differs = ({ way, totalStates }: (typeof usable)[0]): boolean =>
    way !== usable[0].way && totalStates !== usable[0].totalStates;
  return (isRecount ? (usable.find(differs) ?? usable.at(-1)) : undefined) ?? usable[0];
}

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
