import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { examplesOf, manualPage, PAGES } from "../../../packages/core/test/manual/pages.js";
import { EXAMPLES } from "../src/http/examples.js";
import { LIMITS } from "../src/limits.js";
import { readSettings, VARIABLES } from "../src/settings.js";
import { API, serverForFile } from "./server.js";

const server = serverForFile();
const examples = PAGES.flatMap((page) => examplesOf(page, "graphql"));

test("the manual has examples to run", () => {
  expect(examples.length).toBeGreaterThan(5);
});

test.for(examples)("$name", async ({ code, output }) => {
  if (output) expect(await server.ask(code)).toEqual(JSON.parse(output));
  else await server.data(code);
});

test("the manual's client prints what it says", async () => {
  const [, code, output] = /```js\n(.*?)```\s+```text output\n(.*?)```/s.exec(
    manualPage("graphql"),
  );
  const program = code.replace("http://localhost:4000/graphql", server.url);
  const args = ["--input-type=module", "--eval", program];
  expect((await promisify(execFile)(process.execPath, args, { cwd: API })).stdout).toBe(output);
});

// The example of a count job is run by the tests of jobs.
test.for(EXAMPLES.filter((text) => !text.includes("mutation")))(
  "GraphiQL's example %#",
  async (query) => {
    expect(Object.values(await server.data(query))).not.toContain(null);
  },
);

/** The second cell of each row of the page's tables, by the name in its first. */
const documented = Object.fromEntries(
  [
    ...`${manualPage("deploying")}${manualPage("count-jobs")}`.matchAll(
      /^\| `(\w+)` +\| (.*?) +\|/gm,
    ),
  ].map(([, name, value]) => [name, value.replaceAll(/[`,]/g, "")]),
);

test.for(Object.entries(LIMITS))("the manual gives %s as %i", ([name, value]) => {
  expect(documented[name]).toBe(`${value}`);
});

test.for(Object.keys(VARIABLES.shape))("the manual gives the default of %s", (name) => {
  const varies = ["WORKERS", "RATE_LIMIT", "CORS_ORIGINS", "JOB_THREADS", "JOB_MEMORY_MB"].includes(
    name,
  );
  const value = `${readSettings({})[name] ?? ""}` || "None";
  expect(documented[name]).toEqual(varies ? expect.any(String) : value);
});
