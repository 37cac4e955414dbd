import { getIntrospectionQuery } from "graphql";
import { expect, test } from "vitest";
import { appForTest, serverForFile } from "./server.js";

const server = serverForFile();
const repeat = (times, make) => Array.from({ length: times }, (_, i) => make(i)).join(" ");

test("introspection passes, with every option", async () => {
  const options = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
  };
  const { __schema } = await server.data(getIntrospectionQuery(options));
  expect(__schema.types.map(({ name }) => name)).toContain("TourConnection");
});

test("a full page of chessboards passes, with every field", async () => {
  const { tours } =
    await server.data(`{ tours(puzzle: { rows: 8 }, first: 100) { edges { cursor node {
    number rows cols leaper closed grid text svg holes { name } start { name } end { name } path { row col name }
  } } } }`);
  expect(tours.edges).toHaveLength(100);
});

const PAGE = "tours(puzzle: { rows: 8 }, first: 100)";
const holes = Array(20_001).fill("a1");

test.for([
  ["tokens", `{ count(puzzle: { rows: 5, holes: [${repeat(2000, () => '"a1"')}] }) }`],
  ["depth", `{ __type(name: "Tour") ${"{ ofType ".repeat(7)}{ name }${"}".repeat(7)} }`],
  ["aliases", `{ ${repeat(101, (i) => `a${i}: __typename`)} }`],
  [
    "aliases",
    `{ ${repeat(11, (i) => `a${i}: tours { ...F }`)} } fragment F on TourConnection { ${repeat(10, (i) => `b${i}: totalCount`)} }`,
  ],
  ["aliasLength", `{ ${"a".repeat(101)}: count }`],
  ["introspectionAliases", `{ ${repeat(5, (i) => `a${i}: __schema { types { name } }`)} }`],
  ["first", "{ tours(first: 101) { totalCount } }"],
  ["boardSquares", "{ findTour(puzzle: { rows: 1001 }) { status } }"],
  ["library", "{ findTour(puzzle: { rows: 100000 }) { status } }"],
  [
    "namedSquares",
    "query ($holes: [SquareRef!]) { count(puzzle: { rows: 5, holes: $holes }) }",
    { holes },
  ],
  ["jobs", `{ tours(first: 100) { nodes { ${repeat(51, (i) => `t${i}: text`)} } } }`],
  ["jobBytes", '{ tours(puzzle: { rows: 1000, leaper: "wazir" }, first: 100) { nodes { rows } } }'],
  ["replyValues", "{ findTour(puzzle: { rows: 450 }) { tour { grid } } }"],
  ["replyValues", `{ ${PAGE} { nodes { path { ${repeat(40, (i) => `t${i}: __typename`)} } } } }`],
  [
    "REPLY_MB",
    `{ ${PAGE} { nodes { path { ${repeat(20, (i) => `${"a".repeat(90)}${i}: row`)} } } } }`,
  ],
  ["REPLY_MB", `{ ${PAGE} { nodes { ${repeat(16, (i) => `s${i}: svg`)} } } }`],
  [
    "BODY_MB",
    "query ($text: String!) { checkTour(text: $text) { valid } }",
    { text: " ".repeat(1e6) },
  ],
])("past %s, a request is too expensive (%#)", async ([limit, query, variables]) => {
  expect(await server.error(query, variables)).toMatchObject({ code: "TOO_EXPENSIVE", limit });
});

test("nested fields spend the request's budget", async () => {
  // Each of 16 tours has 8 relatives, so these are 5,120 calls, nearly all of them cached.
  const relatives = (fields) => `relatives { tour { ${fields} } }`;
  const fields = relatives(relatives(repeat(5, (i) => `n${i}: number`)));
  const { errors } = await server.ask(`{ tours(puzzle: { text: "3x4" }) { nodes { ${fields} } } }`);
  expect(errors[0].extensions).toMatchObject({ code: "TOO_EXPENSIVE", limit: "jobs" });
});

test("an error does not echo a long value whole", async () => {
  const long = "x".repeat(900_000);
  for (const [query, variables] of [
    ["query ($n: Int) { tours(first: $n) { totalCount } }", { n: long }],
    ["query ($p: PuzzleInput) { count(puzzle: $p) }", { p: { [long]: 1 } }],
    ["query ($p: PuzzleInput) { count(puzzle: $p) }", { p: { rows: 5, start: long } }],
    [`{ ${long} }`],
    [`{ count(puzzle: "${long}") }`],
  ]) {
    const text = await (await server.post(query, variables)).text();
    expect(text).toContain("xxx");
    expect(text.length).toBeLessThan(3000);
  }
});

test("a refusal for size names the command, and leaves the neighbours standing", async () => {
  const { data, errors } = await server.ask(
    "{ findTour(puzzle: { rows: 450 }, seed: 3) { tour { path { row } } } count }",
  );
  expect(data).toEqual({ findTour: { tour: null }, count: "1728" });
  expect(errors[0].extensions.command).toBe("knights-tour find 450x450 --seed 3");
  expect(errors[0].message).toContain("run: knights-tour find 450x450 --seed 3");
});

test("a body of unstated length is read, and held to the limit too", async () => {
  const chunked = (padding) =>
    fetch(server.url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: new Blob([JSON.stringify({ query: `{ count } #${"x".repeat(padding)}` })]).stream(),
      duplex: "half",
    });
  expect(await (await chunked(999_000)).json()).toEqual({ data: { count: "1728" } });
  const reply = await chunked(1_000_000);
  expect(reply.status).toBe(413);
  expect((await reply.json()).errors[0].extensions.limit).toBe("BODY_MB");
});

test("a reply lists 100 refusals, and then says that there are more", async () => {
  // Each number is a call, and there are 200 too many.
  const { errors } = await server.ask(
    "query ($text: String!) { checkTour(text: $text) { verdicts { tour { number } } } }",
    { text: "1 4 7 10\n12 9 2 5\n3 6 11 8\n\n".repeat(5200) },
  );
  expect(errors).toHaveLength(101);
  expect(errors.map(({ extensions }) => extensions.limit)).toContain("errors");
});

test("an error has its place in a query of ordinary length, and not in a long one", async () => {
  const placeAfter = async (lines) =>
    (await server.ask(`${"\n".repeat(lines)}{ nothing }`)).errors[0].locations;
  expect(await placeAfter(200)).toEqual([{ line: 201, column: 3 }]);
  expect(await placeAfter(400)).toBeUndefined();
});

test("Yoga's own codes stay, and no reply has a stack trace", async () => {
  const codes = [];
  for (const query of [
    "{ count",
    "{ nothing }",
    "{ count(puzzle: { rows: 0 }) }",
    "{ tour(number: -1) { rows } }",
  ]) {
    const { errors } = await server.ask(query);
    expect(JSON.stringify(errors)).not.toMatch(/stack|\.js/);
    codes.push(errors[0].extensions.code);
  }
  expect(codes).toEqual([
    "GRAPHQL_PARSE_FAILED",
    "GRAPHQL_VALIDATION_FAILED",
    "BAD_USER_INPUT",
    "BAD_USER_INPUT",
  ]);
});

const statusFrom = async (server, client) =>
  (await server.post("{ __typename }", {}, { headers: { "X-Forwarded-For": client } })).status;

test("the rate limit refuses a client, whatever it claims to be, but not a probe", async () => {
  const limited = await appForTest({ RATE_LIMIT: "1" });
  expect(await statusFrom(limited, "192.0.2.1")).toBe(200);
  expect(await statusFrom(limited, "192.0.2.2")).toBe(429);
  const reply = await limited.get("{ count }", { Origin: "http://localhost:5173" });
  const { code, retryAfter } = (await reply.json()).errors[0].extensions;
  expect([code, reply.headers.get("Retry-After")]).toEqual(["BUSY", `${retryAfter}`]);
  expect(reply.headers.get("Access-Control-Expose-Headers")).toBe("Retry-After");
  expect((await fetch(new URL("/health", limited.url))).status).toBe(200);
});

test("behind a trusted proxy, each client has a limit of its own", async () => {
  const limited = await appForTest({ RATE_LIMIT: "1", TRUST_PROXY: "loopback" });
  for (const [client, status] of [
    ["192.0.2.1", 200],
    ["192.0.2.2", 200],
    ["192.0.2.3, 192.0.2.1", 429],
    ["192.0.2.2:50123", 429],
    ["::ffff:192.0.2.2", 429],
    ["192.0.2.4:1, 127.0.0.5:6000", 200],
    ["192.0.2.5:1, 127.0.0.5:6000", 200],
    ["192.0.2.5:2, [::1]:6000", 429],
    ["2001:db8::1", 200],
    ["2001:db8::2", 429],
    ["2001:db8:0:1::1", 200],
  ]) {
    expect([client, await statusFrom(limited, client)]).toEqual([client, status]);
  }
});
