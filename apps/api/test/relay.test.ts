// Pages against the algorithms of the GraphQL Cursor Connections Specification, sections 4.4 and 5.1.
import { expect, test } from "vitest";
import { serverForFile } from "./server.js";

const server = serverForFile();

const FIELDS = "nodes { number } pageInfo { hasPreviousPage hasNextPage }";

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

test.for([
  ["tours", 'puzzle: { rows: 3, cols: 4, end: "d2" }'],
  ["shapes, whose numbers have gaps", "puzzle: { rows: 3, cols: 4 }, upTo: SYMMETRY"],
])("every size and pair of cursors gives the specified page of %s", async ([, list]) => {
  const { edges } = (await server.data(`{ tours(${list}) { edges { cursor node { number } } } }`))
    .tours;
  expect(edges.length).toBeGreaterThan(2);
  const all = edges.map(({ node }) => node);
  const places = [undefined, ...all.keys()];
  const cursor = (place) => JSON.stringify(edges[place]?.cursor ?? null);

  for (const side of ["first", "last"]) {
    for (let size = 0; size <= all.length + 1; size++) {
      const cases = places.flatMap((after) =>
        places.map((before) => ({ [side]: size, after, before })),
      );
      const name = ({ after, before }) => `${side}_${size}_after_${after}_before_${before}`;
      const fields = cases.map(
        (it) =>
          `${name(it)}: tours(${list}, ${side}: ${size}, after: ${cursor(it.after)}, before: ${cursor(it.before)}) { ...Page }`,
      );
      expect(
        await server.data(`{ ${fields.join(" ")} } fragment Page on TourConnection { ${FIELDS} }`),
      ).toEqual(Object.fromEntries(cases.map((it) => [name(it), specified(all, it)])));
    }
  }
});
