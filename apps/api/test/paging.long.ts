import { formatTour, tours } from "@knights-tour/core";
import { GraphQLClient } from "graphql-request";
import { expect, test } from "vitest";
import { formatCursor } from "../src/schema/cursor.js";
import { serverForFile, serverForTest } from "./server.js";

const server = serverForFile();

const PAGE = `query ($puzzle: PuzzleInput, $first: Int, $after: String,
    $last: Int, $before: String, $from: BigInt, $upTo: Equivalence) {
  tours(puzzle: $puzzle, first: $first, after: $after,
      last: $last, before: $before, from: $from, upTo: $upTo) {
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

/** The numbers on a page, between whether there is a page before it and whether one after. */
async function outline(variables) {
  const { edges, pageInfo } = await page(variables);
  return [pageInfo.hasPreviousPage, numbersOf({ edges }).join(), pageInfo.hasNextPage];
}

test("a page is cut from either side, and knows what lies on both", async () => {
  const puzzle = { rows: 3, cols: 4 };
  const at = [null, ...(await page({ puzzle })).edges.map(({ cursor }) => cursor)];
  for (const [variables, expected] of [
    [{ last: 2 }, [true, "15,16", false]],
    [{ last: 0 }, [true, "", false]],
    [{ last: 2, before: at[5] }, [true, "3,4", true]],
    [{ last: 2, before: at[3] }, [false, "1,2", true]],
    [{ last: 2, before: at[1] }, [false, "", true]],
    [{ last: 9, after: at[13] }, [false, "14,15,16", false]],
    [{ before: at[3], first: null }, [false, "1,2", true]],
    [{ first: 2, before: at[9] }, [false, "1,2", true]],
    [{ after: at[2], before: at[5] }, [true, "3,4", false]],
    [{ first: 2, from: "1" }, [false, "1,2", true]],
    [{ first: 2, from: 15 }, [true, "15,16", false]],
    [{ from: 17 }, [true, "", false]],
    [{ first: 1, from: 3, after: at[7] }, [true, "8", true]],
    [{ from: 2, puzzle: { rows: 4 } }, [false, "", false]],
  ]) {
    expect([variables, await outline({ puzzle, ...variables })]).toEqual([variables, expected]);
  }
});

test("a list up to symmetry pages both ways under the usual numbers", async () => {
  const numbers = listed({ rows: 5 }).map(({ text }) => text);
  const shapes = [...tours({ rows: 5 }, { upTo: "symmetry" })].map(
    (tour) => numbers.indexOf(formatTour(tour, "algebraic")) + 1,
  );
  const upTo = "SYMMETRY";
  const { pageInfo } = await page({ upTo, last: 2 });
  expect(await outline({ upTo, last: 100, before: pageInfo.startCursor })).toEqual([
    true,
    shapes.slice(10, 110).join(),
    true,
  ]);
  expect(await outline({ upTo, after: pageInfo.startCursor })).toEqual([
    true,
    `${shapes[111]}`,
    false,
  ]);
});

test.for([
  [{ first: 20, last: 1 }, /not both/],
  [{ last: -1 }, /`last` is from 0 to 100/],
  [{ from: 0 }, /`from` is 1 or more/],
  [{ from: 5, last: 1 }, /goes with `first`/],
  [{ before: "x" }, /cursor in `before` is damaged/],
  [{ upTo: "SYMMETRY", puzzle: { rows: 5, start: "a5" } }, /start, end, prefix or clue/],
  [{ after: formatCursor("5x5", { version: 2, number: "1", squares: "AAAA" }) }, /holds no tour/],
])("%j is bad input", async ([variables, message]) => {
  const query = PAGE.replace(/edges \{.*\n.*\n/, "nodes { id }\n");
  expect(await server.error(query, variables)).toMatchObject({
    code: "BAD_USER_INPUT",
    message: expect.stringMatching(message),
  });
});

const CURSORS = PAGE.replace("text(format: ALGEBRAIC)", "id");

test.for([
  ["a long board", { puzzle: { rows: 1, cols: 300_000, leaper: "wazir" } }],
  ["a number past 10^30", { puzzle: { rows: 3, cols: 80, kind: "CLOSED" }, from: `${10n ** 30n}` }],
])("the cursors of %s are short, and work", async ([, variables]) => {
  const { edges } = (await server.data(CURSORS, { ...variables, first: 2 })).tours;
  expect(edges[0].cursor.length).toBeLessThan(4100);
  const next = await server.data(CURSORS, { ...variables, first: 1, after: edges[0].cursor });
  expect(next.tours.edges).toEqual([edges[1]]);
});

test.for([
  [{ rows: 5 }, "5x5"],
  [{ rows: 1, cols: 100_001, leaper: "wazir" }, "1x100001 --leaper wazir"],
])("a cursor of %j works by its number alone", async ([puzzle, text]) => {
  const { edges } = (await server.data(CURSORS, { puzzle, first: 2 })).tours;
  const after = formatCursor(text, { version: 2, number: "1", squares: "" });
  expect((await server.data(CURSORS, { puzzle, first: 1, after })).tours.edges).toEqual([edges[1]]);
});

// Clients keep cursors, so these must go on working in every release.
test.for([
  [{ rows: 5 }, "1.1.AAsWEwgBDA8GAw4XEAUCCRIVCgcEDRgRFA.WNJCOQ-4G2K"],
  [{ rows: 3, cols: 2, leaper: "wazir", holes: ["b1"], end: "a1" }, "1.1.AAEDAgQ.G2fWX4km4rK"],
])("the first release's cursor for %j works", async ([puzzle, after]) => {
  expect(numbersOf(await page({ puzzle, first: 1, after }))).toEqual(["2"]);
});

test("a stored cursor of version 2 works, and a tour's id is as it was", async () => {
  const variables = {
    puzzle: { rows: 1, cols: 2000, leaper: "wazir" },
    after: "2.1.7cMBDQAADMOg3r_pCxkkVJ2qqqqqqqqqjn8.6qKNryMbPO6",
  };
  expect((await server.data(CURSORS, variables)).tours.edges).toMatchObject([
    { node: { number: "2", id: "WajNFPMafTl93D-I" } },
  ]);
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
  const names = (board) => [
    ...new Set(server.started(board).map(({ call }) => call.split('"')[1])),
  ];
  expect([names("7x7"), names("3x7"), names("9x9")]).toEqual([
    ["page"],
    ["countTours"],
    ["findTour"],
  ]);
  expect(server.started('"renderSvg"')).toEqual([]);
});
