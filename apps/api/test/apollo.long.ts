// The site's gallery and tour page, rebuilt by a real client with its normalised cache.
import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { relayStylePagination } from "@apollo/client/utilities";
import {
  formatSquare,
  formatTour,
  relativesOf,
  renderSvg,
  shapeOf,
  symmetriesOf,
  tours,
} from "@knights-tour/core";
import { expect, test } from "vitest";
import { serverForFile } from "./server.js";

const server = serverForFile();

const ALL = [...tours({ rows: 5 })];
const NUMBERS = new Map(ALL.map((tour, i) => [tour.cells.join(), `${i + 1}`]));
const numberOf = (tour) => NUMBERS.get(tour.cells.join());
const enumOf = (transform) => transform.toUpperCase().replaceAll("-", "_");
const TILES = ALL.map((tour) => ({
  number: numberOf(tour),
  start: { name: formatSquare(tour.path[0], 5) },
  end: { name: formatSquare(tour.path[24], 5) },
  symmetries: symmetriesOf(tour).map(enumOf),
  shape: { number: numberOf(shapeOf(tour)) },
}));

function connect() {
  const sent = { requests: 0 };
  const counting = (...args) => {
    sent.requests++;
    return fetch(...args);
  };
  const fields = { tours: relayStylePagination(["puzzle", "upTo", "from"]) };
  const cache = new InMemoryCache({ typePolicies: { Query: { fields } } });
  const link = new HttpLink({ uri: server.url, fetch: counting });
  return { sent, client: new ApolloClient({ link, cache }) };
}

const GALLERY = gql`
  query ($puzzle: PuzzleInput, $upTo: Equivalence, $from: BigInt, $first: Int, $after: String, $last: Int, $before: String) {
    tours(puzzle: $puzzle, upTo: $upTo, from: $from, first: $first, after: $after, last: $last, before: $before) {
      totalCount
      edges { cursor node {
        id number(puzzle: { rows: 5 }) start { name } end { name } symmetries
        shape { id number(puzzle: { rows: 5 }) }
      } }
      pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
    }
  }`;

/** A whole view, as the cache holds it once every page, either way, is merged in. */
async function view(client, variables) {
  const query = { query: GALLERY, variables: { ...variables, first: 100 } };
  const watched = client.watchQuery(query);
  const subscription = watched.subscribe(() => {});
  await client.query(query);
  for (;;) {
    const { totalCount, edges, pageInfo } = client.readQuery(query).tours;
    if (pageInfo.hasNextPage) await watched.fetchMore({ variables: { after: pageInfo.endCursor } });
    else if (pageInfo.hasPreviousPage) {
      await watched.fetchMore({
        variables: { first: null, last: 100, before: pageInfo.startCursor },
      });
    } else {
      subscription.unsubscribe();
      expect(totalCount).toBe(`${edges.length}`);
      return edges.map(({ node }) => node);
    }
  }
}

test.for([
  ["every tour, from the middle outwards", { from: "833" }, () => true],
  ["shapes", { upTo: "SYMMETRY" }, ({ number, shape }) => number === shape.number],
  ["from c3", { puzzle: { rows: 5, start: "c3" } }, ({ start }) => start.name === "c3"],
  [
    "from a5 to e1",
    { puzzle: { rows: 5, start: "a5", end: "e1" } },
    ({ start, end }) => start.name === "a5" && end.name === "e1",
  ],
])("the gallery's view of %s", async ([, variables, isShown]) => {
  expect(await view(connect().client, variables)).toMatchObject(TILES.filter(isShown));
});

test("a tour's page and its tile share one entry of the cache, and neither evicts the other", async () => {
  const { client, sent } = connect();
  const TILE = gql`{ tour(number: 833) { id number start { name } } }`;
  const PAGE = gql`{ tour(number: 833) {
    id text svg(coordinates: true) path { name } relatives { transform reversed tour { id number } }
  } }`;
  const tile = (await client.query({ query: TILE })).data;
  const { tour: page } = (await client.query({ query: PAGE })).data;
  const tour = ALL[832];
  expect(page).toMatchObject({
    text: formatTour(tour),
    svg: renderSvg(tour, { coordinates: true }),
    path: tour.path.map((square) => ({ name: formatSquare(square, 5) })),
    relatives: relativesOf(tour).map((relative) => ({
      transform: enumOf(relative.transform),
      reversed: relative.reversed,
      tour: { number: numberOf(relative.tour) },
    })),
  });
  expect(page.relatives[0].tour.id).toBe(page.id);

  // Under a start filter the same squares are tour 1, which must not overwrite 833.
  const FILTERED = gql`{ tour(puzzle: { rows: 5, start: "c3" }, number: 1) { id number text } }`;
  const filtered = (await client.query({ query: FILTERED })).data.tour;
  expect(filtered).toMatchObject({ number: "1", text: page.text });
  expect((await client.query({ query: TILE })).data).toEqual(tile);
  expect(sent.requests).toBe(3);
});
