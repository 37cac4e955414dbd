import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../src/settings.js";
import { API, launch, newFolder, serverForFile, until } from "./server.js";

const server = serverForFile();
const BROWSER = { headers: { Accept: "text/html" } };

test.for([
  ["{ count }", "public, max-age=3600"],
  ["{ randomTour(seed: 1) { number } }", "public, max-age=3600"],
  ["{ count randomTour { number } }", "no-store"],
  ["{ count tour(number: 0) { number } }", "no-store"],
  ["{ count", "no-store"],
])("GET %s has Cache-Control: %s", async ([query, expected]) => {
  const { headers } = await server.get(query);
  expect(headers.get("Cache-Control")).toBe(expected);
  expect(headers.get("Vary").split(", ")).toEqual(expect.arrayContaining(["Accept", "Origin"]));
});

test.for([
  ["image/png", 406],
  ["text/event-stream", 200],
])("a reply to Accept: %s is not kept", async ([Accept, expected]) => {
  const { status, headers } = await server.get("{ count }", { Accept });
  expect([status, headers.get("Cache-Control")]).toEqual([
    expected,
    expect.stringMatching(/^no-\w+$/),
  ]);
});

test.for([
  ["text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8", "text/html"],
  ["application/json, text/html", "application/json"],
  ["text/html, application/json", "application/json"],
  ["text/html;q=0.1, */*", "application/json"],
])("a GET query with Accept: %s gets %s", async ([Accept, type]) => {
  const { headers, body } = await server.get("{ count }", { Accept });
  await body.cancel();
  expect(headers.get("Content-Type")).toContain(type);
});

test("a probe is known by its path alone", async () => {
  for (const path of ["/health?x=1", "/ready?x=1"]) {
    expect((await fetch(new URL(path, server.url))).status).toBe(200);
  }
  const reply = await fetch(`${server.url}?query={count}&from=/health`);
  expect(await reply.json()).toEqual({ data: { count: "1728" } });
});

test("broken JSON in an address or a form is the client's fault", async () => {
  const body = new URLSearchParams({ query: "{ count }", variables: "{x" });
  for (const reply of [
    await fetch(`${server.url}?${body}`),
    await fetch(server.url, { method: "POST", body }),
  ]) {
    expect([reply.status, (await reply.json()).errors[0].extensions.code]).toEqual([
      400,
      "BAD_REQUEST",
    ]);
  }
});

test("GraphiQL is one page, reached from the root too", async () => {
  const reply = await fetch(new URL("/", server.url), BROWSER);
  expect([reply.url, reply.headers.get("Content-Encoding")]).toEqual([server.url, "gzip"]);
  expect(reply.headers.get("Content-Security-Policy")).toBe("frame-ancestors 'none'");
  const page = await reply.text();
  expect(page).toContain('"shouldPersistHeaders":false');
  expect(page).toContain("query Count");
  expect(page.match(/<(script|link)[^>]{0,80}(src|href)="http/g)).toBeNull();
});

test("each request is logged, without its query", async () => {
  expect((await fetch(new URL("/elsewhere?query={count}", server.url))).status).toBe(404);
  const line = await until(() => server.logs.find(({ status }) => status === 404));
  expect(line).toMatchObject({
    msg: "answered",
    method: "GET",
    path: "/elsewhere",
    ms: expect.any(Number),
  });
});

test("a log that cannot be written stops neither the server nor its shutdown", async () => {
  const readOnly = openSync(join(API, "package.json"), "r");
  const options = {
    cwd: API,
    env: { PORT: "0", DATA_DIR: newFolder() },
    stdio: ["ignore", readOnly, "pipe"],
  };
  const child = spawn(process.execPath, ["dist/main.js"], options);
  onTestFinished(() => child.kill("SIGKILL"));
  expect(`${await once(child.stderr, "data")}`).toMatch(/^knights-tour API: logging has stopped/);
  child.kill("SIGTERM");
  expect(await once(child, "close")).toEqual([0, null]);
});

describe("starting", () => {
  async function refusal(settings) {
    const failed = launch(settings);
    expect(await failed.closed).toEqual([1, null]);
    return failed.stderr;
  }

  test("on a busy port gives one clear line", async () => {
    const PORT = new URL(server.url).port;
    expect(await refusal({ PORT })).toBe(
      `knights-tour API: port ${PORT} on 127.0.0.1 is in use: stop what holds it, or set PORT to another\n`,
    );
  });

  test("with a bad setting gives one clear line", async () => {
    expect(await refusal({ PORT: "http" })).toBe(
      'knights-tour API: PORT must be a whole number from 0 to 65535, not "http"\n',
    );
  });

  test.for([
    ["WORKERS", "0"],
    ["WORKERS", "1.5"],
    ["REQUEST_SECONDS", "10s"],
    ["RATE_LIMIT", "-1"],
    ["TRUST_PROXY", "true"],
    ["TRUST_PROXY", "1"],
    ["CORS_ORIGINS", "https://example.org/"],
    ["GRAPHIQL", "maybe"],
    ["LOG_LEVEL", "loud"],
  ])("refuses %s=%s", ([name, value]) => {
    expect(() => readSettings({ [name]: value })).toThrow(
      new RegExp(`^${name} must .*, not "${value}"$`),
    );
  });

  test.for([
    [{}, 0],
    [{ HOST: "localhost", RATE_LIMIT: " " }, 0],
    [{ HOST: "::1" }, 0],
    [{ HOST: "0.0.0.0" }, 600],
    [{ HOST: "::" }, 600],
    [{ TRUST_PROXY: "loopback" }, 600],
    [{ HOST: "0.0.0.0", RATE_LIMIT: "0" }, 0],
  ])("with %j, the rate limit is %i", ([env, limit]) => {
    expect(readSettings(env).RATE_LIMIT).toBe(limit);
  });
});
