import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { API, serverForFile } from "./server.js";

// Four pictures are past this limit, and one grid is within it.
const server = serverForFile({ REPLY_MB: "0.01" });
const PICTURES = "a: svg b: svg c: svg d: svg";
const PUZZLE = 'puzzle: { rows: 5, holes: ["a5"], kind: OPEN, prefix: ["c3", "e4"] }';
const AFTER = '"1.1.AAsWEwgBDA8GAw4XEAUCCRIVCgcEDRgRFA.WNJCOQ-4G2K"';

test.for([
  `tour(${PUZZLE}, number: 2) { FIELDS }`,
  `randomTour(${PUZZLE}, seed: 5) { FIELDS }`,
  "findTour(puzzle: { rows: 9, cols: 8, kind: CLOSED }, seed: 4) { tour { FIELDS } }",
  `tours(first: 1, after: ${AFTER}) { nodes { FIELDS } }`,
  "tours(last: 1, upTo: SYMMETRY) { nodes { FIELDS } }",
  "tours(first: 1, from: 900) { nodes { FIELDS } }",
])("the command in a refusal gives the same tour as %s", async (field) => {
  const { command } = await server.error(`{ ${field.replace("FIELDS", PICTURES)} }`);
  const local = command.replace(/^knights-tour/, "node ../../packages/core/bin/knights-tour.js");
  const text = execSync(local, { cwd: API, encoding: "utf8", stdio: "pipe" }).trimEnd();
  const data = await server.data(`{ ${field.replace("FIELDS", "text")} }`);
  expect(JSON.stringify(data)).toContain(JSON.stringify({ text }));
});
