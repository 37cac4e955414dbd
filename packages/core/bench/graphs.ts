/**
 * Times `findTour` on graphs and boxes, and exits 1 if a target is missed.
 *
 *     pnpm bench:graphs [FILE…]
 *
 * Each file should hold a graph with a Hamiltonian cycle, as those of TSPLIB and the FHCP Challenge
 * Set do. With no files, it times the boxes.
 */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import {
  boxGraph,
  checkTour,
  findTour,
  type GraphPuzzle,
  parseGraph,
} from "@knights-tour/core/graph";
import { measureCommand } from "./process.js";

function report(what: string, seconds: number, most: number, isRight = true): void {
  const isMet = isRight && seconds <= most;
  if (!isMet) process.exitCode = 1;
  console.log(`${isMet ? "met   " : "MISSED"} ${what}: ${seconds.toFixed(2)} s (at most ${most})`);
}

function findCycle(graph: GraphPuzzle): { status: string; seconds: number } {
  const puzzle: GraphPuzzle = { ...graph, kind: "closed" };
  const started = performance.now();
  const result = findTour(puzzle, { budget: { seconds: 10 } });
  const seconds = (performance.now() - started) / 1000;
  const isWrong = result.status === "found" && !checkTour(result.tour, { puzzle }).valid;
  return { status: isWrong ? "wrong" : result.status, seconds };
}

/** By Schwenk's theorem for one layer, and DeMaio and Mathew's for more. The sides ascend. */
function hasClosedTour(a: number, b: number, c: number): boolean {
  if ((a * b * c) % 2 === 1 || b <= 2) return false;
  return a === 1 ? b > 4 || (b === 3 && c >= 10) : `${[a, b, c]}` !== "2,3,3";
}

function boxes(): void {
  let [slowest, areRight] = [0, true];
  for (let a = 1; a <= 12; a++) {
    for (let b = a; b <= 12; b++) {
      for (let c = b; c <= 12; c++) {
        const { status, seconds } = findCycle(boxGraph([a, b, c]));
        areRight &&= status === (hasClosedTour(a, b, c) ? "found" : "impossible");
        slowest = Math.max(slowest, seconds);
      }
    }
  }
  report("the slowest box up to 12x12x12", slowest, 10, areRight);
  const { seconds, megabytes } = measureCommand("find 100x100x100 --closed > /dev/null");
  report(`find 100x100x100 --closed, in ${megabytes.toFixed(0)} MB`, seconds, 60);
}

const files = process.argv.slice(2);
for (const file of files) {
  const { status, seconds } = findCycle(parseGraph(readFileSync(file, "utf8")));
  report(`${basename(file)}, ${status}`, seconds, 10, status === "found");
}
if (files.length === 0) boxes();
