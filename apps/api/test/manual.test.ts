import { expect, test } from "vitest";
import { examplesOf, manualPage, PAGES } from "../../../packages/core/test/manual/pages.js";
import { EXAMPLES } from "../src/http/examples.js";
import { LIMITS } from "../src/limits.js";
import { readSettings, VARIABLES } from "../src/settings.js";
import { serverForFile } from "./server.js";

// The default limits: an empty value undoes the tests' usual setting.
const server = serverForFile({ WORKERS: "" });
const examples = PAGES.flatMap((page) => examplesOf(page, "graphql"));

test("the manual has examples to run", () => {
  expect(examples.length).toBeGreaterThan(5);
});

test.for(examples)("$name", async ({ code, output }) => {
  const data = await server.data(code);
  if (output) expect({ data }).toEqual(JSON.parse(output));
});

test("the manual's refusal is the real one", async () => {
  const [, query, extensions] = /```graphql skip\n(.*?)```.*?```json\n(.*?)```/s.exec(
    manualPage("graphql"),
  );
  // It is past both time and memory, and the core's estimate decides which is named.
  const { code, command } = JSON.parse(extensions);
  expect(await server.error(query)).toMatchObject({ code, command });
});

test.for(EXAMPLES)("GraphiQL's example %#", async (query) => {
  expect(Object.values(await server.data(query))).not.toContain(null);
});

/** The second cell of each row of the page's tables, by the name in its first. */
const documented = Object.fromEntries(
  [...manualPage("deploying").matchAll(/^\| `(\w+)` +\| (.*?) +\|/gm)].map(([, name, value]) => [
    name,
    value.replaceAll(/[`,]/g, ""),
  ]),
);

test.for(Object.entries(LIMITS))("the manual gives %s as %i", ([name, value]) => {
  expect(documented[name]).toBe(`${value}`);
});

test.for(Object.keys(VARIABLES.shape))("the manual gives the default of %s", (name) => {
  const varies = ["WORKERS", "RATE_LIMIT"].includes(name);
  const value = `${readSettings({})[name]}` || "None";
  expect(documented[name]).toEqual(varies ? expect.any(String) : value);
});
