import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { readJournal } from "@knights-tour/core/node";
import { describe, expect, onTestFinished, test } from "vitest";
import { manualPage } from "../../../../packages/core/test/manual/pages.js";
import { journalPath } from "../../src/count-jobs/journals.js";
import { readSettings } from "../../src/settings.js";
import { API, launch, newFolder, until } from "../server.js";
import { before, deployment, freePort, ON_REDIS, startRedis } from "./deployment.js";

const FIVE = { puzzle: "5x5", upTo: "none" } as const;

test.for([
  ["redis://localhost", { host: "localhost", port: 6379, db: 0, tls: undefined }],
  ["REDISS://:secret@a.example", { password: "secret", tls: { servername: "a.example" } }],
  [
    "rediss://me:a%40b@[::1]:7000/3",
    {
      username: "me",
      password: "a@b",
      host: "::1",
      port: 7000,
      db: 3,
      tls: { servername: undefined },
    },
  ],
  ["redis://:50%off=^%@a.example/", { username: undefined, password: "50%off=^%" }],
  ["redis://a.example?family=6&db=2", { family: 6, db: 2 }],
])("REDIS_URL=%s is read", ([REDIS_URL, options]) => {
  expect(readSettings({ REDIS_URL: `${REDIS_URL}` }).REDIS_URL).toMatchObject(options);
});

test.for([
  "localhost:6379",
  "redis:secret",
  "redis://a.example/jobs",
  "redis://a.example/-1",
  "redis://a.example?tls=true",
  "redis://me:1#secret@a.example",
  "redis://me:1/secret@a.example",
])("REDIS_URL=%s is refused, and not shown", (REDIS_URL) => {
  expect(() => readSettings({ REDIS_URL })).toThrow(/^REDIS_URL must be (?!.*secret)/);
});

describe.runIf(ON_REDIS)("on Redis", () => {
  const failures = ({ logs }) => logs.map(({ cause }) => cause).join("\n");

  test("a shard whose record cannot be stored keeps its journal, and the job waits", async () => {
    const system = await deployment();
    const id = system.plan(FIVE, 1);
    const jobs = await system.jobs();
    const recordsAtStart = [];
    let [isFull, writes] = [false, 0];
    before("withJournal", () =>
      recordsAtStart.push(readJournal(journalPath(system.folder, id, 1)).length),
    );
    before("addRecord", () => {
      if (!isFull) system.redis.cli("CONFIG", "SET", "maxmemory", "1");
      isFull = true;
    });
    before("update", () => isFull && writes++);
    await jobs.start(FIVE, "");
    // Each attempt tries two writes, so these are more attempts than a step has.
    await until(() => writes > 8);
    system.redis.cli("CONFIG", "SET", "maxmemory", "0");
    expect(await jobs.ended(id)).toMatchObject({ status: "done", count: "1728" });
    expect(recordsAtStart.map(Boolean)).toEqual([false, true]);
    expect(readdirSync(join(system.folder, "journals"))).toEqual([]);
  });

  test.for(["main", "worker-main"])(
    "%s refuses a cluster and a missing database",
    async (program) => {
      const [plain, cluster] = [await freePort(), await freePort()];
      await startRedis(plain, newFolder());
      await startRedis(
        cluster,
        newFolder(),
        "--cluster-enabled",
        "yes",
        "--cluster-port",
        await freePort(),
      );
      for (const [address, cause] of [
        [`${plain}/16`, "names database 16"],
        [cluster, "is a Redis Cluster"],
      ]) {
        const failed = launch(
          { REDIS_URL: `redis://127.0.0.1:${address}` },
          API,
          `dist/${program}.js`,
        );
        expect(await failed.closed).toEqual([1, null]);
        expect(failed.stderr).toMatch(new RegExp(`^knights-tour \\w+: REDIS_URL ${cause}.*\\n$`));
      }
    },
  );

  test("nothing is written to database 0 by a server that began before its Redis", async () => {
    const system = await deployment();
    await system.kill(system.redis);
    const REDIS_URL = `redis://127.0.0.1:${system.port}/16`;
    const jobs = await system.jobs({ REDIS_URL }, { isReady: false });
    await system.startRedis();
    await until(() => failures(jobs).includes("DB index is out of range"));
    // By then each connection has tried more than once.
    await until(() => /cmdstat_select:calls=\d\d/.test(system.redis.cli("INFO", "commandstats")));
    await expect(jobs.start(FIVE, "")).rejects.toThrow("cannot be reached");
    expect(system.redis.cli("INFO", "commandstats")).not.toMatch(/cmdstat_(eval|set|get)/);
  });

  test("the manual's Redis asks for its password, and keeps that and its data in its own folder", async () => {
    const [HOME, cwd, port] = [newFolder(), newFolder(), await freePort()];
    const recipe = /^dir=.*?(?=```)/ms
      .exec(manualPage("count-jobs"))[0]
      .replace("redis-server", "exec redis-server")
      .replace("0.0.0.0", `127.0.0.1 --port ${port}`);
    const replies = [];
    for (let run = 0; run < 2; run++) {
      const child = spawn("bash", ["-c", recipe], { cwd, env: { ...process.env, HOME } });
      onTestFinished(() => void child.kill("SIGKILL"));
      let output = "";
      child.stdout.on("data", (text) => {
        output += text;
      });
      await until(() => output.includes("Ready to accept"));
      const increment = (env) =>
        `${execFileSync("redis-cli", ["-h", "127.0.0.1", "-p", port, "INCR", "n"], { env: { ...process.env, ...env } })}`.trim();
      expect(increment({})).toMatch(/^NOAUTH/);
      const password = /requirepass (\w{48})/.exec(output)[1];
      replies.push([password, increment({ REDISCLI_AUTH: password })]);
      child.kill("SIGKILL");
      await once(child, "close");
    }
    expect(replies[1]).toEqual([replies[0][0], "2"]);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("after a failover, jobs go to the new primary", async () => {
    const system = await deployment();
    const next = await freePort();
    const primary = await startRedis(next, newFolder());
    // It stands for a name that is pointed at the new primary, while open connections stay.
    let target = system.port;
    const name = createServer((client) => {
      pipeline(client, connect(Number(target), "127.0.0.1"), client, () => {});
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void name.close());
    await once(name, "listening");
    const jobs = await system.jobs({ REDIS_URL: `redis://127.0.0.1:${name.address().port}` });

    target = next;
    system.redis.cli("REPLICAOF", "127.0.0.1", next);
    const { id } = await until(() => jobs.start(FIVE, "").catch(() => false));
    await until(() => primary.cli("GET", `knights-tour:job:${id}`).includes('"count":"1728"'));
  });
});
