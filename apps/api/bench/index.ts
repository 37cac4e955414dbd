// pnpm bench [throughput] [latency] [memory] [job] [scaling] [projection]: by default, all.
// Build first. `--baseline MAIN` adds another build's dist/main.js to the throughput race.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { duringJob, projection, scaling } from "./jobs.js";
import { API, type Load, load, post, type Server, withServer, withServers } from "./load.js";

const { values, positionals } = parseArgs({
  options: { baseline: { type: "string" } },
  allowPositionals: true,
});

const BARE = ["--import", "tsx", "bench/bare.ts"];
/** Enough to fill the cache, however slow the machine. */
const WARM_UP = { amount: 5000 };
const ROUND = { duration: 2 };
const ROUNDS = 7;

interface Contestant {
  name: string;
  args: string[];
  settings: Record<string, string>;
}

let sent = 0;
const TOUR = "query ($n: BigInt!) { tour(number: $n) { number closed path { row col } } }";
const nextTour = () => ({ query: TOUR, variables: { n: 1 + (sent++ % 1728) } });

/** The median of each contestant's figure, over rounds in which they take turns. */
async function race(figure: keyof Load, ...runs: (() => Promise<Load>)[]): Promise<number[]> {
  const results = runs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, run] of runs.entries()) results[i].push((await run())[figure]);
  }
  return results.map((figures) => figures.sort((x, y) => x - y)[ROUNDS >> 1]);
}

async function throughput(): Promise<void> {
  const build = (name: string, args: string[]): Contestant[] => [
    { name, args, settings: {} },
    { name: `${name}, CACHE_MB=0`, args, settings: { CACHE_MB: "0" } },
  ];
  const contestants = [
    { name: "bare Yoga", args: BARE, settings: {} },
    ...build("the API", API),
    ...(values.baseline ? build("the other build", [values.baseline]) : []),
  ];
  await withServers(contestants, async (servers) => {
    for (const server of servers) await load(server, nextTour, WARM_UP);
    const rates = await race(
      "perSecond",
      ...servers.map((server) => () => load(server, nextTour, ROUND)),
    );
    for (const [i, { name }] of contestants.entries()) {
      const share = Math.round((100 * rates[i]) / rates[0]);
      console.log(`${name}: ${Math.round(rates[i])} requests a second, ${share}%`);
    }
  });
}

/** A load while hard counts hold every slow worker, with more in the queue. */
async function whileBusy(server: Server): Promise<Load> {
  const clients = new AbortController();
  let early: Promise<string> | undefined;
  for (const start of ["a1", "c1", "b2", "d2", "c3", "d4"]) {
    const puzzle = `{ rows: 7, cols: 8, start: "${start}" }`;
    post(server, `{ count(puzzle: ${puzzle}) }`, clients.signal).then(
      (reply) => {
        early ??= reply.text();
      },
      () => {},
    );
  }
  // Two of them have passed through the other lanes by now, and the rest keep the medium lane busy.
  await sleep(1300);
  const result = await load(server, nextTour, ROUND);
  if (early) throw new Error(`a hard count ended early, and left a worker idle: ${await early}`);
  clients.abort();
  await sleep(700);
  return result;
}

async function latency(): Promise<void> {
  for (const CACHE_MB of ["64", "0"]) {
    await withServer(API, { CACHE_MB, WORKERS: "2" }, async (server) => {
      await load(server, nextTour, WARM_UP);
      const [idle, busy] = await race(
        "p99",
        () => load(server, nextTour, ROUND),
        () => whileBusy(server),
      );
      const times = `${idle.toFixed(1)} ms idle, ${busy.toFixed(1)} ms busy`;
      console.log(`99th percentile, CACHE_MB=${CACHE_MB}: ${times}, ${(busy / idle).toFixed(2)}×`);
    });
  }
}

/** The same load with no cache, so that each request needs a worker, while a count job runs. */
async function job(): Promise<void> {
  const compare = async (server: Server): Promise<void> => {
    const rounds = () => race("p99", () => load(server, nextTour, ROUND));
    await load(server, nextTour, WARM_UP);
    const [idle] = await rounds();
    const { result, status } = await duringJob(server, "{ rows: 8 }", rounds);
    if (status !== "CANCELLED") throw new Error("the job ended before the load did");
    const times = `${idle.toFixed(1)} ms idle, ${result[0].toFixed(1)} ms during a count job`;
    console.log(`99th percentile: ${times}, ${(result[0] / idle).toFixed(2)}×`);
  };
  await withServer(API, { CACHE_MB: "0" }, compare);
}

/** Every kind of request, many of them never seen before, so that each cache fills and turns over. */
function nextMixed(): object {
  const n = Math.floor(sent / 8);
  const about = (puzzle: object, field: string) => ({
    query: `query ($puzzle: PuzzleInput) { ${field} }`,
    variables: { puzzle },
  });
  const requests = [
    { query: TOUR, variables: { n: 1 + (n % 1728) } },
    about(
      { rows: 5, start: `${n % 5},${Math.floor(n / 5) % 5}` },
      "tours(puzzle: $puzzle, first: 3) { totalCount nodes { grid } pageInfo { endCursor hasNextPage } }",
    ),
    about({ rows: 3, cols: 3 + (n % 6), leaper: `1,${2 + n}` }, "count(puzzle: $puzzle)"),
    {
      query: "query ($n: Int) { findTour(puzzle: { rows: 8 }, seed: $n) { tour { svg } } }",
      variables: { n },
    },
    { query: "{ randomTour { number text } }" },
    about(
      { rows: 5 + (n % 20) },
      'checkTour(text: "a1 b3 c3", puzzle: $puzzle) { verdicts { problem { message } } }',
    ),
    { query: `{ count(puzzle: { rows: -${n} }) }` },
    { query: `{ unfinished${n}` },
  ];
  return requests[sent++ % requests.length];
}

/** Loaded into the server: answers a message with its memory, after a collection. */
const GAUGE = `data:text/javascript,process.on("message", () => (gc(), process.send(process.memoryUsage())))`;

/** The resident bytes of a process's children. */
function workersOf(pid: number | undefined): number {
  const lines = execFileSync("ps", ["-A", "-o", "ppid=,rss="], { encoding: "utf8" }).split("\n");
  const rows = lines.map((line) => line.trim().split(/ +/).map(Number));
  return rows.reduce(
    (sum, [parent, kibibytes]) => sum + (parent === pid ? 1024 * kibibytes : 0),
    0,
  );
}

async function memory(): Promise<void> {
  await withServer(["--expose-gc", "--import", GAUGE, ...API], {}, async (server) => {
    const isRight = (reply: string): boolean => !/INTERNAL|BUSY|TOO_EXPENSIVE/.test(reply);
    for (let requests = 10_000; requests <= 50_000; requests += 10_000) {
      await load(server, nextMixed, { amount: 10_000 }, isRight);
      server.child.send("measure");
      const [{ rss, heapUsed }] = await once(server.child, "message");
      const [resident, live] = [rss + workersOf(server.child.pid), heapUsed].map((bytes) =>
        Math.round(bytes / 1e6),
      );
      console.log(`after ${requests} requests: ${resident} MB resident, ${live} MB of main heap`);
    }
  });
}

const PARTS = new Map(Object.entries({ throughput, latency, memory, job, scaling, projection }));
for (const name of positionals.length > 0 ? positionals : PARTS.keys()) {
  const part = PARTS.get(name);
  if (!part) throw new Error(`no benchmark "${name}": use ${[...PARTS.keys()].join(", ")}`);
  await part();
}
