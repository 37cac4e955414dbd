/**
 * Times `findTour` on full rectangles, and exits 1 if a target is missed.
 *
 *     pnpm bench:find [PEER COMMAND…]
 *
 * The peer's command should make a closed tour of 1000×1000 and print nothing.
 */
import { execFileSync } from "node:child_process";
import { findTour, type Puzzle, parsePuzzle, type Tour } from "@knights-tour/core";

const RUNS = 9;
const MILLION = "1000 --closed";
/** Each pair is ten times apart in squares. */
const TENFOLD = [
  ["316 --closed", MILLION],
  [MILLION, "3162 --closed"],
  ["1581", "4999 --start 2500,2500"],
  ["1582 --closed", "5000 --closed"],
  ["3x800000", "3x8000000"],
  ["4x600000", "4x6000000"],
];

function median(measure: () => number): number {
  return Array.from({ length: RUNS }, measure).sort((x, y) => x - y)[RUNS >> 1];
}

function milliseconds(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

function tourOf(puzzle: Puzzle): Tour {
  const result = findTour(puzzle);
  if (result.status !== "found") throw new Error(result.reason.message);
  return result.tour;
}

/** The least that a check of a knight's tour can do: one look at each square and each move. */
function validate({ rows, cols, cells }: Tour): void {
  const seen = new Uint8Array(rows * cols);
  let faults = cells.length === seen.length ? 0 : 1;
  for (let i = 0, row = 0, col = 0; i < cells.length; i++) {
    const cell = cells[i] | 0;
    const toRow = (cell / cols) | 0;
    const toCol = cell - toRow * cols;
    if (seen[cell]++ !== 0 || (i > 0 && Math.abs((toRow - row) * (toCol - col)) !== 2)) faults++;
    row = toRow;
    col = toCol;
  }
  if (faults > 0) throw new Error(`the tour of ${rows}x${cols} is wrong`);
}

/** One call in a new process, with nothing compiled yet: its time, and the memory that it adds. */
function firstCall(puzzle: Puzzle): { ms: number; bytes: number } {
  const script = `
    import { findTour } from "@knights-tour/core";
    const [memory, started] = [process.memoryUsage.rss(), performance.now()];
    findTour(${JSON.stringify(puzzle)});
    const ms = performance.now() - started;
    console.log(JSON.stringify({ ms, bytes: 1024 * process.resourceUsage().maxRSS - memory }));`;
  const args = ["--input-type=module", "--eval", script];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

function target(what: string, value: number, most: number): void {
  console.log(
    `${value <= most ? "met   " : "MISSED"} ${what}: ${value.toFixed(2)} (at most ${most})`,
  );
  if (value > most) process.exitCode = 1;
}

// On Linux a child inherits its parent's peak memory, so these come before any large tour here.
const million = parsePuzzle(MILLION);
const coldMs = median(() => firstCall(million).ms);
const largest = firstCall({ rows: 5000, kind: "closed" });

for (let run = 0; run < 20; run++) validate(tourOf(million));
const times = new Map<string, { "find, ms": number; "validate, ms": number }>();
for (const text of new Set(TENFOLD.flat())) {
  const puzzle = parsePuzzle(text);
  const tour = tourOf(puzzle);
  const [find, check] = [() => tourOf(puzzle), () => validate(tour)].map((work) =>
    Number(median(() => milliseconds(work)).toFixed(2)),
  );
  times.set(text, { "find, ms": find, "validate, ms": check });
}
console.table(Object.fromEntries(times));
console.log(`first call, ${MILLION}: ${coldMs.toFixed(1)} ms`);

const timeOf = (text: string, column: "find, ms" | "validate, ms" = "find, ms"): number =>
  times.get(text)?.[column] ?? Number.NaN;
target(`find / validate, ${MILLION}`, timeOf(MILLION) / timeOf(MILLION, "validate, ms"), 3);
for (const [small, large] of TENFOLD)
  target(`${large} / ${small}`, timeOf(large) / timeOf(small), 12);
target("bytes a square, 5000 --closed", largest.bytes / 5000 ** 2, 16);

const [peer, ...peerArgs] = process.argv.slice(2);
if (peer) {
  const peerMs = median(() =>
    milliseconds(() => execFileSync(peer, peerArgs, { stdio: "ignore" })),
  );
  console.log(`peer: ${peerMs.toFixed(1)} ms`);
  target("find / peer", timeOf(MILLION) / peerMs, 1);
  target("first call / peer", coldMs / peerMs, 1);
}
