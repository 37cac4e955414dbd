import {
  countTours,
  formatPuzzle,
  formatSquare,
  makePuzzle,
  renderSvg,
  tourAt,
} from "@knights-tour/core";
import { expect, test } from "vitest";
import { serverForFile } from "./server.js";

const server = serverForFile();

const NEXT = `query ($puzzle: PuzzleInput) { nextSteps(puzzle: $puzzle) {
  square { name } count finish { status tour { path { name } } }
} }`;

test("a game makes a puzzle and plays it to its only tour, through the API alone", async () => {
  const { makePuzzle: made } = await server.data(`{ makePuzzle(seed: 7, difficulty: EASY) {
    puzzle { rows text clues { step square { name } } } tour { number path { name } }
  } }`);
  const own = makePuzzle({ rows: 5 }, { seed: 7, difficulty: "easy" });
  expect([made.puzzle.text, made.tour.number]).toEqual([formatPuzzle(own.puzzle), "1"]);
  const clues = made.puzzle.clues.map(({ step, square }) => ({ step, square: square.name }));
  const prefix = [];
  for (;;) {
    const { nextSteps } = await server.data(NEXT, { puzzle: { rows: 5, clues, prefix } });
    if (nextSteps.length === 0) break;
    const live = nextSteps.filter(({ finish }) => finish.status === "FOUND");
    expect(live).toMatchObject([{ count: "1", finish: { tour: { path: made.tour.path } } }]);
    expect(nextSteps.filter(({ count }) => count !== "0")).toEqual(live);
    prefix.push(live[0].square.name);
  }
  expect(prefix).toEqual(own.tour.path.map((square) => formatSquare(square, 5)));
});

test("a made puzzle's text goes back in, but not beside another field", async () => {
  const { makePuzzle: made } = await server.data(
    "{ makePuzzle(seed: 7, difficulty: EASY) { puzzle { text } } }",
  );
  const query = `query ($puzzle: PuzzleInput!) {
    count(puzzle: $puzzle) nextHint(puzzle: $puzzle) { step } puzzle(puzzle: $puzzle) { text }
  }`;
  expect(await server.data(query, { puzzle: made.puzzle })).toEqual({
    count: "1",
    nextHint: { step: expect.any(Number) },
    puzzle: made.puzzle,
  });
  for (const [puzzle, words] of [
    [{ ...made.puzzle, kind: "OPEN" }, "write `kind` into it"],
    [{ cols: 5 }, "needs `rows`"],
    [{ text: "5x5 --limit 3" }, "unknown or repeated flag"],
  ]) {
    expect((await server.ask(query, { puzzle })).errors[0].message).toContain(words);
  }
});

test("the fiveleaper is both of its leapers", async () => {
  const query = '{ puzzle(puzzle: { rows: 8, leaper: "fiveleaper" }) { leapers } }';
  expect(await server.data(query)).toEqual({ puzzle: { leapers: ["0,5", "antelope"] } });
});

test("the next steps' counts are those of the longer prefix, and only if selected", async () => {
  const { nextSteps } = await server.data(NEXT, { puzzle: { rows: 5, start: "a5" } });
  expect(nextSteps.map(({ square, count }) => [square.name, count])).toEqual(
    ["b3", "c4"].map((name) => [name, `${countTours({ rows: 5, prefix: ["a5", name] })}`]),
  );
  const large = await server.data(
    '{ nextSteps(puzzle: { rows: 99, start: "a1" }) { square { name } } }',
  );
  expect(large.nextSteps).toHaveLength(2);
});

test("a puzzle with no tour makes none, and one with no seed is not cached", async () => {
  expect(await server.data("{ makePuzzle(puzzle: { rows: 4 }) { tour { id } } }")).toEqual({
    makePuzzle: null,
  });
  const reply = await server.get("{ makePuzzle { tour { id } } }");
  expect(reply.headers.get("Cache-Control")).toBe("no-store");
});

test("a puzzle that takes longer than a slice is still the seed's own", async () => {
  const data = await server.data(
    "{ makePuzzle(puzzle: { rows: 8 }, seed: 1, difficulty: HARD) { puzzle { text } } }",
  );
  const { puzzle } = makePuzzle({ rows: 8 }, { seed: 1, difficulty: "hard" });
  expect(data.makePuzzle.puzzle.text).toBe(formatPuzzle(puzzle));
});

test("pictures take the library's options", async () => {
  const args = `numbers: false, coordinates: true, ink: BLACK, title: "<b>", marks: [{ square: "c3", kind: GOOD, text: "&" }]`;
  const marks = [{ square: "c3", kind: "good", text: "&" }];
  const options = { numbers: false, coordinates: true, ink: "black", title: "<b>", marks };
  const data = await server.data(`{
    tour(number: 2) { svg(${args}) }
    puzzle(puzzle: { rows: 5, prefix: ["a5"], end: "0,4" }) {
      end { name } start { name } svg(${args}, filled: [{ step: 3, square: "a1" }])
    }
  }`);
  const filled = [{ step: 3, square: "a1" }];
  const svg = renderSvg({ rows: 5, prefix: ["a5"], end: "e5" }, { ...options, filled });
  expect(data).toEqual({
    tour: { svg: renderSvg(tourAt({ rows: 5 }, 2), options) },
    puzzle: { end: { name: "e5" }, start: null, svg },
  });
  expect(
    await server.error('{ tour(number: 2) { svg(marks: [{ square: "f1" }]) } }'),
  ).toMatchObject({
    code: "BAD_USER_INPUT",
    message: expect.stringContaining("off the 5x5 board"),
  });
});

test("reasons and faults have their details", async () => {
  const DETAILS = "details { squares { name } steps numbers { name value } }";
  const { findTour, checkTour } = await server.data(`{
    findTour(puzzle: { rows: 8, start: "a1", end: "h8" }) { reason { ${DETAILS} } }
    checkTour(text: "a1 b3 a1", puzzle: { rows: 5 }) { verdicts { problem { ${DETAILS} } } }
  }`);
  expect(findTour.reason.details).toMatchObject({
    squares: [{ name: "a1" }, { name: "h8" }],
    steps: [1, 64],
  });
  expect(checkTour.verdicts[0].problem.details).toMatchObject({
    steps: [3, 1],
    numbers: [{ name: "unvisited", value: 23 }],
  });
});

test("hints fill in an easy puzzle, each with its reason", async () => {
  const { puzzle, tour } = makePuzzle({ rows: 5 }, { seed: 7, difficulty: "easy" });
  const clues = puzzle.clues.map(({ step, square }) => ({ step, square: `${square}` }));
  const query = `query ($puzzle: PuzzleInput!) {
    nextHint(puzzle: $puzzle) { step square { name } code details { steps } }
  }`;
  const hint = async () => (await server.data(query, { puzzle: { rows: 5, clues } })).nextHint;
  while (clues.length < 25) {
    const { step, square, code, details } = await hint();
    expect([square.name, code]).toEqual([formatSquare(tour.path[step - 1], 5), "ONLY_SQUARE"]);
    expect(clues.map((clue) => clue.step)).toEqual(expect.arrayContaining(details.steps));
    clues.push({ step, square: square.name });
  }
  expect(await hint()).toBeNull();
});

test("a puzzle is rated, and a hint names a wrong step with its reason", async () => {
  const { puzzle, tour } = makePuzzle({ rows: 5 }, { seed: 7, difficulty: "medium" });
  const name = (square) => formatSquare(square, 5);
  const clues = puzzle.clues.map(({ step, square }) => ({ step, square: name(square) }));
  const [first, second] = [...tour.path.keys()].filter((i) => !clues.some((c) => c.step === i + 1));
  const filled = [{ step: first + 1, square: name(tour.path[second]) }];
  const data = await server.data(
    `query ($puzzle: PuzzleInput!, $filled: [ClueInput!]) {
      ratePuzzle(puzzle: $puzzle) { difficulty tour { path { name } } }
      several: ratePuzzle(puzzle: { rows: 5 }) { difficulty }
      nextHint(puzzle: $puzzle, filled: $filled) { step message forced { step } }
    }`,
    { puzzle: { rows: 5, clues }, filled },
  );
  expect(data).toMatchObject({
    ratePuzzle: { difficulty: "MEDIUM", tour: { path: tour.path.map((s) => ({ name: name(s) })) } },
    several: null,
    nextHint: { step: first + 1, message: expect.stringContaining("cannot be on") },
  });
});
