// Pages against the algorithms of the GraphQL Cursor Connections Specification, sections 4.4 and 5.1.
import { expect, test } from "vitest";
import { serverForFile } from "./server.js";

const server = serverForFile();

const PAGE_INFO = "pageInfo { hasPreviousPage hasNextPage }";

/**
 * The cursors here are places in `all`. Where the specification lets a server say that there is
 * something beyond a cursor, ours says so, for the cursor's own tour lies there.
 */
function specified(all, { first, last, after, before }) {
  const between = all.slice(after === undefined ? 0 : after + 1, before);
  const forwards = first !== undefined;
  const page = forwards
    ? between.slice(0, first)
    : between.slice(Math.max(0, between.length - last));
  return {
    nodes: page,
    pageInfo: {
      hasPreviousPage: forwards ? after !== undefined : between.length > last,
      hasNextPage: forwards ? between.length > first : before !== undefined,
    },
  };
}

const BOARD = "puzzle: { rows: 3, cols: 4";
const TRIANGLE = "graph(input: { edges: [[1, 2], [2, 3], [3, 1]] })";

test.for([
  { name: "tours", list: `${BOARD}, end: "d2" }` },
  { name: "shapes, whose numbers have gaps", list: `${BOARD} }, upTo: SYMMETRY` },
  { name: "a graph's tours", list: "upTo: REVERSAL", graph: TRIANGLE },
])("every size and pair of cursors gives the specified page of $name", async ({ list, graph }) => {
  const [type, key] = graph ? ["GraphTour", "path"] : ["Tour", "number"];
  const fragment = `fragment Page on ${type}Connection { nodes { ${key} } ${PAGE_INFO} }`;
  const ask = async (fields, more = "") =>
    graph
      ? (await server.data(`{ ${graph} { ${fields} } } ${more}`)).graph
      : server.data(`{ ${fields} } ${more}`);
  const { edges } = (await ask(`tours(${list}) { edges { cursor node { ${key} } } }`)).tours;
  expect(edges.length).toBeGreaterThan(2);
  const all = edges.map(({ node }) => node);
  const places = [undefined, ...all.keys()];
  const cursor = (place) => JSON.stringify(edges[place]?.cursor ?? null);

  for (const side of ["first", "last"]) {
    for (let size = 0; size <= all.length + 1; size++) {
      const cases = places
        .flatMap((after) => places.map((before) => ({ [side]: size, after, before })))
        // A graph's tours have no numbers by which to tell that two cursors have crossed.
        .filter(({ after, before }) => !(graph && after >= before));
      const name = ({ after, before }) => `${side}_${size}_after_${after}_before_${before}`;
      const fields = cases.map(
        (it) =>
          `${name(it)}: tours(${list}, ${side}: ${size}, after: ${cursor(it.after)}, before: ${cursor(it.before)}) { ...Page }`,
      );
      expect(await ask(fields.join(" "), fragment)).toEqual(
        Object.fromEntries(cases.map((it) => [name(it), specified(all, it)])),
      );
    }
  }
});
