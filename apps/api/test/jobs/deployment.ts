// One deployment for a test, run in the way that vitest's mode names: embedded, or on Redis.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { FileStore } from "../../src/count-jobs/file-store.js";
import { CountJobs } from "../../src/count-jobs/index.js";
import { idOf, isUnfinished, restarted } from "../../src/count-jobs/job.js";
import { RedisStore } from "../../src/count-jobs/redis-store.js";
import { readSettings } from "../../src/settings.js";
import { API, launch, newFolder, start, until } from "../server.js";

export const ON_REDIS = import.meta.env.MODE === "redis";
export const FIELDS = "id status progress secondsLeft count reason { code message }";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `${port}`;
}

function withJobs(server) {
  const job = async (id) => (await server.data(`{ countJob(id: "${id}") { ${FIELDS} } }`)).countJob;
  const mutate = async (field) => (await server.data(`mutation { it: ${field} { ${FIELDS} } }`)).it;
  return Object.assign(server, {
    job,
    start: (args) => mutate(`startCount(${args})`),
    cancel: (id) => mutate(`cancelCount(id: "${id}")`),
    ended: (id) =>
      until(async () => {
        const now = await job(id);
        return !["QUEUED", "RUNNING"].includes(now.status) && now;
      }),
    /** The events of a subscription, once it has ended. */
    async follow(id) {
      const query = `subscription { countJob(id: "${id}") { ${FIELDS} } }`;
      const reply = await server.post(query, {}, { headers: { Accept: "text/event-stream" } });
      return [...(await reply.text()).matchAll(/^data: (.+)$/gm)].map(([, it]) => JSON.parse(it));
    },
  });
}

/** The numbers of the shards that a process has logged so. */
export const shards = ({ logs }, what) =>
  logs.filter(({ msg }) => msg === `shard ${what}`).map(({ shard }) => shard);

function kill({ child, closed }) {
  child.kill("SIGKILL");
  return closed;
}

/** A Redis server on loopback, until the test ends. */
export async function startRedis(port, folder, ...more) {
  const args = ["--bind", "127.0.0.1", "--port", port, "--dir", folder, "--appendonly", "yes"];
  const child = spawn("redis-server", [...args, ...more]);
  let output = "";
  child.stdout.on("data", (text) => {
    output += text;
  });
  const cli = (...words) =>
    `${execFileSync("redis-cli", ["-h", "127.0.0.1", "-p", port, ...words])}`.trim();
  const redis = { child, closed: once(child, "close"), cli };
  onTestFinished(() => kill(redis));
  await until(() => output.includes("Ready to accept"));
  return redis;
}

export async function deployment() {
  const [folder, port] = [newFolder(), await freePort()];
  const shared = { DATA_DIR: folder, STALL_SECONDS: "4", JOB_THREADS: "1" };
  if (ON_REDIS) shared.REDIS_URL = `redis://127.0.0.1:${port}`;
  const untilTestEnds = (process) => {
    onTestFinished(() => kill(process));
    return process;
  };

  const system = {
    folder,
    port,
    kill,
    async api(settings) {
      const server = untilTestEnds(withJobs(await start({ ...shared, ...settings })));
      if (system.redis?.child.killed === false) await system.reached(server);
      return server;
    },
    reached: (server) =>
      until(async () => !(await server.ask(`{ countJob(id: "${"0".repeat(32)}") { id } }`)).errors),
    worker: (name) =>
      untilTestEnds(
        launch({ ...shared, DATA_DIR: join(folder, name) }, API, "dist/worker-main.js"),
      ),

    /** The jobs of a server, in this process: they start at once, and a test can hold up a shard. */
    async jobs(settings, { isReady = true } = {}) {
      const logs = [];
      const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
      const jobs = await CountJobs.open(readSettings({ ...shared, ...settings }), log);
      let closed: Promise<void>;
      const stop = () => (closed ??= jobs.close());
      onTestFinished(stop);
      if (isReady)
        await until(() =>
          jobs.view("0".repeat(32)).then(
            () => true,
            () => false,
          ),
        );
      const ended = (id) =>
        until(async () => {
          const job = await jobs.view(id);
          return !isUnfinished(job) && job;
        });
      return Object.assign(jobs, { logs, ended, stop });
    },
    async startRedis(...args) {
      system.redis = await startRedis(port, folder, ...args);
    },
    store(id, text) {
      if (!ON_REDIS) {
        mkdirSync(join(folder, "jobs"), { recursive: true });
        return writeFileSync(join(folder, "jobs", `${id}.json`), text);
      }
      system.redis.cli("SET", `knights-tour:job:${id}`, text);
      if (isUnfinished(JSON.parse(text))) system.redis.cli("SADD", "knights-tour:unfinished", id);
    },
    /** Stores a cancelled job that is cut already, since an estimate depends on the machine. */
    plan(name, shards, fields) {
      const job = {
        ...restarted(name),
        status: "cancelled",
        plan: { shards, seconds: 1 },
        ...fields,
      };
      system.store(idOf(name), JSON.stringify(job));
      return idOf(name);
    },
    /** Puts in place what a release stored in its DATA_DIR, or the same under the keys of Redis. */
    restore(from) {
      if (!ON_REDIS) return cpSync(from, folder, { recursive: true });
      for (const name of readdirSync(join(from, "jobs"))) {
        system.store(basename(name, ".json"), readFileSync(join(from, "jobs", name), "utf8"));
      }
      for (const id of readdirSync(join(from, "journals"))) {
        const journal = readFileSync(join(from, "journals", id, "journal.jsonl"), "utf8");
        system.redis.cli("SADD", `knights-tour:records:${id}`, ...journal.trim().split("\n"));
      }
    },
  };
  if (ON_REDIS) await system.startRedis();
  return system;
}

/** Calls `act` with the arguments of a method of the store, before it runs, for jobs in this process. */
export function before(method, act) {
  const { prototype } = ON_REDIS ? RedisStore : FileStore;
  const original = prototype[method];
  const spy = vi.spyOn(prototype, method).mockImplementation(async function (...args) {
    await act(...args);
    return original.apply(this, args);
  });
  onTestFinished(() => spy.mockRestore());
}
