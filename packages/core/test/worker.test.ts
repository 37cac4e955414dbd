import { afterAll, beforeEach, expect, test, vi } from "vitest";
import * as core from "../src/index.js";
import { connect } from "../src/surfaces/worker/index.js";
import { refusal } from "./refusal.js";
import { WebWorker } from "./web-worker.js";

beforeEach(() => void vi.stubGlobal("Worker", WebWorker));
const solver = connect();
afterAll(() => solver.close());

const RING = { rows: 3, holes: ["b2"] };
const ENDLESS = [{ rows: 7, clues: [{ step: 25, square: "d4" }] }];
const [ring] = core.tours(RING);
const asText = (value) =>
  JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}n` : part));

const QUESTIONS = [
  ["nextSteps", { rows: 5, prefix: ["a5"] }],
  ["countTours", { rows: 5 }, { upTo: "symmetry" }],
  ["countsByStart", RING],
  ["estimateCount", RING],
  ["tourAt", RING, 16n],
  ["numberOf", RING, ring],
  ["randomTour", RING, { seed: 3 }],
  ["findTour", { rows: 6, leaper: "wazir", holes: ["a1", "b1"] }, { seed: 1 }],
  ["makePuzzle", { rows: 5 }, { seed: 1 }],
  ["nextHint", { rows: 5, start: "a1", clues: [{ step: 3, square: "a5" }] }],
  ["parseTours", "a1 b3 c1"],
  ["checkTour", core.parseTours("a3 b1 c3")[0].toJSON(), { puzzle: RING }],
  ["checkTours", `${core.formatTour(ring)}\n\n1 6 3\n4 . 8\n7 5 2`],
];

test.each(QUESTIONS)("%s answers as the main entry does", async (name, ...args) => {
  expect(asText(await solver[name](...args))).toBe(asText({ ...core }[name](...args)));
});

test.each(QUESTIONS)("%s refuses a misspelt option", async (name, ...args) => {
  const required = args.slice(0, /tourAt|numberOf/.test(name) ? 2 : 1);
  await expect(solver[name](...required, { singal: 1 })).rejects.toThrow(
    refusal("BAD_OPTION", "singal"),
  );
});

test("tours come whole, a page at a time", async () => {
  const first = await solver.tours(RING, { limit: 10 });
  const rest = await solver.tours(RING, { after: first.at(-1) });
  expect([first.length, rest.length]).toEqual([10, 6]);
  expect([...first, ...rest].map(({ path }) => path)).toEqual(
    Array.from(core.tours(RING), ({ path }) => path),
  );
  const [last] = await solver.numberedTours(RING, { backwards: true, limit: 1 });
  expect([last.number, last.tour.path]).toEqual([16n, rest.at(-1).path]);
  await expect(solver.tours({ rows: 6 })).rejects.toThrow(refusal("PAST_LIMIT", "give a limit"));
});

test("an error arrives as a TourError, with what was spent", async () => {
  const error = await solver.tours({ rows: 8 }, { budget: { placements: 1 } }).catch((it) => it);
  expect(error).toBeInstanceOf(core.TourError);
  expect(error).toMatchObject({ code: "BUDGET_SPENT", spent: "placements" });
  await expect(solver.findTour({ rows: () => 5 })).rejects.toThrow(
    refusal("BAD_OPTION", "plain data"),
  );
});

test("a signal ends its own question, running or waiting, and the others go on", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const onProgress = () => running.abort("enough");
  const answers = Promise.allSettled([
    solver.countTours(...ENDLESS, { signal: running.signal, onProgress }),
    solver.countTours(...ENDLESS, { signal: waiting.signal }),
    solver.countTours(RING, { signal: AbortSignal.abort("never asked") }),
    solver.countTours(RING),
  ]);
  waiting.abort("not wanted");
  const outcomes = (await answers).map(({ value, reason }) => value ?? reason);
  expect(outcomes).toEqual(["enough", "not wanted", "never asked", 16n]);
});

test("what onProgress throws ends the question, and so does closing", async () => {
  const onProgress = () => expect.fail("stop");
  await expect(solver.countTours(...ENDLESS, { onProgress })).rejects.toThrow("stop");
  const count = solver.countTours(...ENDLESS);
  solver.close();
  await expect(count).rejects.toMatchObject({ name: "AbortError" });
});

test("where there are no Web Workers, a question says so", async () => {
  vi.unstubAllGlobals();
  await expect(connect().countTours(RING)).rejects.toThrow(
    refusal("WORKER_FAILED", "Worker is not defined"),
  );
});
