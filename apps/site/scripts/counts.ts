// Computes the counts that the site shows and that computed.json does not yet hold.
// It saves after each one, so it can be stopped and run again. Delete an entry to count it afresh.
import { readFileSync, writeFileSync } from "node:fs";
import { countsByStart, countTours } from "@knights-tour/core/node";
import { COUNTED_CELLS, keyOf, MAPPED_SIDES, mapKeyOf } from "../src/counts/cells";

const FILE = new URL("../src/counts/computed.json", import.meta.url);

const jobs = [
  ...COUNTED_CELLS.map((cell) => ({
    key: keyOf(cell),
    run: async () => `${await countTours(cell.puzzle, { upTo: cell.upTo })}`,
  })),
  ...MAPPED_SIDES.map((side) => ({
    key: mapKeyOf(side),
    run: async () => (await countsByStart({ rows: side })).map(({ count }) => `${count}`),
  })),
];

const saved: Record<string, string | string[]> = JSON.parse(readFileSync(FILE, "utf8"));
for (const { key, run } of jobs) {
  if (key in saved) continue;
  console.time(key);
  saved[key] = await run();
  console.timeEnd(key);
  const inOrder = Object.fromEntries(jobs.map((job) => [job.key, saved[job.key]]));
  writeFileSync(FILE, `${JSON.stringify(inOrder, null, 2)}\n`);
}
