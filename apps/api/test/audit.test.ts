import { serverAudits } from "graphql-http";
import { expect, test } from "vitest";
import { serverForFile } from "./server.js";

const server = serverForFile();

test.for(serverAudits({ url: () => server.url }))("GraphQL over HTTP: $name", async ({ fn }) => {
  const { status, reason } = await fn();
  expect({ status, reason }).toEqual({ status: "ok" });
});
