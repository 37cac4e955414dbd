// The steps of a job, in this process, where a test can act at an exact point of a run.
import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { countTours, parsePuzzle } from "@knights-tour/core";
import { expect, test } from "vitest";
import { restarted } from "../../src/count-jobs/job.js";
import { journalPath } from "../../src/count-jobs/journals.js";
import { planOf } from "../../src/count-jobs/plan.js";
import { viewOf } from "../../src/count-jobs/progress.js";
import { readSettings } from "../../src/settings.js";
import { until } from "../server.js";
import { before, deployment, ON_REDIS, shards } from "./deployment.js";

const named = (puzzle) => ({ puzzle, upTo: "none" as const });
// It has 1,728 tours (OEIS A165134).
const FIVE = named("5x5");

test("a cancelled job keeps its finished shards and its saved layer, and goes on from them", async () => {
  const system = await deployment();
  const id = system.plan(FIVE, 2);
  const other = system.plan(named("5x5 --closed"), 1);
  const jobs = await system.jobs();
  const layer = `${journalPath(system.folder, id, ON_REDIS ? 2 : undefined)}.saved.layer`;
  let [records, running, cancelled] = [0, undefined, undefined];
  before("addRecord", async () => {
    if (++records !== 2) return;
    writeFileSync(layer, "");
    running = await jobs.view(id);
    cancelled = await jobs.cancel(id);
  });
  await jobs.start(FIVE, "");
  await until(() => cancelled);
  expect(running).toMatchObject({ status: "running", secondsLeft: expect.any(Number) });
  expect(cancelled).toMatchObject({ status: "cancelled", progress: 0.5, count: undefined });
  expect(cancelled.secondsLeft).toBeUndefined();
  // Jobs take turns, so the cancelled one has stopped by the time that another is done.
  await jobs.start(named("5x5 --closed"), "");
  expect(await jobs.ended(other)).toMatchObject({ status: "done", count: "0" });
  expect(await jobs.view(id)).toEqual(cancelled);
  expect(existsSync(layer)).toBe(true);

  expect((await jobs.start(FIVE, "")).progress).toBe(0.5);
  expect(await jobs.ended(id)).toMatchObject({ status: "done", count: "1728" });
  expect(shards({ logs: jobs.logs.filter(({ job }) => job === id) }, "started")).toEqual([1, 2, 2]);
});

test("a shard that keeps failing fails its job, which can be started again", async () => {
  const system = await deployment();
  writeFileSync(join(system.folder, "journals"), "a file where the folder should be");
  const jobs = await system.jobs();
  const { id } = await jobs.start(FIVE, "");
  expect(await jobs.ended(id)).toMatchObject({
    status: "failed",
    reason: expect.stringMatching(/^shard 1 failed: E[A-Z]+: .*DATA_DIR.journals/),
  });

  rmSync(join(system.folder, "journals"));
  await jobs.start(FIVE, "");
  expect(await jobs.ended(id)).toMatchObject({ status: "done", count: "1728", reason: undefined });
});

test("a job whose records are lost fails, and counts them again when it is started", async () => {
  const system = await deployment();
  const id = system.plan(FIVE, 1, { status: "running", finished: { 1: 1 } });
  const jobs = await system.jobs();
  expect(await jobs.ended(id)).toMatchObject({ status: "failed", progress: 0 });
  await jobs.start(FIVE, "");
  expect(await jobs.ended(id)).toMatchObject({ status: "done", count: "1728" });
});

test("a count that would take longer than JOB_HOURS is refused", async () => {
  const jobs = await (await deployment()).jobs({ JOB_HOURS: "0.001" });
  await expect(jobs.start(named("8x10"), "")).rejects.toMatchObject({
    extensions: { code: "TOO_EXPENSIVE", limit: expect.stringMatching(/^JOB_/) },
  });
});

test("a puzzle with a clue is cut into shards if the core can divide it", async () => {
  // Every estimate is longer than this, so that two shards at least are wanted.
  const settings = readSettings({ SHARD_SECONDS: "0.01" });
  const shardsOf = async (puzzle) =>
    (await planOf(named(puzzle), settings, new AbortController().signal)).shards;
  expect(await shardsOf("6x6 --closed --clue 13=c3")).toBeGreaterThan(1);
  expect(await shardsOf("5x5 --clue 13=c3")).toBe(1);
});

test("a puzzle that only search can count is a job too", async () => {
  const system = await deployment();
  const name = named("5x5 --clue 13=c3");
  const id = system.plan(name, 1, { status: "queued" });
  const { count } = await (await system.jobs()).ended(id);
  expect(count).toBe(`${countTours(parsePuzzle(name.puzzle))}`);
});

test("there is no forecast until there is a pace", () => {
  const job = { ...restarted(FIVE), status: "running" as const, plan: { shards: 2, seconds: 10 } };
  const after = (fraction) => viewOf(job, [{ shard: 1, fraction, seconds: 5 }]).secondsLeft;
  expect([after(0), after(0.5)]).toEqual([undefined, 15]);
});

test("saved work goes once its shard is finished, or its job has been stopped for a week", async () => {
  const system = await deployment();
  const stopped = system.plan(FIVE, 2, { finished: { 1: 1 } });
  const waiting = system.plan(named("3x4"), 1, { status: "queued" });
  const folderOf = (name) => join(system.folder, "journals", name);
  for (const name of [stopped, `${stopped}-1`, `${stopped}-2`, `${waiting}-2`]) {
    mkdirSync(folderOf(name), { recursive: true });
    for (const [file, days] of [
      ["journal.jsonl", 8],
      ["old.layer", 8],
      ["recent.layer", 6],
    ] as const) {
      const time = new Date(Date.now() - days * 86_400_000);
      writeFileSync(join(folderOf(name), file), "");
      utimesSync(join(folderOf(name), file), time, time);
    }
  }
  let resolve: (value?: unknown) => void;
  const tested = new Promise((done) => {
    resolve = done;
  });
  before("withJournal", () => tested);
  await system.jobs();
  const left = ["journal.jsonl", "recent.layer"];
  await until(() => !existsSync(folderOf(`${stopped}-1`)));
  await until(() =>
    [stopped, `${stopped}-2`].every((name) => readdirSync(folderOf(name)).length < 3),
  );
  for (const name of [stopped, `${stopped}-2`]) expect(readdirSync(folderOf(name))).toEqual(left);
  expect(readdirSync(folderOf(`${waiting}-2`))).toHaveLength(3);
  resolve();
});

test.skipIf(ON_REDIS)(
  "a second server on one DATA_DIR has no jobs until the first has ended",
  async () => {
    const system = await deployment();
    const id = system.plan(FIVE, 1);
    system.plan(named("3x4"), 1, { status: "done", count: "16" });
    const first = await system.jobs();
    const second = await system.jobs({}, { isReady: false });
    await first.start(FIVE, "");
    await first.ended(id);
    for (const ask of [
      () => second.cancel(id),
      () => second.view(id),
      () => second.start(FIVE, ""),
    ]) {
      await expect(ask()).rejects.toThrow(/another server is using its DATA_DIR/);
    }
    expect(await second.kept(named("3x4"))).toBe("16");

    await first.stop();
    const job = await until(() => second.cancel(id).catch(() => false));
    expect(job).toMatchObject({ status: "done", count: "1728" });
  },
);

test.skipIf(ON_REDIS)("a server whose DATA_DIR cannot be written starts, and says so", async () => {
  const system = await deployment();
  writeFileSync(join(system.folder, "locks"), "a file where the folder should be");
  const jobs = await system.jobs({}, { isReady: false });
  await expect(jobs.start(FIVE, "")).rejects.toThrow(/DATA_DIR cannot be used \(EEXIST\)/);
});
