// The benchmarks of count jobs. `scaling` needs `redis-server` and `redis-cli` on the PATH.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { countShard } from "@knights-tour/core/node";
import { idOf, restarted } from "../src/count-jobs/job.js";
import { API, post, type Server, withFolder, withServer } from "./load.js";

async function ask(server: Server, query: string): Promise<Record<string, string>> {
  const { data, errors } = JSON.parse(await (await post(server, query)).text());
  if (errors) throw new Error(errors[0].message);
  return data.job;
}

async function reach(server: Server, id: string, wanted: string): Promise<void> {
  for (;;) {
    const { status } = await ask(server, `{ job: countJob(id: "${id}") { status } }`);
    if (status === wanted) return;
    if (status !== "QUEUED" && status !== "RUNNING") throw new Error(`the job is ${status}`);
    await sleep(100);
  }
}

/** Measures while a job is running, and cancels it if it has not ended by then. */
export async function duringJob<T>(
  server: Server,
  puzzle: string,
  measure: (id: string) => Promise<T>,
): Promise<{ result: T; status: string }> {
  const { id } = await ask(server, `mutation { job: startCount(puzzle: ${puzzle}) { id } }`);
  await reach(server, id, "RUNNING");
  const result = await measure(id);
  const { status } = await ask(server, `mutation { job: cancelCount(id: "${id}") { status } }`);
  return { result, status };
}

const CLOSED_8 = { puzzle: "8x8 --closed", upTo: "none" } as const;
const SHARDS = 8;

/** From the start of the first shard to the count, on a Redis of its own. */
async function secondsOn(workers: number, shards: number, folder: string): Promise<number> {
  const port = process.env.REDIS_PORT ?? "6399";
  const redis = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--dir", folder]);
  const children: ChildProcess[] = [redis];
  const shared = { REDIS_URL: `redis://127.0.0.1:${port}`, DATA_DIR: folder };
  try {
    let output = "";
    while (!output.includes("Ready to accept")) {
      output += await once(redis.stdout, "data");
      if (/abort/i.test(output)) throw new Error(`port ${port} is in use: set REDIS_PORT`);
    }
    // The job is stored with its plan, since an estimate could cut it differently in each run.
    const job = { ...restarted(CLOSED_8), status: "cancelled", plan: { shards, seconds: 1 } };
    const key = `knights-tour:job:${idOf(CLOSED_8)}`;
    execFileSync("redis-cli", ["-h", "127.0.0.1", "-p", port, "SET", key, JSON.stringify(job)]);
    for (let i = 0; i < workers; i++) {
      const env = { ...shared, JOB_THREADS: "1" };
      children.push(spawn(process.execPath, ["dist/worker-main.js"], { env }));
      await once(children[i + 1].stdout as Readable, "data");
    }
    return await withServer(API, { ...shared, JOB_THREADS: "0" }, async (server) => {
      const { result } = await duringJob(server, `{ text: "${CLOSED_8.puzzle}" }`, async (id) => {
        const began = performance.now();
        await reach(server, id, "DONE");
        return (performance.now() - began) / 1000;
      });
      return result;
    });
  } finally {
    for (const child of children) child.kill("SIGKILL");
    await once(redis, "close");
  }
}

export async function scaling(): Promise<void> {
  const whole = await withFolder((folder) => secondsOn(1, 1, folder));
  const one = await withFolder((folder) => secondsOn(1, SHARDS, folder));
  const two = await withFolder((folder) => secondsOn(2, SHARDS, folder));
  const times = `${one.toFixed(1)} s on one worker, ${two.toFixed(1)} s on two`;
  console.log(`closed 8×8 in ${SHARDS} shards: ${times}, ${(one / two).toFixed(2)}×`);
  console.log(`closed 8×8 in one piece: ${whole.toFixed(1)} s on one worker`);
}

/**
 * All of 8×8 with a shard for each machine, from four shards that run two at a time on a thread
 * each. The count takes as long as its slowest shard.
 */
export async function projection(): Promise<void> {
  for (const of of [8, 64]) {
    const secondsOf = async (eighths: number): Promise<number> => {
      const [shard, began] = [(of * eighths) / 8, performance.now()];
      await countShard({ rows: 8 }, { shard, of, threads: 1, budget: { bytes: 4e9 } });
      return Math.round((performance.now() - began) / 1000);
    };
    const times = await Promise.all([1, 3].map(secondsOf));
    times.push(...(await Promise.all([5, 7].map(secondsOf))));
    console.log(`all of 8×8 on ${of} machines: ${Math.max(...times)} s, from ${times.join(", ")}`);
  }
}
