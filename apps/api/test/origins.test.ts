import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { isAllowedOrigin } from "../src/http/origins.js";
import { readSettings } from "../src/settings.js";
import { appForTest, serverForFile } from "./server.js";

const server = serverForFile();
const FOREIGN = "https://example.org";

/** `fetch` would not send these headers as they are given. */
async function replyTo(headers, { url } = server) {
  const [reply] = await once(get(`${url}?query={__typename}`, { headers }), "response");
  reply.destroy();
  return { status: reply.statusCode, readableBy: reply.headers["access-control-allow-origin"] };
}

test.for([
  ["a script", { Origin: FOREIGN }],
  ["a sandboxed frame", { Origin: "null" }],
  ["a name that begins as localhost does", { Origin: "http://localhost.example.org" }],
  ["an image", { Referer: `${FOREIGN}/page`, "Sec-Fetch-Site": "cross-site" }],
  ["an image with no referrer", { "Sec-Fetch-Site": "cross-site" }],
  ["an image in an old browser", { Referer: `${FOREIGN}/page` }],
  ["a name that points at loopback", { Host: "example.org:4000" }],
  ["addresses to which a browser sends no Sec-Fetch-Site", { Host: "0.0.0.0:4000" }],
  ["the same in IPv6", { Host: "[::ffff:7f00:1]:4000" }],
])("on loopback, another origin cannot ask through %s", async ([, headers]) => {
  expect(await replyTo(headers)).toEqual({ status: 403 });
});

test.for([
  {},
  { "Sec-Fetch-Site": "none" },
  { Origin: "http://localhost:5173" },
  { Origin: "https://app.localhost" },
  { Origin: "http://[::1]:4321" },
  { Referer: "http://localhost:5173/", "Sec-Fetch-Site": "cross-site" },
])("on loopback, %j may ask", async (headers) => {
  expect(await replyTo(headers)).toEqual({ status: 200, readableBy: headers.Origin });
});

test("a refusal names the setting, and a link to GraphiQL is not refused", async () => {
  const headers = { Origin: FOREIGN };
  expect(await server.error("{ count }", {}, { headers })).toMatchObject({
    code: "FORBIDDEN",
    message: expect.stringContaining("CORS_ORIGINS"),
  });
  const link = { Accept: "text/html", Referer: `${FOREIGN}/`, "Sec-Fetch-Site": "cross-site" };
  expect(await replyTo(link)).toEqual({ status: 200 });
});

test.for([
  [{ HOST: "0.0.0.0" }, true],
  [{ TRUST_PROXY: "loopback" }, true],
  [{ CORS_ORIGINS: "*" }, true],
  [{ HOST: "0.0.0.0", CORS_ORIGINS: "https://a.example" }, false],
])("with %j, any origin may ask: %s", ([env, expected]) => {
  for (const origin of [FOREIGN, "http://localhost:5173"]) {
    expect(isAllowedOrigin(origin, readSettings(env))).toBe(expected);
  }
});

test("the owner can name origins, which ask without credentials, and turn GraphiQL off", async () => {
  const named = await appForTest({
    CORS_ORIGINS: `chrome-extension://abc, ${FOREIGN}`,
    GRAPHIQL: "false",
  });
  const headers = { Origin: FOREIGN, "Access-Control-Request-Method": "POST" };
  const preflight = await fetch(named.url, { method: "OPTIONS", headers });
  for (const reply of [preflight, await named.post("{ __typename }", {}, { headers })]) {
    expect([reply.ok, reply.headers.get("Access-Control-Allow-Origin")]).toEqual([true, FOREIGN]);
    expect(reply.headers.has("Access-Control-Allow-Credentials")).toBe(false);
  }
  for (const Origin of ["https://c.example", "null"]) {
    expect(await replyTo({ Origin }, named)).toEqual({ status: 403 });
  }
  expect((await fetch(named.url, { headers: { Accept: "text/html" } })).ok).toBe(false);
});
