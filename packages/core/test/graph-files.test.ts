import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TourError } from "../src/index.js";
import { boxGraph, findTour, parseGraph } from "../src/surfaces/graph/index.js";
import { scratchFolder } from "./checkout.js";
import { refusal } from "./refusal.js";
import { run } from "./run.js";

const TRIANGLE = [
  [1, 2],
  [2, 3],
  [3, 1],
];
const HCP = "NAME : t\nTYPE : HCP\nDIMENSION : 3\nEDGE_DATA_FORMAT : ";
const SAMPLES = [
  "1 2\n2 3\n3 1\n",
  "\uFEFF# by hand\r\n1 2 {}\r\n\r\n2 3 {'weight': 2, 'x': 'a b'}\r\n3 1 {} ",
  "1\t2\t0.5\n2\t3\t1e3\n3\t1\t-2",
  "source,target,label\n1,2,x\n2,3,\n3,1,z\n,,\n",
  'My graph\n"Id";"From";"To"\n7;1;2\n8;2;3\n9;3;1',
  ",source,target\n0,1,2\n1,2,3\n2,3,1",
  "\tcity1\tcity2\n0\t1\t2\n1\t2\t3\n2\t3\t1",
  "```text\n1 2\n2 3\n3 1\n```",
  "left right\n1 2\n2 3\n3 1",
  "3 3\n1 2\n2 3\n3 1",
  "c made up\np edge 3 3\ne 1 2\ne 2 3\ne 3 1",
  "p 3 3\nc the word is missing\ne 1 2\ne 2 3\ne 3 1",
  `${HCP}EDGE_LIST\nEDGE_DATA_SECTION\n 1 2\n 2 3\n 3 1\n-1\nEOF`,
  `${HCP}ADJ_LIST\nEDGE_DATA_SECTION\n1 2 -1\n2 3 -1\n3 1 -1\n-1\nEOF`,
  '{ "edges": [[1, 2], [2, 3], [3, 1]] }',
  "[[1, 2], [2, 3], [3, 1]]",
  ...["edges", "links"].map((key) =>
    JSON.stringify({
      directed: false,
      nodes: [1, 2, 3].map((id) => ({ id })),
      [key]: TRIANGLE.map(([source, target]) => ({ source, target })),
    }),
  ),
];

test.each(SAMPLES)("%j is a triangle", (text) => {
  expect(parseGraph(text).edges).toEqual(TRIANGLE);
});

test.each([
  ['New York,"Paris, Texas"', [["New York", "Paris, Texas"]]],
  ["(0, 0) (0, 1) {}", [["(0, 0)", "(0, 1)"]]],
  [
    "v1 v2\nv3 v4",
    [
      ["v1", "v2"],
      ["v3", "v4"],
    ],
  ],
  ["0,0,0 0,1,2", [["0,0,0", "0,1,2"]]],
  [
    "u v\nv w",
    [
      ["u", "v"],
      ["v", "w"],
    ],
  ],
  [
    "c d\np q\n01 1",
    [
      ["c", "d"],
      ["p", "q"],
      ["01", "1"],
    ],
  ],
  // The example of nauty's formats.txt.
  [
    ">>graph6<<DQc",
    [
      [0, 2],
      [1, 3],
      [0, 4],
      [3, 4],
    ],
  ],
])("%j keeps its names", (text, edges) => {
  expect(parseGraph(text).edges).toEqual(edges);
});

test.each([28, 60, 63])(
  "graph6 of %i vertices is read, though it may begin as JSON does",
  (size) => {
    const bits = (size * (size - 1)) / 2;
    const head = size < 63 ? String.fromCharCode(63 + size) : "~??~";
    expect(parseGraph(head + "~".repeat(Math.ceil(bits / 6))).edges).toHaveLength(bits);
  },
);

test.each([
  ["a b\nc\n", "line 2"],
  ["1 2 3\n2 3\n", "line 2"],
  ["1 2 3 4\n2 3 4 1\n", "line 1"],
  ["a b\nb -> c", "directed"],
  ["Source,Target,Type\na,b,Directed", "directed"],
  ["p sp 2 1\na 1 2 7", "directed"],
  ["&DI?AO?", "directed"],
  ["p edge 3 3\ne 1 2\ne 2 3", "promises 3 edges"],
  ["p edge 3 1\ne 1 4", "line 2"],
  ["TYPE : ATSP\nDIMENSION : 3", "line 1"],
  [`${HCP}EDGE_LIST\nEDGE_DATA_SECTION\n1 2`, "-1 or EOF"],
  ["3 2\n1 2\n2 3", "may be an edge"],
  ["DQc\nDQc", "one graph at a time"],
  ['{\n"edges": [[1, 2] [2, 3]]}', "line 2"],
  ["a->b\nb->c", "directed"],
  ['{ "directed": true, "nodes": [], "edges": [] }', "directed"],
  ["City,Neighbour\nBern,Basel\nBasel,Chur\nChur,Bern", "may be a header"],
  ["graph [\n  node [\n    id 0", "save the graph as an edge list"],
  ["%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2 1", "as an edge list"],
  ["# nothing", "no graph"],
])("%j is refused", (text, words) => {
  expect(() => parseGraph(text)).toThrow(refusal("BAD_TEXT", words));
});

test("a size past the limit is refused before anything is made", () => {
  expect(() => parseGraph("p edge 99999999999 0")).toThrow(refusal("PAST_LIMIT", "vertices"));
});

test("a damaged file gives a graph that can be asked about, or an error of ours", () => {
  const pieces = fc.constantFrom(...'0 9-\n\t,;"{}[]()#:~&ep'.split(""), "", "-1", "EOF");
  const edits = fc.array(fc.tuple(fc.nat(99), fc.nat(3), pieces), { minLength: 1, maxLength: 4 });
  const outcomes = { read: 0, refused: 0 };
  for (const [sample, changes] of fc.sample(
    fc.tuple(fc.constantFrom(...SAMPLES, "DQc"), edits),
    3000,
  )) {
    const edit = (text, [at, cut, piece]) =>
      text.slice(0, at % (text.length + 1)) + piece + text.slice((at % (text.length + 1)) + cut);
    const text = changes.reduce(edit, sample);
    let graph: unknown;
    try {
      graph = parseGraph(text);
    } catch (error) {
      expect(error, text).toBeInstanceOf(TourError);
    }
    if (graph) findTour(graph);
    outcomes[graph ? "read" : "refused"]++;
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(300);
});

describe("the command", () => {
  const file = join(scratchFolder(), "towns.csv");
  writeFileSync(file, "from,to\nAyr,New York\nNew York,Ely\nEly,Ayr\n");

  test("lists a graph's tours, and checks what it lists", async () => {
    const { stdout } = await run(["list", "--graph", file, "--closed"]);
    expect(stdout).toBe('Ayr "New York" Ely\nAyr Ely "New York"\n');
    const checked = await run(["check", "--graph", file], `${stdout}Ayr Ely Ayr\n`);
    expect(checked.status).toBe(1);
    expect(checked.stdout).toMatch(/^tour 1: Valid.*\ntour 2: Valid.*\ntour 3: Not a tour: step 3/);
  });

  test.each(["grid", "json"])(
    "finds the library's tour of a box, and reads its %s back",
    async (format) => {
      const { stdout } = await run(`find 2x3x4 --closed --format ${format}`);
      const { path } = findTour({ ...boxGraph([2, 3, 4]), kind: "closed" }).tour;
      const tour = {
        sides: [2, 3, 4],
        path: path.map((name) => JSON.parse(`[${name}]`)),
        closed: true,
      };
      const checked = await run("check --board 2x3x4 --format json", stdout);
      expect(JSON.parse(checked.stdout)).toEqual({ valid: true, tour });
    },
  );

  test("refuses a flag that is for boards", async () => {
    expect(await run("count 4x4x4 --holes a1")).toMatchObject({ status: 2, stdout: "" });
  });
});
