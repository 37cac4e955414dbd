import { boxGraph, findTour, tours } from "@knights-tour/core/graph";
import { expect, test } from "vitest";
import { serverForFile } from "./server.js";

const server = serverForFile();
const edges = ["ab", "bc", "cd", "da", "ac"].map((pair) => [...pair]);

const PAGE = `query ($input: GraphInput!, $after: String) { graph(input: $input) {
  count tours(first: 5, after: $after) { nodes { path closed } pageInfo { hasNextPage endCursor } }
} }`;

test("the pages of a graph are the library's tours, and as many as its count", async () => {
  const listed = [];
  for (let after = null; ; ) {
    const { graph } = await server.data(PAGE, { input: { edges }, after });
    listed.push(...graph.tours.nodes);
    after = graph.tours.pageInfo.endCursor;
    if (graph.tours.pageInfo.hasNextPage) continue;
    expect(graph.count).toBe(`${listed.length}`);
    break;
  }
  expect(listed).toEqual([...tours({ edges })]);
});

test("a box has the library's tour, or its reason", async () => {
  const { even, odd } = await server.data(`{
    even: graph(input: { box: [2, 3, 4], kind: CLOSED }) { findTour(seed: 3) { tour { path closed } } }
    odd: graph(input: { box: [5, 5, 5], kind: CLOSED }) { findTour { status reason { code } } }
  }`);
  const { tour } = findTour({ ...boxGraph([2, 3, 4]), kind: "closed" }, { seed: 3 });
  expect(even.findTour).toEqual({ tour });
  expect(odd.findTour).toEqual({ status: "IMPOSSIBLE", reason: { code: "COLOUR_COUNT" } });
});

test.each([
  [{}, null, "BAD_USER_INPUT"],
  [{ edges, box: [2, 2, 2] }, null, "BAD_USER_INPUT"],
  [{ edges: [["a"]] }, null, "BAD_USER_INPUT"],
  [{ box: [2, 2] }, null, "BAD_USER_INPUT"],
  [{ box: [2, 3, 4], start: "$(x)" }, null, "BAD_USER_INPUT"],
  [{ edges }, "g1.damaged", "BAD_USER_INPUT"],
  [{ edges }, `g1.${Buffer.from('["a","c"]').toString("base64url")}`, "BAD_USER_INPUT"],
  [{ box: [100, 100, 100] }, null, "TOO_EXPENSIVE"],
])("%j after %j is refused", async (input, after, code) => {
  const { errors } = await server.ask(PAGE, { input, after });
  expect(errors[0].extensions.code).toBe(code);
});
