/**
 * Times `tours`, and exits 1 if a target is missed.
 *
 *     pnpm bench:list [--ssham COMMAND]
 *
 * The peer's command should visit the 3,318,960 undirected tours of 6×6 and print only their number.
 */
import { parseArgs } from "node:util";
import { tours } from "@knights-tour/core";
import { measure, measureCommand } from "./process.js";

const { ssham } = parseArgs({ options: { ssham: { type: "string" } } }).values;

const DOWN = [2, 1, -1, -2, -2, -1, 1, 2];
const ACROSS = [1, 2, 2, 1, -1, -2, -2, -1];

/** The classic exercise, written to be quick: it keeps each tour, as `tours` does. */
function plainBacktracking(): Uint8Array[] {
  const steps = new Uint8Array(25);
  const found: Uint8Array[] = [];
  function place(row: number, col: number, step: number): void {
    steps[row * 5 + col] = step;
    if (step === 25) found.push(steps.slice());
    for (let move = 0; move < 8; move++) {
      const r = row + DOWN[move];
      const c = col + ACROSS[move];
      if (r >= 0 && r < 5 && c >= 0 && c < 5 && steps[r * 5 + c] === 0) place(r, c, step + 1);
    }
    steps[row * 5 + col] = 0;
  }
  place(0, 0, 1);
  return found;
}

function bestMilliseconds(list: () => unknown[]): number {
  const times = Array.from({ length: 40 }, () => {
    const started = performance.now();
    if (list().length !== 304) throw new Error("the classic problem has 304 tours");
    return performance.now() - started;
  });
  return Math.min(...times);
}

function judge(name: string, figure: number, least: number): void {
  if (figure < least) process.exitCode = 1;
  console.log(
    `${name}: ${figure.toFixed(2)}, at least ${least}: ${figure < least ? "MISSED" : "met"}`,
  );
}

const plain = bestMilliseconds(plainBacktracking);
const pruned = bestMilliseconds(() => [...tours({ rows: 5, start: "a5" })]);
console.log(`    the classic 304: plain ${plain.toFixed(2)} ms, tours ${pruned.toFixed(2)} ms`);
judge("plain backtracking / tours", plain / pruned, 30);

function perTour(
  name: string,
  { seconds, megabytes }: ReturnType<typeof measure>,
  count: number,
): number {
  const each = (seconds * 1e6) / count;
  console.log(
    `    ${name}: ${seconds.toFixed(2)} s, ${each.toFixed(2)} µs a tour, ${megabytes.toFixed(0)} MB`,
  );
  return each;
}

const SCRIPT = `
  import { tours } from "@knights-tour/core";
  let count = 0;
  for (const tour of tours({ rows: 6 })) count++;
  if (count !== 6637920) process.exit(1);`;
const library = measure(`"${process.execPath}" --input-type=module -e '${SCRIPT}'`);
const each = perTour("tours of 6x6", library, 6_637_920);
perTour("list 6x6, printed", measureCommand("list 6x6 > /dev/null"), 6_637_920);
if (ssham) judge("SSHAM / tours", perTour("SSHAM", measure(ssham), 3_318_960) / each, 1);
