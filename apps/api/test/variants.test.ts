import { formatTour, tours } from "@knights-tour/core";
import { expect, test } from "vitest";
import { serverForFile } from "./server.js";

const server = serverForFile();

const PAGE = `query ($puzzle: PuzzleInput, $after: String) {
  tours(puzzle: $puzzle, first: 2, after: $after) {
    nodes { id leaper leapers wrap text(format: JSON) }
    pageInfo { endCursor }
  }
}`;
const torus = { rows: 3, cols: 4, leapers: ["king"], wrap: "TORUS" };

test("a cursor and an id belong to their piece and edges, however those are written", async () => {
  const page = async (puzzle, after) => (await server.data(PAGE, { puzzle, after })).tours;
  const first = await page(torus);
  const after = first.pageInfo.endCursor;
  const second = await page({ ...torus, leapers: ["1,1", "wazir"] }, after);
  const [, , third] = tours({ ...torus, wrap: "torus" });
  expect(second.nodes[0]).toMatchObject({
    leaper: "wazir",
    leapers: ["wazir", "1,1"],
    wrap: "TORUS",
    text: formatTour(third, "json", { number: 3 }),
  });

  const cylinder = { ...torus, wrap: "CYLINDER" };
  expect((await page(cylinder)).nodes[0].id).not.toBe(first.nodes[0].id);
  await expect(page(cylinder, after)).rejects.toThrow();
});

test("counts, checks and makes puzzles on them", async () => {
  const [tour] = tours({ ...torus, wrap: "torus" });
  const query = `query ($puzzle: PuzzleInput!, $text: String!) {
    count(puzzle: { rows: 4, wrap: TORUS, kind: CLOSED })
    checkTour(text: $text) { valid verdicts { tour { wrap number } } }
    makePuzzle(puzzle: $puzzle, seed: 1) { puzzle { leaper leapers wrap } }
  }`;
  expect(await server.data(query, { puzzle: torus, text: formatTour(tour, "json") })).toEqual({
    count: "2688",
    checkTour: { valid: true, verdicts: [{ tour: { wrap: "TORUS", number: "1" } }] },
    makePuzzle: { puzzle: { leaper: "wazir", leapers: ["wazir", "1,1"], wrap: "TORUS" } },
  });
});

test("a puzzle's symmetry holds for every question", async () => {
  const puzzle = { rows: 6, kind: "CLOSED", symmetry: "TURN_90" };
  const query = `query ($puzzle: PuzzleInput!) {
    count(puzzle: $puzzle, upTo: SYMMETRY)
    tours(puzzle: $puzzle, first: 1) { nodes { symmetries } }
    puzzle(puzzle: $puzzle) { symmetry text }
    findTour(puzzle: { rows: 8, symmetry: TURN_90 }) { status reason { code } }
  }`;
  expect(await server.data(query, { puzzle })).toEqual({
    // Jelliss, Knight's Tour Notes 6b.
    count: "5",
    tours: { nodes: [{ symmetries: ["TURN_90", "TURN_180", "TURN_270"] }] },
    puzzle: { symmetry: "TURN_90", text: "6x6 --closed --symmetry turn-90" },
    findTour: { status: "IMPOSSIBLE", reason: { code: "WRONG_SYMMETRY" } },
  });
});

test("magic is a field of a puzzle, and of its text", async () => {
  const data = await server.data(`{
    count(puzzle: { rows: 4, cols: 6, magic: ROWS })
    puzzle(puzzle: { text: "4x7 --magic columns" }) { magic }
    tours(puzzle: { rows: 4, cols: 6, magic: ROWS }, last: 1) { nodes { number } }
  }`);
  // From OEIS A309273, A329370 and A328872, as directed tours.
  expect(data).toEqual({
    count: "64",
    puzzle: { magic: "COLUMNS" },
    tours: { nodes: [{ number: "64" }] },
  });
});
