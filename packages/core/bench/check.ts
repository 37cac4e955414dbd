/**
 * Times the `check` command on inputs ten times apart, and exits 1 if the larger costs over twelve
 * times as much, in time or in peak memory. Each run has a process of its own.
 *
 *     pnpm bench:check [PART OF A CASE'S NAME]
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findTour, formatTour, type TextFormat, tours } from "@knights-tour/core";

const RUNS = 2;
const MOST = 12;

const oneTour = (format: TextFormat) => (scale: number) => {
  const found = findTour({ rows: 100 * scale, cols: 1000 });
  if (found.status !== "found") throw new Error(found.reason.message);
  return formatTour(found.tour, format);
};
const manyTours = (format: TextFormat, gap: string) => (scale: number) => {
  const all = [...tours({ rows: 5 })].map((tour, i) => formatTour(tour, format, { number: i + 1 }));
  return Array.from({ length: 10_000 * scale }, (_, i) => all[i % all.length]).join(gap);
};

/** Each makes its text at scale 1 and at scale 10. */
const CASES: Record<string, (scale: number) => string> = {
  "1000x1000, grid": oneTour("grid"),
  "1000x1000, algebraic": oneTour("algebraic"),
  "1000x1000, json": oneTour("json"),
  "100,000 of 5x5, classic": manyTours("classic", "\n\n"),
  "100,000 of 5x5, algebraic": manyTours("algebraic", "\n"),
};

const MEASURE = `
  import { main } from "${new URL("../dist/surfaces/cli/index.js", import.meta.url)}";
  const started = performance.now();
  await main(["", "", "check", process.argv[1], "--summary", "csv"]);
  console.log(performance.now() - started, process.resourceUsage().maxRSS / 1000);`;

function measure(file: string): number[] {
  const args = ["--input-type=module", "-e", MEASURE, file];
  const runs = Array.from({ length: RUNS }, () => {
    const lines = execFileSync(process.execPath, args, { encoding: "utf8" }).trim().split("\n");
    return lines[lines.length - 1].split(" ").map(Number);
  });
  return [0, 1].map((figure) => Math.min(...runs.map((run) => run[figure])));
}

const folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
try {
  for (const [name, textAt] of Object.entries(CASES)) {
    if (!name.includes(process.argv[2] ?? "")) continue;
    const [small, large] = [1, 10].map((scale) => {
      writeFileSync(join(folder, "tours.txt"), textAt(scale));
      return measure(join(folder, "tours.txt"));
    });
    const figures = ["ms", "MB"].map((unit, i) => {
      const ratio = large[i] / small[i];
      if (ratio > MOST) process.exitCode = 1;
      return `${small[i].toFixed(0)} to ${large[i].toFixed(0)} ${unit} (${ratio.toFixed(1)}x)`;
    });
    console.log(`${name}: ${figures.join(", ")}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
