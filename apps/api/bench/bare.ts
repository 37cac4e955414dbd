// The baseline: a Yoga server with its defaults, whose one field returns a constant.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tourAt } from "@knights-tour/core";
import { createSchema, createYoga } from "graphql-yoga";

const path = tourAt({ rows: 5 }, 1)?.path.map(([row, col]) => ({ row, col }));
const tour = { number: "1", closed: false, path };

const schema = createSchema({
  typeDefs: `
    scalar BigInt
    type Square { row: Int! col: Int! }
    type Tour { number: BigInt closed: Boolean! path: [Square!]! }
    type Query { tour(number: BigInt!): Tour }
  `,
  resolvers: { Query: { tour: () => tour } },
});

const server = createServer(createYoga({ schema })).listen(0, "127.0.0.1", () => {
  const { port } = server.address() as AddressInfo;
  console.log(JSON.stringify({ url: `http://127.0.0.1:${port}/graphql` }));
});
