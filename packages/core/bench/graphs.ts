/**
 * Times finding and counting on graphs and boxes, and exits 1 if a target is missed.
 *
 *     pnpm bench:graphs [FILE…] [--peer COMMAND]…
 *
 * Each file should hold a graph with a Hamiltonian cycle, as those of TSPLIB and the FHCP Challenge
 * Set do. With no files, it times the boxes and the counts. A peer's command should print the
 * number of Hamiltonian cycles of `{file}`, a list of edges between vertices numbered from 1.
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import {
  boxGraph,
  checkTour,
  findTour,
  type GraphPuzzle,
  parseGraph,
} from "@knights-tour/core/graph";
import { measure, measureCommand } from "./process.js";
import { type Edge, PUBLISHED_COUNTS } from "./published-graphs.js";

const { values, positionals: files } = parseArgs({
  options: { peer: { type: "string", multiple: true, default: [] } },
  allowPositionals: true,
});

const BESIDE_PEERS = ["5-cube", "queen on 4×4", "square sums to 55"];

function report(what: string, seconds: number, most: number, isRight = true): void {
  const isMet = isRight && seconds <= most;
  if (!isMet) process.exitCode = 1;
  console.log(
    `${isMet ? "met   " : "MISSED"} ${what}: ${seconds.toFixed(2)} s (at most ${+most.toFixed(2)})`,
  );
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

/**
 * The edges as a file, in the order that a peer will take them: next is always the vertex that
 * leaves the smallest frontier, from the start that keeps the frontiers smallest.
 */
function edgeList(edges: Edge[]): string {
  const vertices = [...new Set(edges.flat())];
  const frontier = (swept: number[]): number =>
    new Set(
      edges.flatMap(([a, b]) =>
        swept.includes(a) === swept.includes(b) ? [] : swept.includes(a) ? b : a,
      ),
    ).size;
  const least = <T>(items: T[], cost: (item: T) => number): T =>
    items.map((item) => ({ item, cost: cost(item) })).sort((x, y) => x.cost - y.cost)[0].item;
  const greedy = (order: number[]): number[] => {
    const rest = vertices.filter((vertex) => !order.includes(vertex));
    return rest.length === 0
      ? order
      : greedy([...order, least(rest, (next) => frontier([...order, next]))]);
  };
  const order = least(
    vertices.map((start) => greedy([start])),
    (order) => order.reduce((sum, _, swept) => sum + 3 ** frontier(order.slice(0, swept)), 0),
  );
  return edges
    .map((edge) => edge.map((vertex) => order.indexOf(vertex) + 1).sort((a, b) => a - b))
    .sort((x, y) => x[0] - y[0] || x[1] - y[1])
    .map((edge) => `${edge.join(" ")}\n`)
    .join("");
}

function counts(): void {
  const folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
  const file = join(folder, "edges.txt");
  for (const { name, edges, kind, count } of PUBLISHED_COUNTS) {
    writeFileSync(file, edgeList(edges));
    const closed = kind === "closed" ? "--closed" : "";
    const ours = measureCommand(`count --graph "${file}" ${closed} --up-to reversal`);
    report(
      `${name}, ${kind}, in ${ours.megabytes.toFixed(0)} MB`,
      ours.seconds,
      20,
      ours.output.startsWith(`${count}\n`),
    );
    for (const peer of BESIDE_PEERS.includes(name) ? values.peer : []) {
      const { seconds, megabytes, output } = measure(peer.replaceAll("{file}", file));
      const beside = `  beside ${peer}, ${seconds.toFixed(2)} s and ${megabytes.toFixed(0)} MB`;
      report(beside, ours.seconds, seconds / 10, output.includes(`${count}`));
    }
  }
  rmSync(folder, { recursive: true });
}

for (const file of files) {
  const { status, seconds } = findCycle(parseGraph(readFileSync(file, "utf8")));
  report(`${basename(file)}, ${status}`, seconds, 10, status === "found");
}
if (files.length === 0) {
  boxes();
  counts();
}
