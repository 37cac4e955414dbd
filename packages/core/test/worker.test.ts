import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import * as core from "../src/index.js";
import { connect } from "../src/surfaces/node/connect.js";
import * as forBrowsers from "../src/surfaces/worker/index.js";
import { CORE } from "./checkout.js";
import { refusal } from "./refusal.js";

const solver = connect();
afterAll(() => solver.close());

const RING = { rows: 3, holes: ["b2"] };
const ENDLESS = [{ rows: 7, clues: [{ step: 25, square: "d4" }] }];
const [ring] = core.tours(RING);
const asText = (value) => (typeof value === "bigint" ? value : JSON.stringify(value));

const QUESTIONS = [
  ["nextSteps", { rows: 5, prefix: ["a5"] }],
  ["countTours", { rows: 5 }, { upTo: "symmetry" }],
  ["countsByStart", RING],
  ["estimateCount", RING],
  ["numberedTours", RING],
  ["countSeries", { rows: 3 }, { from: 4, to: 5 }],
  ["tourAt", RING, 16n],
  ["numberOf", RING, ring],
  ["randomTour", RING, { seed: 3 }],
  ["findTour", { rows: 6, leaper: "wazir", holes: ["a1", "b1"] }, { seed: 1 }],
  ["makePuzzle", { rows: 5 }, { seed: 1 }],
  ["nextHint", { rows: 5, start: "a1", clues: [{ step: 3, square: "a5" }] }],
  ["parseTours", "a1 b3 c1"],
  ["checkTour", core.parseTours("a3 b1 c3")[0].toJSON(), { puzzle: RING }],
  ["checkTours", `${core.formatTour(ring)}\n\n1 6 3\n4 . 8\n7 5 2`, { inferHoles: true }],
];

test.each(QUESTIONS)("%s answers as the main entry does, and as JSON", async (name, ...args) => {
  const direct = { ...core }[name](...args);
  expect(asText(await solver[name](...args))).toBe(asText(direct?.next ? [...direct] : direct));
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

test("a bigint in an answer stays one, and is a decimal string in JSON", async () => {
  for (const [first] of [core.numberedTours(RING), await solver.numberedTours(RING)]) {
    expect(Object.entries(first)).toEqual([
      ["number", 1n],
      ["tour", ring],
    ]);
    expect(JSON.parse(JSON.stringify(first))).toEqual({ number: "1", tour: ring.toJSON() });
    const [second] = core.numberedTours(RING, { after: JSON.parse(JSON.stringify(first)) });
    expect(second.number).toBe(2n);
  }
});

test("an error arrives as a TourError, with all its data", async () => {
  const args = [{ rows: 8 }, { budget: { placements: 1 } }];
  const error = await solver.tours(...args).catch((it) => it);
  const direct = await (async () => [...core.tours(...args)])().catch((it) => it);
  expect(error).toBeInstanceOf(core.TourError);
  expect(error).toMatchObject({ code: "BUDGET_SPENT", spent: "placements" });
  expect({ ...error, message: error.message }).toEqual({ ...direct, message: direct.message });
});

const circular = { rows: 5 };
circular.holes = [circular];

test.each([
  ["rows is a function", { rows: () => 5 }, {}],
  ["allow is a function", RING, { allow: () => true }],
  ["only plain data", { rows: Symbol() }, {}],
  ["holds itself", circular, {}],
  ["options are an object", RING, null],
  ["signal is an AbortSignal", RING, { signal: new AbortController() }],
  ["onProgress is a function", RING, { onProgress: true }],
])("what cannot go to a worker is refused: %s", async (words, puzzle, options) => {
  await expect(solver.findTour(puzzle, options)).rejects.toThrow(refusal("BAD_OPTION", words));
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

test("a worker that does not start, or ends, fails its question and names the script", async () => {
  const failure = (cause) => refusal("WORKER_FAILED", cause);
  await expect(forBrowsers.connect().countTours(RING)).rejects.toThrow(
    failure("Worker is not defined"),
  );
  const scripts = [new URL("absent.js", import.meta.url), new URL("data:text/javascript,")];
  const broken = connect({ worker: () => new Worker(scripts.shift()) });
  await expect(broken.countTours(RING)).rejects.toThrow(failure("core/worker/script"));
  await expect(broken.countTours(RING)).rejects.toThrow(failure("ended without an answer"));
  expect(() => connect({ worker: "worker.js" })).toThrow(refusal("BAD_OPTION", "is a function"));
});

test("a script of one's own serves the functions that it names", async () => {
  const [main, worker] = ["index.js", "surfaces/node/connect.js"].map((file) =>
    pathToFileURL(join(CORE, "dist", file)),
  );
  const script = `
    import { tours } from "${main}";
    import { serve } from "${worker}";
    serve({ tours, findTour: () => null.fault });`;
  const url = new URL(`data:text/javascript,${encodeURIComponent(script)}`);
  const own = connect({ worker: () => new Worker(url) });
  expect(await own.tours(RING, { limit: 1 })).toEqual([ring]);
  await expect(own.countTours(RING)).rejects.toThrow(refusal("BAD_OPTION", "one of tours"));
  await expect(own.findTour(RING)).rejects.toThrow(refusal("WORKER_FAILED", "TypeError"));
});

test("in Node a question keeps the process alive, and an idle connection does not", async () => {
  const program = `
    import { connect } from "@knights-tour/core/worker";
    const solver = connect();
    for (const rows of [1, 2]) console.log((await solver.findTour({ rows })).status);`;
  const flags = ["--input-type=module", "--eval", program];
  expect((await execa(process.execPath, flags, { cwd: CORE })).stdout).toBe("found\nimpossible");
});
