// Count jobs as a client meets them, on the built server.
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLES } from "../../src/http/examples.js";
import { API, until } from "../server.js";
import { deployment, ON_REDIS, shards } from "./deployment.js";

// OEIS A001230 and A165134: the closed tours of 6×6 and of 8×8, and all the tours of 6×6 and 5×5.
const CLOSED_6 = "puzzle: { rows: 6, kind: CLOSED }, upTo: REVERSAL";
const ALL_6 = "puzzle: { rows: 6 }";
const CLOSED_8 = "puzzle: { rows: 8, kind: CLOSED }, upTo: REVERSAL";

const hasFinishedShard = (process) => until(() => shards(process, "finished").length > 0);

test("a job is shared, followed to its count, and kept", async () => {
  const system = await deployment();
  system.plan({ puzzle: "6x6 --closed", upTo: "reversal" }, 2);
  const api = await system.api();
  const { id, status } = await api.start(CLOSED_6);
  expect(status).toBe("QUEUED");
  const same = 'puzzle: { rows: 6, cols: 6, leaper: "2,1", kind: CLOSED }, upTo: REVERSAL';
  expect((await api.start(same)).id).toBe(id);

  const events = (await api.follow(id)).map(({ data }) => data.countJob);
  const done = { id, status: "DONE", progress: 1, secondsLeft: 0, count: "9862", reason: null };
  expect(events.at(-1)).toEqual(done);
  const progress = events.map((event) => event.progress);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  await until(() => api.logs.some(({ msg }) => msg === "job done"));
  expect(shards(api, "started")).toEqual([1, 2]);
  expect(await api.cancel(id)).toEqual(done);
  expect(await api.start(CLOSED_6)).toEqual(done);
  expect(await api.data(`{ count(${CLOSED_6}) }`)).toEqual({ count: "9862" });
  expect(api.started('"countTours"')).toEqual([]);

  const reply = await api.get(`{ countJob(id: "${id}") { status } }`);
  expect(reply.headers.get("Cache-Control")).toBe("no-store");
  expect(await api.job("../nothing")).toBeNull();
  expect(await api.cancel("f".repeat(32))).toBeNull();
  expect((await api.follow("nothing"))[0].errors[0].extensions.code).toBe("BAD_USER_INPUT");
  expect(await api.data(`{ countJob(id: "${id}") { upTo puzzle { rows kind text } } }`)).toEqual({
    countJob: { upTo: "REVERSAL", puzzle: { rows: 6, kind: "CLOSED", text: "6x6 --closed" } },
  });
});

test("what format 1 stored is read, and its job goes on after a kill", async () => {
  const system = await deployment();
  system.restore(join(API, "test/jobs/format-1"));
  const first = await system.api();
  const kept = `{ count(${CLOSED_8}) tours(${CLOSED_8}) { totalCount } }`;
  const counts = { count: "13267364410532", tours: { totalCount: "13267364410532" } };
  expect(await first.data(kept)).toEqual(counts);
  await hasFinishedShard(first);
  expect(shards(first, "started")).not.toContain(1);

  await system.kill(first);
  const second = await system.jobs();
  expect(await second.ended("b07f423e2e9eda7bfa6653c3f5e4c9f9")).toMatchObject({ count: "9862" });
  for (const shard of [1, 2]) expect(shards(second, "started")).not.toContain(shard);
});

test("jobs are held to their limits, and a refused count says if a job could do it", async () => {
  const system = await deployment();
  const api = await system.api({ JOB_THREADS: "0", JOB_QUEUE_SIZE: "1", REQUEST_MEMORY_MB: "32" });
  const refusal = (args) => api.error(`mutation { startCount(${args}) { id } }`);
  expect(await refusal("puzzle: { rows: 14 }")).toMatchObject({ limit: "library" });
  expect(await refusal('puzzle: { rows: 5, start: "a1" }, upTo: SYMMETRY')).toMatchObject({
    code: "BAD_USER_INPUT",
  });

  const [start, follow] = EXAMPLES.at(-1).split(/(?=subscription)/);
  const { id } = (await api.data(start)).startCount;
  expect(follow).toContain(id);
  expect(await refusal(ALL_6)).toMatchObject({ code: "BUSY" });
  expect(await api.start(CLOSED_8)).toMatchObject({ id, status: "QUEUED" });
  expect(await api.error(`{ count(${CLOSED_8}) }`)).toMatchObject({
    code: "TOO_EXPENSIVE",
    message: expect.stringContaining("startCount"),
    startCount: true,
  });
  await api.cancel(id);
  expect((await api.start(ALL_6)).status).toBe("QUEUED");
});

test.runIf(ON_REDIS)("a count outlives a worker, the API and Redis", async () => {
  const system = await deployment();
  system.plan({ puzzle: "6x6", upTo: "none" }, 8);
  const first = await system.api({ JOB_THREADS: "0" });
  const doomed = system.worker("doomed");
  const { id } = await first.start(ALL_6);
  await until(() => shards(doomed, "started").length > 1);
  await system.kill(doomed);
  await system.kill(first);

  // The API comes first, or the workers could finish the count while it starts.
  const api = await system.api({ JOB_THREADS: "0" });
  const workers = [system.worker("one"), system.worker("two")];
  await Promise.any(workers.map(hasFinishedShard));
  await system.kill(system.redis);
  const away = [`{ countJob(id: "${id}") { id } }`, `mutation { startCount(${ALL_6}) { id } }`];
  for (const query of away) expect(await api.error(query)).toMatchObject({ code: "BUSY" });
  expect(await api.data("{ count }")).toEqual({ count: "1728" });
  expect(workers.flatMap(({ logs }) => logs.map(({ msg }) => msg))).not.toContain("job done");

  await system.startRedis();
  await system.reached(api);
  expect(await api.ended(id)).toMatchObject({ status: "DONE", count: "6637920" });

  await system.kill(system.redis);
  for (const { child, closed } of [api, ...workers]) {
    child.kill("SIGTERM");
    expect(await closed).toEqual([0, null]);
  }
});
