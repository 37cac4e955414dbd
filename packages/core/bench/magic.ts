/**
 * Counts the tours of 6×7 with magic columns, and exits 1 unless that takes under a twentieth of the
 * processor time that listing and filtering would. That is estimated from some tours of every start.
 */
import { countsByStart, countTours, tours } from "@knights-tour/core";

const BOARD = { rows: 6, cols: 7 };
const SUM = 129;
/** Directed tours, from OEIS A309273, A329370 and A328872, which count up to symmetry. */
const PUBLISHED = 1152n;
const SAMPLED_TOURS = 100_000;
const TARGET = 20;

function secondsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  return process.cpuUsage(before).user / 1e6;
}

const sums = new Int32Array(BOARD.cols);

function isMagic(cells: Uint32Array): boolean {
  sums.fill(0);
  for (let i = 0; i < cells.length; i++) sums[cells[i] % BOARD.cols] += i + 1;
  return sums.every((sum) => sum === SUM);
}

let [listing, sampled] = [0, 0];
for (const { square, count } of countsByStart(BOARD)) {
  let listed = 0;
  const seconds = secondsOf(() => {
    for (const { cells } of tours({ ...BOARD, start: square })) {
      if (isMagic(cells)) sampled++;
      if (++listed === SAMPLED_TOURS) break;
    }
  });
  listing += (seconds * Number(count)) / listed;
}

let count = 0n;
const counting = secondsOf(() => {
  count = countTours({ ...BOARD, magic: "columns" });
});
console.log(
  `listing and filtering: about ${listing.toFixed(0)} s (${sampled} magic in the sample)`,
);
console.log(
  `counting: ${count} in ${counting.toFixed(1)} s, ${(listing / counting).toFixed(1)}x as fast`,
);
if (count !== PUBLISHED || listing < TARGET * counting) process.exitCode = 1;
