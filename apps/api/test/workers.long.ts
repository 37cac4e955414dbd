import { expect, test } from "vitest";
import { hardCount, STALL } from "./hard.js";
import { serverForTest, until } from "./server.js";

const PATIENT = { REQUEST_SECONDS: "3600", QUEUE_SIZE: "0" };
const CHEAP = "count(puzzle: { rows: 3, cols: 4 })";

/** Sends a query. `leave` disconnects, and fails if there has been an answer. */
function send(server, query) {
  const client = new AbortController();
  const reply = server.ask(query, {}, { signal: client.signal }).catch(({ name }) => name);
  const gone = () => server.logs.filter(({ msg }) => msg === "disconnected").length;
  return {
    async leave() {
      const before = gone();
      client.abort();
      expect(await reply).toBe("AbortError");
      await until(() => gone() > before);
    },
  };
}

/** Sends a hard count, and waits until it has a slow worker. */
async function occupy(server, n = 0) {
  const before = server.started("--clue", "slow").length;
  const client = send(server, `{ ${hardCount(n)} }`);
  await until(() => server.started("--clue", "slow").length > before);
  return client;
}

test("while every slow worker is busy", async () => {
  const server = await serverForTest(PATIENT);
  const client = await occupy(server);

  // Cheap work is answered, and so is a board too large for the quick lane. On a busy machine either
  // can miss its slices, and there is no queue for the slow worker.
  const cheap = `{ ${CHEAP} findTour(puzzle: { rows: 230 }) { status } }`;
  await until(async () => !(await server.ask(cheap)).errors);
  expect(await server.data(cheap)).toEqual({ count: "16", findTour: { status: "FOUND" } });

  // A board too large to count needs no place in the queue, once the machine has time to judge it.
  await until(
    async () => (await server.error("{ count(puzzle: { rows: 400 }) }")).limit === "library",
  );

  // A full queue says when to come back, and leaves a field's neighbours standing.
  const refused = await server.post(`{ ${hardCount(1)} }`);
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([503, "3600"]);
  expect((await refused.json()).errors[0].extensions).toEqual({ code: "BUSY", retryAfter: 3600 });
  const partly = await server.post(`{ hard: ${hardCount(1)} ${CHEAP} }`);
  expect([partly.status, partly.headers.get("Retry-After")]).toEqual([200, "3600"]);
  expect((await partly.json()).data).toEqual({ hard: null, count: "16" });

  // A disconnect frees the worker.
  await client.leave();
  await occupy(server, 1);
});

test("the same count asked twice at once runs once, until the last client leaves", async () => {
  const server = await serverForTest(PATIENT);
  const first = await occupy(server);
  const second = send(server, `{ hard: ${hardCount().replace('"a1"', '"5,0"')} ${CHEAP} }`);
  await until(() => server.started("3x4").length > 0);

  await first.leave();
  expect(await server.error(`{ ${hardCount(1)} }`)).toMatchObject({ code: "BUSY" });
  await second.leave();
  await occupy(server, 1);
  expect(server.started("21=c3").map(({ lane }) => lane)).toEqual(["quick", "medium", "slow"]);
});

test("a worker that dies fails only its own request", async () => {
  const server = await serverForTest({ ...PATIENT, REQUEST_MEMORY_MB: "32", WORKERS: "2" });
  const bystander = await occupy(server);

  // The text of a million squares does not fit this heap. On a thread, it could abort the server.
  const error = await server.error(
    "{ findTour(puzzle: { rows: 1000 }) { tour { text(format: JSON) } } }",
  );
  expect(error).toMatchObject({ code: "TOO_EXPENSIVE", limit: "REQUEST_MEMORY_MB", maximum: 32 });
  await until(() =>
    server.logs.some(({ msg, lane }) => msg === "a worker ran out of memory" && lane === "slow"),
  );

  await occupy(server, 1);
  await bystander.leave();
});

test("a spent budget makes hasNextPage true and findTour give up, and is not cached", async () => {
  const server = await serverForTest({ REQUEST_SECONDS: "0.1" });
  const reply = await server.get(`{
    tours(puzzle: { rows: 300, start: "j10" }, first: 0) { pageInfo { hasNextPage } }
    findTour(puzzle: { rows: 1000, holes: ["a1", "b1"] }) { status reason { code message } }
  }`);
  const message = expect.stringContaining('run: knights-tour find 1000x1000 --holes "a1 b1"');
  expect(await reply.json()).toEqual({
    data: {
      tours: { pageInfo: { hasNextPage: true } },
      findTour: { status: "GAVE_UP", reason: { code: "BUDGET_SPENT", message } },
    },
  });
  expect(reply.headers.get("Cache-Control")).toBe("no-store");
});

test("results are cached, up to a bound in bytes", async () => {
  const server = await serverForTest({ CACHE_MB: "0.01" });
  const count = (cols) => server.data(`{ count(puzzle: { rows: 1, cols: ${cols} }) }`);
  /** The log is in order, so a later call's line shows that the earlier ones have arrived. */
  const runsBefore = async (later) => {
    await count(later);
    await until(() => server.started(`"1x${later}"`).length > 0);
    return server.started('"1x7"', "quick").length;
  };
  await count(7);
  await count(7);
  expect(await runsBefore(8)).toBe(1);
  for (let cols = 10; cols < 60; cols++) await count(cols);
  await count(7);
  expect(await runsBefore(9)).toBe(2);
});

test("SIGTERM lets a running request finish, takes no new one, and exits with 0", async () => {
  const server = await serverForTest({ REQUEST_SECONDS: "2" });
  // Once it is cached, the cheap count needs none of the request's time.
  await until(async () => (await server.ask(`{ ${CHEAP} }`)).data?.count);
  const running = server.post(`{ ${CHEAP} ${STALL} }`);
  await until(() => server.started("j10").length > 0);
  server.child.kill("SIGTERM");
  await until(() => server.logs.some(({ msg }) => msg === "stopping"));
  await expect(fetch(new URL("/ready", server.url))).rejects.toThrow("fetch failed");

  const reply = await running;
  expect(reply.headers.get("Connection")).toBe("close");
  expect((await reply.json()).data).toEqual({ count: "16", tours: null });
  expect(await server.closed).toEqual([0, null]);
  expect(server.logs.slice(-2).map(({ msg }) => msg)).toEqual(["answered", "stopped"]);
  expect(server.stderr).toBe("");
});
