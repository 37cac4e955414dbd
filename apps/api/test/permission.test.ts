import { expect, test } from "vitest";
import { requirePermission } from "../src/count-jobs/permission.js";
import { readSettings } from "../src/settings.js";
import { serverForTest } from "./server.js";

const host = "localhost:4000";
const asks =
  (headers, env = {}) =>
  () =>
    requirePermission({ host, ...headers }, readSettings(env));

test.for([
  {},
  { host: "[::1]:4000" },
  { origin: `http://${host}`, "sec-fetch-site": "same-origin" },
])("with no token, %j may start a job", (headers) => {
  expect(asks(headers)).not.toThrow();
});

test.for([
  [{ origin: "https://example.org" }],
  [{ origin: "http://localhost:4321" }],
  [{ origin: "null" }],
  [{ "sec-fetch-site": "cross-site" }],
  [{ host: "example.org:4000", origin: "http://example.org:4000" }],
  [{ "x-forwarded-for": "192.0.2.1" }],
  [{ forwarded: "for=192.0.2.1" }],
  [{}, { HOST: "0.0.0.0" }],
  [{}, { TRUST_PROXY: "loopback" }],
])("with no token, %j may not", ([headers, env]) => {
  expect(asks(headers, env)).toThrow(/no JOB_TOKEN/);
});

test("a token is needed for both mutations, not for reading, and is never logged", async () => {
  const JOB_TOKEN = "correct-horse";
  const server = await serverForTest({ JOB_TOKEN });
  const cancel = 'mutation { cancelCount(id: "none") { id } }';
  for (const query of [cancel, "mutation { startCount(puzzle: { rows: 5 }) { id } }"]) {
    for (const headers of [{}, { Authorization: `Bearer ${JOB_TOKEN}s` }]) {
      expect(await server.error(query, {}, { headers })).toMatchObject({ code: "UNAUTHENTICATED" });
    }
  }
  const headers = { Authorization: `Bearer ${JOB_TOKEN}`, Origin: "http://localhost:5173" };
  expect(await server.data(cancel, {}, { headers })).toEqual({ cancelCount: null });
  expect(await server.data('{ countJob(id: "none") { id } }')).toEqual({ countJob: null });
  server.child.kill("SIGTERM");
  await server.closed;
  expect(JSON.stringify(server.logs)).not.toContain(JOB_TOKEN);
});

test.for(["JOB_TOKEN", "REDIS_URL"])("a bad %s is not shown", (name) => {
  expect(() => readSettings({ [name]: "a secret" })).toThrow(new RegExp(`^${name} (?!.*secret)`));
});
