import { readFileSync } from "node:fs";
import { formatTour, renderSvg, tourAt } from "@knights-tour/core";
import { describe, expect, test } from "vitest";
import { validate } from "../../../packages/core/test/validate.js";
import { serverForFile } from "./server.js";

const server = serverForFile();
const CLASSIC = readFileSync(
  new URL("../../../packages/core/test/fixtures/classic-5x5.txt", import.meta.url),
  "utf8",
);

describe("counts", () => {
  // OEIS A165134 (1,728), A001230 (9,862) and the classic printout (304).
  test("match the published ones, in each convention", async () => {
    const data = await server.data(`{
      all: count
      classic: count(puzzle: { rows: 5, start: "a5" })
      byPair: count(puzzle: { rows: 5, start: "0,0" })
      reversal: count(upTo: REVERSAL)
      shapes: count(upTo: SYMMETRY)
      cycles: count(puzzle: { rows: 6, kind: CLOSED }, upTo: REVERSAL)
      none: count(puzzle: { rows: 4 })
    }`);
    expect(Object.values(data)).toEqual(["1728", "304", "304", "864", "112", "9862", "0"]);
  });

  test("of a series run over squares, or over rows with a square where it was given", async () => {
    const data = await server.data(`{
      squares: countSeries(puzzle: { rows: 4 }, to: 5, grow: BOTH) { rows cols count }
      rows: countSeries(puzzle: { rows: 3, cols: 4, start: "1,0" }, to: 5, grow: ROWS) { count }
      last: count(puzzle: { rows: 5, cols: 4, start: "1,0" })
    }`);
    expect(data.squares).toEqual([
      { rows: 4, cols: 4, count: "0" },
      { rows: 5, cols: 5, count: "1728" },
    ]);
    expect(data.rows[2].count).toBe(data.last);
  });

  test("of a series run from the puzzle's columns", async () => {
    const field = (args) => `{ countSeries(${args}) { cols count } }`;
    const closed = "puzzle: { rows: 3, cols: 10, kind: CLOSED }, to: 12, upTo: REVERSAL";
    // OEIS A070030
    expect((await server.data(field(closed))).countSeries).toEqual([
      { cols: 10, count: "16" },
      { cols: 11, count: "0" },
      { cols: 12, count: "176" },
    ]);
    expect(await server.error(field("puzzle: { rows: 5 }, to: 4"))).toMatchObject({
      message: expect.stringContaining("the smaller first"),
    });
    expect(await server.error(field("puzzle: { rows: 8 }, to: 12"))).toMatchObject({
      code: "TOO_EXPENSIVE",
      command: "knights-tour count 8x8..12",
    });
  });

  test("by start come in reading order and add up", async () => {
    const { countsByStart } = await server.data("{ countsByStart { square { name } count } }");
    expect(countsByStart.slice(0, 3)).toEqual([
      { square: { name: "a5" }, count: "304" },
      { square: { name: "b5" }, count: "0" },
      { square: { name: "c5" }, count: "56" },
    ]);
    expect(countsByStart.reduce((sum, { count }) => sum + Number(count), 0)).toBe(1728);
  });

  test("take null for any argument that is optional", async () => {
    const nulls = "cols: null, holes: null, leaper: null, kind: null, start: null, clues: null";
    const data = await server.data(
      `{ a: count(puzzle: null, upTo: null) b: count(puzzle: { rows: 5, ${nulls} }) }`,
    );
    expect(data).toEqual({ a: "1728", b: "1728" });
  });
});

describe("a tour", () => {
  test("has one id however it is reached, and a number in any puzzle", async () => {
    const { tour, tours, checkTour } = await server.data(`{
      tour(puzzle: { rows: 5, start: "c3" }, number: 1) {
        id number all: number(puzzle: { rows: 5 }) other: number(puzzle: { rows: 6 })
        shape { number all: number(puzzle: { rows: 5 }) }
      }
      tours(puzzle: { rows: 5, prefix: ["2,2"] }, first: 2) { nodes { id } }
      checkTour(text: "${formatTour(tourAt({ rows: 5 }, 833), "algebraic")}", puzzle: { rows: 5, start: "c3" }) {
        verdicts { tour { id } }
      }
    }`);
    expect(tour).toMatchObject({ number: "1", all: "833", other: null, shape: { number: null } });
    expect([tours.nodes[0].id, checkTour.verdicts[0].tour.id]).toEqual([tour.id, tour.id]);
    expect(tours.nodes[1].id).not.toBe(tour.id);
  });

  test("of a closed puzzle has the shape that a list up to symmetry keeps", async () => {
    const puzzle = "puzzle: { rows: 3, cols: 10, kind: CLOSED }";
    const { all, shapes } = await server.data(`{
      all: tours(${puzzle}, first: 32) { nodes { shape { id } } }
      shapes: tours(${puzzle}, upTo: SYMMETRY) { totalCount nodes { id } }
    }`);
    const ids = new Set(all.nodes.map(({ shape }) => shape.id));
    expect([`${ids.size}`, [...ids]]).toEqual([
      shapes.totalCount,
      shapes.nodes.map(({ id }) => id),
    ]);
  });

  test("is written and drawn as the library does it", async () => {
    const tour = tourAt({ rows: 5 }, 304);
    const data = await server.data(`{ tour(number: 304) {
      number svg text classic: text(format: CLASSIC) json: text(format: JSON) start { name } end { row col }
    } }`);
    expect(CLASSIC).toContain(data.tour.classic);
    expect(data.tour).toEqual({
      number: "304",
      svg: renderSvg(tour),
      text: formatTour(tour),
      classic: expect.stringMatching(/^解 304\n/),
      json: formatTour(tour, "json", { number: 304 }),
      start: { name: "a5" },
      end: { row: tour.path[24][0], col: tour.path[24][1] },
    });
  });

  test("shows its holes and its leaper", async () => {
    const { tour } = await server.data(`{
      tour(puzzle: { rows: 2, holes: ["b1"], leaper: "1,0" }, number: "1") { grid holes { name } leaper closed }
    }`);
    // The wazir's two tours of an L start at its ends, of which b2 comes first in reading order.
    expect(tour).toEqual({
      grid: [
        [2, 1],
        [3, null],
      ],
      holes: [{ name: "b1" }],
      leaper: "wazir",
      closed: false,
    });
  });

  test("is null past the last, however large the number", async () => {
    const data = await server.data(
      "{ a: tour(number: 1729) { rows } b: tour(number: 123456789012345678901234567890) { rows } }",
    );
    expect(data).toEqual({ a: null, b: null });
  });

  test("drawn at random is repeated only for a seed, and knows its number", async () => {
    const draw = async (args) =>
      (await server.data(`{ randomTour${args} { number text } }`)).randomTour;
    const seeded = await draw("(seed: 7)");
    expect(seeded.text).toBe(formatTour(tourAt({ rows: 5 }, BigInt(seeded.number))));
    expect(await draw("(seed: 7)")).toEqual(seeded);
    const numbers = new Set();
    for (let i = 0; i < 6; i++) numbers.add((await draw("")).number);
    expect(numbers.size).toBeGreaterThan(1);
    expect(await draw("(puzzle: { rows: 4 })")).toBeNull();
  });
});

describe("findTour", () => {
  // A packed square takes one, two and three bytes on these boards.
  test.for([
    [16, 16],
    [17, 16],
    [250, 264],
  ])("gives a right tour of %i×%i", async ([rows, cols]) => {
    const { findTour } = await server.data(`{
      findTour(puzzle: { rows: ${rows}, cols: ${cols}, kind: CLOSED }) { status reason { code } tour { closed path { name } } }
    }`);
    expect(findTour).toMatchObject({ status: "FOUND", reason: null, tour: { closed: true } });
    validate({ path: findTour.tour.path.map(({ name }) => name) }, { rows, cols, kind: "closed" });
  });

  test("gives a reason where there is none", async () => {
    const { findTour } = await server.data(
      '{ findTour(puzzle: { rows: 8, start: "a1", end: "h8" }) { status tour { rows } reason { code } } }',
    );
    expect(findTour).toEqual({
      status: "IMPOSSIBLE",
      tour: null,
      reason: { code: "WRONG_COLOUR" },
    });
  });
});

describe("checkTour", () => {
  test("reads a text as it is told, and says how", async () => {
    const { checkTour } = await server.data(`{
      checkTour(text: "0 17 34", as: CELLS, puzzle: { rows: 8 }) { verdicts { readAs notes problem { code } } }
    }`);
    expect(checkTour.verdicts).toEqual([
      {
        readAs: "CELLS",
        notes: [expect.stringContaining("cells")],
        problem: { code: "UNFINISHED" },
      },
    ]);
  });

  const check = async (text, fields, puzzle) => {
    const query = `query ($text: String!, $puzzle: PuzzleInput) { checkTour(text: $text, puzzle: $puzzle) { ${fields} } }`;
    return (await server.data(query, { text, puzzle })).checkTour;
  };

  test("passes the classic printout, and numbers its tours", async () => {
    const fields = "valid total missing repeats { index } verdicts { tour { number } }";
    expect(await check(CLASSIC, fields, { rows: 5, start: "a5" })).toEqual({
      valid: true,
      total: "304",
      missing: "0",
      repeats: [],
      verdicts: Array.from({ length: 304 }, (_, i) => ({ tour: { number: `${i + 1}` } })),
    });
  });

  test("takes the board from the text, and finds repeats", async () => {
    const text = [9, 700, 9].map((number) => formatTour(tourAt({ rows: 5 }, number))).join("\n\n");
    expect(await check(text, "missing repeats { index sameAs } verdicts { line }")).toEqual({
      missing: "1726",
      repeats: [{ index: 2, sameAs: 0 }],
      verdicts: [{ line: 1 }, { line: 7 }, { line: 13 }],
    });
  });

  test("shows the first missing tour, and how all of them begin", async () => {
    const text = CLASSIC.split("\n\n").slice(0, 152).join("\n\n");
    const fields = "missing firstMissing { number } missingPrefix { name }";
    expect(await check(text, fields, { rows: 5, start: "a5" })).toEqual({
      missing: "152",
      firstMissing: { number: "153" },
      missingPrefix: [{ name: "a5" }, { name: "c4" }],
    });
  });

  test("infers holes, and follows successors, only on request", async () => {
    const ring = 'text: "1 4 7; 6 . 2; 3 8 5"';
    const { data, errors } = await server.ask(`{
      unasked: checkTour(${ring}) { valid }
      holes: checkTour(${ring}, inferHoles: true) { valid }
      next: checkTour(text: "6 9 8 3 0 7 2 1 4", as: SUCCESSORS, puzzle: { rows: 3, holes: ["b2"] }) { valid }
    }`);
    expect(errors[0].message).toMatch(/stops after 8 of 9.*inferHoles: true/);
    expect(data).toEqual({ unasked: null, holes: { valid: true }, next: { valid: true } });
  });

  test("names the first fault", async () => {
    const fields =
      "valid verdicts { tour { rows } drawing problem { code step line column square { name } } }";
    const problem = { code: "ILLEGAL_MOVE", step: 3, line: 1, column: 7, square: { name: "c3" } };
    expect(await check("a1 b3 c3", fields, { rows: 5 })).toEqual({
      valid: false,
      verdicts: [{ tour: null, drawing: expect.stringContaining("["), problem }],
    });
  });

  test("finishes an unfinished tour, within its puzzle", async () => {
    const fields = "verdicts { finish { status tour { text(format: ALGEBRAIC) } } }";
    const finish = async (text, puzzle) => (await check(text, fields, puzzle)).verdicts[0].finish;
    expect((await finish("a1 b3 c5", { rows: 6, end: "a2" })).tour.text).toMatch(
      /^a1 b3 c5 .* a2$/,
    );
    expect(await finish("a2 b4", { rows: 5 })).toEqual({ status: "IMPOSSIBLE", tour: null });
    // It has used up the square on which it must end, so it is wrong and not just unfinished.
    expect(await finish("a1 b3 c5", { rows: 6, end: "b3" })).toBeNull();
    expect((await finish("a1 b3 c5 e6 f4")).status).toBe("FOUND");
  });

  test("names a tour's symmetries", async () => {
    const ring = { rows: 3, holes: ["b2"] };
    const { verdicts } = await check("a1 c2 a3 b1 c3 a2 c1 b3", "verdicts { symmetries }", ring);
    expect(verdicts[0].symmetries).toHaveLength(7);
    expect(verdicts[0].symmetries).toContain("MIRROR_LEFT_RIGHT");
  });
});

describe("bad input is refused with its cause", () => {
  test.for([
    ["count(puzzle: { rows: 0 })", "0 rows"],
    ['count(puzzle: { rows: 5, start: "h8" })', "off the 5x5 board"],
    ['count(puzzle: { rows: 5, start: "top" })', "not a square"],
    ["count(puzzle: { rows: 5, start: 3 })", "give a string"],
    ['count(puzzle: { rows: 5, leaper: "queen" })', "not a leaper"],
    ['count(puzzle: { rows: 5, start: "a1", end: "a1" })', "give kind: CLOSED"],
    ['count(puzzle: { rows: 5, start: "a1" }, upTo: REVERSAL)', /start|clue/],
    ["tour(number: 0) { rows }", "from 1"],
    ["tour(number: 1.5) { rows }", "BigInt"],
    ['tour(number: "1e3") { rows }', "BigInt"],
    ["findTour(seed: -1) { status }", "0 or more"],
    ["tours(first: -1) { totalCount }", "0 to 100"],
    ['checkTour(text: "hello") { valid }', "tour"],
    ['checkTour(text: "a1", firstStep: 2) { valid }', "0 or 1"],
  ])("%s", async ([field, cause]) => {
    const { code, message } = await server.error(`{ ${field} }`);
    expect(code).toBe("BAD_USER_INPUT");
    expect(message).toMatch(cause);
  });

  test.for([
    ["query ($n: BigInt!) { tour(number: $n) { rows } }", { n: 2 ** 53 }],
    ["query ($n: BigInt!) { tour(number: $n) { rows } }", {}],
    ["query ($p: PuzzleInput) { count(puzzle: $p) }", { p: { rows: "five" } }],
  ])("in a variable: %s %j", async ([query, variables]) => {
    expect(await server.error(query, variables)).toMatchObject({ code: "BAD_USER_INPUT" });
  });
});
