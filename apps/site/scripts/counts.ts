// Computes the counts that the site shows and that computed.json does not yet hold.
// It saves after each one, so it can be stopped and run again. Delete an entry to count it afresh.
import { readFileSync, writeFileSync } from "node:fs";
import { countsByStart, countTours } from "@knights-tour/core/node";
import { COMPUTED_QUERIES, keyOf, MAPPED_SIDES, mapKeyOf } from "../src/counts/queries";

const FILE = new URL("../src/counts/computed.json", import.meta.url);

const counts = [
  ...COMPUTED_QUERIES.map((query) => ({
    key: keyOf(query),
    run: async () => `${await countTours(query.puzzle, { upTo: query.upTo })}`,
  })),
  ...MAPPED_SIDES.map((side) => ({
    key: mapKeyOf(side),
    run: async () => (await countsByStart({ rows: side })).map(({ count }) => `${count}`),
  })),
];

const saved: Record<string, string | string[]> = JSON.parse(readFileSync(FILE, "utf8"));
for (const { key, run } of counts) {
  if (key in saved) continue;
  console.time(key);
  saved[key] = await run();
  console.timeEnd(key);
  const inOrder = Object.fromEntries(counts.map((it) => [it.key, saved[it.key]]));
  writeFileSync(FILE, `${JSON.stringify(inOrder, null, 2)}\n`);
}
