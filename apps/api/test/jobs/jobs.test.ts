import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLES } from "../../src/http/examples.js";
import { API, until } from "../server.js";
import { deployment, ON_REDIS, shards } from "./deployment.js";

// OEIS A001230 and A165134: the closed tours of 6×6 and of 8×8, and all the tours of 6×6 and 5×5.
const CLOSED_6 = "puzzle: { rows: 6, kind: CLOSED }, upTo: REVERSAL";
const ALL_6 = "puzzle: { rows: 6 }";
const CLOSED_8 = "puzzle: { rows: 8, kind: CLOSED }, upTo: REVERSAL";
/** Enough shards that a job is still running when a test acts on it. */
const MANY = { SHARD_SECONDS: "0.06" };

const hasFinishedShard = (process) => until(() => shards(process, "finished").length > 0);

test("a job is shared, followed to its count, and kept", async () => {
  const system = await deployment();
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
  expect(shards(api, "started")).toEqual([1, 2, 3]);
  expect(await api.cancel(id)).toEqual(done);
  expect(await api.start(CLOSED_6)).toEqual(done);
  expect(await api.data(`{ count(${CLOSED_6}) }`)).toEqual({ count: "9862" });
  expect(api.started('"countTours"')).toEqual([]);

  const reply = await api.get(`{ countJob(id: "${id}") { status } }`);
  expect(reply.headers.get("Cache-Control")).toBe("no-store");
  expect(await api.job("../nothing")).toBeNull();
  expect(await api.cancel("f".repeat(32))).toBeNull();
  expect((await api.follow("nothing"))[0].errors[0].extensions.code).toBe("BAD_USER_INPUT");

  // Search cannot be divided.
  const clued = await api.start('puzzle: { rows: 5, clues: [{ step: 13, square: "c3" }] }');
  const { count } = await api.data(
    '{ count(puzzle: { rows: 5, clues: [{ step: 13, square: "c3" }] }) }',
  );
  expect(await api.ended(clued.id)).toMatchObject({ status: "DONE", count });
});

test("a job goes on from its finished shards after a cancel, and after a kill", async () => {
  const system = await deployment();
  const first = await system.api(MANY);
  const { id } = await first.start(ALL_6);
  await hasFinishedShard(first);
  expect(await first.job(id)).toMatchObject({ status: "RUNNING", secondsLeft: expect.any(Number) });
  const cancelled = await first.cancel(id);
  expect(cancelled).toMatchObject({ status: "CANCELLED", secondsLeft: null, count: null });
  expect(cancelled.progress).toBeGreaterThan(0);
  // Jobs take turns, so the cancelled one has stopped by the time that another is done.
  const other = await first.start("puzzle: { rows: 5, kind: CLOSED }");
  expect(await first.ended(other.id)).toMatchObject({ status: "DONE", count: "0" });
  expect(await first.job(id)).toEqual(cancelled);

  const own = {
    get logs() {
      return first.logs.filter(({ job }) => job === id);
    },
  };
  expect((await first.start(ALL_6)).progress).toBe(cancelled.progress);
  await until(async () => (await first.job(id)).progress > cancelled.progress);
  await system.kill(first);
  const second = await system.api();
  expect(await second.ended(id)).toMatchObject({ status: "DONE", count: "6637920" });
  await hasFinishedShard(second);
  const finished = [...shards(own, "finished"), ...shards(second, "finished")];
  expect(finished).toEqual([...new Set(finished)]);
  expect(shards(second, "started")).not.toContain(1);
});

test("a shard that keeps failing fails its job, which can be started again", async () => {
  const system = await deployment();
  writeFileSync(join(system.folder, "journals"), "a file where the folder should be");
  const api = await system.api({ SHARD_SECONDS: "30" });
  const { id } = await api.start("puzzle: { rows: 5 }");
  const { status, reason } = await api.ended(id);
  expect(status).toBe("FAILED");
  expect(reason.code).toBe("COUNT_FAILED");
  expect(reason.message).toMatch(/^shard 1 failed: E[A-Z]+: .*DATA_DIR.journals/);

  rmSync(join(system.folder, "journals"));
  await api.start("puzzle: { rows: 5 }");
  expect(await api.ended(id)).toMatchObject({ status: "DONE", count: "1728", reason: null });
});

test("jobs are held to their limits, and a refused count says if a job could do it", async () => {
  const system = await deployment();
  const api = await system.api({ JOB_THREADS: "0", JOB_QUEUE_SIZE: "1", JOB_HOURS: "0.1" });
  const refusal = (args) => api.error(`mutation { startCount(${args}) { id } }`);
  expect(await refusal("puzzle: { rows: 8, cols: 12 }")).toMatchObject({
    code: "TOO_EXPENSIVE",
    limit: expect.stringMatching(/^JOB_/),
  });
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

test("what format 1 stored is read: a count, and a job in mid-run", async () => {
  const system = await deployment();
  system.restore(join(API, "test/jobs/format-1"));
  const api = await system.api();
  expect(await api.data(`{ count(${CLOSED_8}) tours(${CLOSED_8}) { totalCount } }`)).toEqual({
    count: "13267364410532",
    tours: { totalCount: "13267364410532" },
  });
  await hasFinishedShard(api);
  const { id } = await api.start(CLOSED_6);
  expect(await api.ended(id)).toMatchObject({ status: "DONE", count: "9862" });
  expect(shards(api, "started")).not.toContain(1);
});

test.runIf(ON_REDIS)("a count outlives a worker, the API and Redis", async () => {
  const system = await deployment();
  const first = await system.api({ JOB_THREADS: "0" });
  const doomed = system.worker("doomed", { SHARD_SECONDS: "0.03" });
  const { id } = await first.start(ALL_6);
  await until(() => shards(doomed, "started").length > 1);
  await system.kill(doomed);
  await system.kill(first);

  const workers = [system.worker("one"), system.worker("two")];
  const api = await system.api({ JOB_THREADS: "0" });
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
