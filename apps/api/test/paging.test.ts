import { formatTour, tours } from "@knights-tour/core";
import { GraphQLClient } from "graphql-request";
import { expect, test } from "vitest";
import { serverForFile, serverForTest } from "./server.js";

const server = serverForFile({ REQUEST_SECONDS: "60" });

const PAGE = `query ($puzzle: PuzzleInput, $first: Int, $after: String) {
  tours(puzzle: $puzzle, first: $first, after: $after) {
    edges { cursor node { number text(format: ALGEBRAIC) } }
    pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
  }
}`;
const page = async (variables, from = server) => (await from.data(PAGE, variables)).tours;
const numbersOf = ({ edges }) => edges.map(({ node }) => node.number);
const listed = (puzzle) =>
  [...tours(puzzle)].map((tour, i) => ({
    number: `${i + 1}`,
    text: formatTour(tour, "algebraic"),
  }));

async function pageThrough(puzzle, first) {
  const client = new GraphQLClient(server.url);
  const pages = [];
  let pageInfo = { hasNextPage: true, endCursor: null };
  while (pageInfo.hasNextPage) {
    const { tours } = await client.request(PAGE, { puzzle, first, after: pageInfo.endCursor });
    pages.push(tours.edges.map(({ node }) => node));
    pageInfo = tours.pageInfo;
  }
  return pages;
}

test("a stock client pages through all 1,728 tours, in order", async () => {
  const pages = await pageThrough(undefined, 100);
  expect(pages.map(({ length }) => length)).toEqual([...Array(17).fill(100), 28]);
  expect(pages.flat()).toEqual(listed({ rows: 5 }));
});

test("a list that ends with a full page has no empty one after it", async () => {
  const puzzle = { rows: 3, cols: 10 };
  const pages = await pageThrough({ ...puzzle, kind: "CLOSED" }, 16);
  expect(pages.map(({ length }) => length)).toEqual([16, 16]);
  expect(pages.flat()).toEqual(listed({ ...puzzle, kind: "closed" }));
});

test("an empty page has no cursors", async () => {
  const pageInfo = { hasPreviousPage: false, startCursor: null, endCursor: null };
  expect(await page({ first: 0 })).toEqual({
    edges: [],
    pageInfo: { ...pageInfo, hasNextPage: true },
  });
  expect(await page({ puzzle: { rows: 4 } })).toEqual({
    edges: [],
    pageInfo: { ...pageInfo, hasNextPage: false },
  });
});

test("a page has 20 tours by default, and any edge's cursor resumes after it", async () => {
  const { edges, pageInfo } = await page({});
  expect([pageInfo.startCursor, pageInfo.endCursor]).toEqual([edges[0].cursor, edges[19].cursor]);
  const next = await page({ first: 2, after: edges[6].cursor });
  expect(next.edges).toEqual(edges.slice(7, 9));
  expect(next.pageInfo.hasPreviousPage).toBe(true);
});

test("a cursor works on another server, and for the same puzzle in other words", async () => {
  const { pageInfo } = await page({ puzzle: { rows: 8, start: "a8" }, first: 3 });
  const puzzle = { rows: 8, cols: 8, leaper: "2,1", prefix: ["0,0"] };
  const next = await page({ puzzle, first: 1, after: pageInfo.endCursor }, await serverForTest());
  expect(numbersOf(next)).toEqual(["4"]);
});

// Clients keep cursors, so these must go on working in every release.
test.for([
  [{ rows: 5 }, "1.1.AAsWEwgBDA8GAw4XEAUCCRIVCgcEDRgRFA.WNJCOQ-4G2K"],
  [{ rows: 3, cols: 2, leaper: "wazir", holes: ["b1"], end: "a1" }, "1.1.AAEDAgQ.G2fWX4km4rK"],
])("the first release's cursor for %j works", async ([puzzle, after]) => {
  expect(numbersOf(await page({ puzzle, first: 1, after }))).toEqual(["2"]);
});

test("a foreign cursor, and one with any character changed or lost, is refused", async () => {
  const cursor = (await page({ first: 12 })).pageInfo.endCursor;
  const changed = [...cursor].map(
    (letter, i) => cursor.slice(0, i) + (letter === "2" ? "3" : "2") + cursor.slice(i + 1),
  );
  const cases = [...changed, cursor.slice(0, -1), ""].map((after) => ({ after }));
  for (const variables of [...cases, { after: cursor, puzzle: { rows: 5, start: "a5" } }]) {
    expect(await server.error(PAGE, variables)).toMatchObject({ code: "BAD_USER_INPUT" });
  }
});

test("only what is selected is computed", async () => {
  await server.data("{ tours(puzzle: { rows: 7 }, first: 1) { nodes { number grid } } }");
  await server.data("{ tours(puzzle: { rows: 3, cols: 7 }) { totalCount } }");
  await server.data("{ findTour(puzzle: { rows: 9 }) { tour { closed } } }");
  await expect.poll(() => server.started("9x9")).not.toEqual([]);
  const names = (board) => [...new Set(server.started(board).map(({ job }) => job.split('"')[1]))];
  expect([names("7x7"), names("3x7"), names("9x9")]).toEqual([["page"], ["count"], ["find"]]);
  expect(server.started('"svg"')).toEqual([]);
});
