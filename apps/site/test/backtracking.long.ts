import { traceSearch } from "@knights-tour/core";
import { expect, test } from "vitest";
import { CLASSIC, Recording } from "../src/backtracking/recording";
import { figuresOf } from "./search-figures";

const recordings = {
  plain: await new Recording("plain").finish(),
  pruned: await new Recording("pruned").finish(),
  warnsdorff: await new Recording("warnsdorff").finish(),
};

test.each(["plain", "pruned", "warnsdorff"] as const)(
  "a recording of the %s search shows at any time what a replay of the trace would",
  async (method) => {
    const recording = recordings[method];
    const stack: { cell: number; tried: number[]; trying?: number; untried: number[] }[] = [];
    let time = 0;
    for (const event of traceSearch(CLASSIC, { method })) {
      const { type, square, candidates, reached, placements, deadEnds, tours } = event;
      const cell = 5 * square[0] + square[1];
      if (type === "take-back") stack.pop();
      const caller = stack.at(-1);
      if (caller) caller.trying = type === "place" ? caller.untried.shift() : undefined;
      if (type === "take-back") caller?.tried.push(cell);
      else stack.push({ cell, tried: [], untried: candidates.map(([r, c]) => 5 * r + c) });
      if (++time > 500 && time % 10_007 !== 0 && reached !== "tour") continue;
      const { from: _, ...moment } = recording.momentAt(time);
      const action = reached ?? type;
      expect(moment).toEqual({ time, action, frames: stack, placements, deadEnds, tours });
    }
  },
);

// The searches would take a tenth of the build's time. Vitest's --update writes the file afresh.
test("the page's figures are those of the whole searches", async () => {
  const text = `${JSON.stringify(figuresOf(recordings), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot("../src/backtracking/computed.json");
});
