import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { formatPuzzle, formatTour, type Puzzle, tours } from "@knights-tour/core";
import { buildSchema, parse, validate } from "graphql";
import { describe, expect, test } from "vitest";
import { commandFor, type Question, queryFor } from "../src/playground/commands";
import { gameOf, goTo, newGame, nextCells, play, premise } from "../src/playground/game";
import { check, judge } from "../src/playground/jobs/check";
import { hints } from "../src/playground/jobs/hints";
import { count, find, list, random } from "../src/playground/jobs/questions";
import { COUNT_BYTES, MAX_SQUARES, SHARED_STEPS } from "../src/playground/limits";
import { hintMark } from "../src/playground/marks";
import { puzzleOf, resized, setupOf, tourOf, withRole } from "../src/playground/setup";
import { cellOf } from "../src/squares";
import { figure } from "../src/wording";

const five = setupOf({ rows: 5 });
const at = (square: string) => cellOf(five, square);
const words = (setup: typeof five) => formatPuzzle(puzzleOf(setup));
const [tour1] = tours({ rows: 5 });

describe("a setup", () => {
  test("gives a square one role at a time, and a second click takes it away", () => {
    const started = withRole(withRole(five, at("a5"), "start"), at("c3"), 13);
    expect(words(started)).toBe("5x5 --start a5 --clue 13=c3");
    expect(words(withRole(started, at("a5"), "hole"))).toBe('5x5 --holes "a5" --clue 13=c3');
    expect(words(withRole(started, at("b2"), 13))).toBe("5x5 --start a5 --clue 13=b2");
    expect(words(withRole(started, at("a5"), "start"))).toBe("5x5 --clue 13=c3");
  });

  test("keeps what fits when it is resized", () => {
    const clues = [{ step: 20, square: "c3" }];
    const full = setupOf({ rows: 5, holes: ["b4", "e1"], start: "a5", end: "e5", clues });
    expect(words(resized(full, 4, 4))).toBe('4x4 --holes "b3" --start a4');
  });

  test("refuses what is no puzzle, or too large to draw", () => {
    expect(() => withRole(setupOf({ rows: 1 }), 0, "hole")).toThrow(/every square/);
    expect(() => withRole(five, 0, 26)).toThrow(/no step 26/);
    expect(() => resized(five, 0, 5)).toThrow(/cannot have 0 rows/);
    expect(() => resized(five, 5, 2.5)).toThrow(/cannot have 2.5 columns/);
    expect(() => resized(five, 400, 400)).toThrow(/160,000 squares.*100,000/);
  });
});

describe("a game", () => {
  const game = gameOf({ rows: 5, start: "a5", prefix: ["a5", "b3", "c1"] });

  test("keeps moves that were taken back until another is played, and never gives up its start", () => {
    const back = goTo(game, 0);
    expect(back.at).toBe(1);
    expect(nextCells(back)).toEqual([at("b3"), at("c4")]);
    expect(play(back, at("b3"))).toMatchObject({ at: 2, line: game.line });
    expect(play(back, at("c4")).line).toEqual([at("a5"), at("c4")]);
  });

  test("asks about its moves, but not about those that the core added", () => {
    const finished = newGame(five, tour1.cells, 3);
    expect(premise(finished)).toEqual(game.line);
    expect(premise(goTo(finished, 10))).toHaveLength(10);
  });

  test("is judged by its puzzle when it is finished", () => {
    const [verdict] = judge(newGame(five, tour1.cells));
    expect(verdict).toMatchObject({ valid: true, closed: false, number: 1n, gallery: "/tours/1/" });
    const [refusal] = judge(newGame({ ...five, kind: "closed" }, tour1.cells));
    expect(refusal.valid).toBe(false);
  });
});

describe("hints", () => {
  const hintsFor = (puzzle: Puzzle) => {
    const game = gameOf(puzzle);
    return [
      ...new Map(hints({ setup: game.setup, steps: game.line, next: nextCells(game) })).values(),
    ];
  };

  test("count the tours through each square", () => {
    expect(hintsFor({ rows: 5, start: "a5" })).toEqual([152n, 152n]);
    expect(hintsFor({ rows: 5 }).slice(0, 3)).toEqual([304n, 0n, 56n]);
  });

  test("tell whether there is a tour on a board too large to count", () => {
    expect(hintsFor({ rows: 20, start: "a1" })).toEqual(["some", "some"]);
    expect(hintsFor({ rows: 21, start: "a2" })).toEqual([0n, 0n, 0n]);
  });

  test("fit on a square", () => {
    const texts = [9999n, 524_486n, 26_534_728_821_064n, 10n ** 40n].map((n) => hintMark(n).text);
    expect(texts).toEqual(["9999", "524K", "27T", "1E40"]);
  });
});

test("a wrong tour is shown up to its fault", () => {
  const text = formatTour(tour1, "algebraic").replace("c1 e2", "e2 c1");
  const [report] = check({ text, setup: setupOf({ rows: 8 }), held: false }, {});
  expect(report).toMatchObject({ tours: 1, wrong: 1 });
  const game = { setup: five, line: [at("a5"), at("b3")], fault: at("e2") };
  expect(report.shown[0].game).toMatchObject(game);
});

test("a tour that takes the end's square too early can still be played on", () => {
  const text = formatTour(tour1, "algebraic");
  const [{ shown }] = check({ text, setup: setupOf({ rows: 5, end: "c1" }), held: true }, {});
  expect(shown[0].finding.valid).toBe(false);
  expect(shown[0].game && nextCells(shown[0].game)).toBeInstanceOf(Array);
});

describe("the matching", () => {
  const bin = fileURLToPath(new URL("../../../packages/core/bin/knights-tour.js", import.meta.url));
  const setup = setupOf({ rows: 5, holes: ["a1"], end: "c2", clues: [{ step: 3, square: "c1" }] });
  const puzzle = puzzleOf(setup, [at("a5"), at("b3")]);
  const grid = (cells?: Uint32Array) => formatTour(tourOf(setup, cells ?? []));
  const run = (command: string, input?: string) => {
    const args = command.match(/"[^"]*"|\S+/g)?.map((word) => word.replaceAll('"', "")) ?? [];
    expect(args[0]).toBe("knights-tour");
    return execFileSync(process.execPath, [bin, ...args.slice(1)], {
      encoding: "utf8",
      input,
    }).trimEnd();
  };

  test("command gives the playground's answer", () => {
    const [found] = find({ puzzle, seed: 2 }, {});
    const [picked] = random({ puzzle, seed: 7 }, {});
    const listed = [...list({ puzzle, limit: 2 }, {})];
    expect(found).toHaveProperty("cells");
    expect(run(commandFor({ type: "find", seed: 2 }, puzzle))).toBe(
      grid("cells" in found ? found.cells : undefined),
    );
    expect(run(commandFor({ type: "random", seed: 7 }, puzzle))).toBe(grid(picked));
    expect(run(commandFor({ type: "list", limit: 2 }, puzzle))).toBe(listed.map(grid).join("\n\n"));
    expect([...count({ puzzle: { rows: 5 }, upTo: "symmetry" }, {})]).toEqual([112n]);
    expect(run(commandFor({ type: "count", upTo: "symmetry" }, { rows: 5 }))).toBe("112");
  });

  test("command checks a text against the puzzle", () => {
    const command = commandFor({ type: "check", text: "", held: true, firstStep: 1 }, puzzle);
    const [cells] = list({ puzzle, limit: 1 }, {});
    const printed = run(command.replace("tours.txt", "--format json"), grid(cells));
    expect(JSON.parse(printed)).toMatchObject({ valid: true, number: "1" });
  });

  const sdl = readFileSync(new URL("../../api/schema.graphql", import.meta.url), "utf8");
  test.each<Question>([
    { type: "find", seed: 2 },
    { type: "random", seed: 2 ** 31 - 1 },
    { type: "list", limit: 12 },
    { type: "count", upTo: "reversal" },
    { type: "check", text: 'a1 "b3"\n\\ }', held: true, firstStep: 0 },
  ])("query to $type fits the API's schema", (question) => {
    const query = queryFor(question, { ...puzzle, leaper: [2, 5], kind: "open", start: "a5" });
    expect(validate(buildSchema(sdl), parse(query))).toEqual([]);
    expect(query).toContain(
      '{ rows: 5, cols: 5, holes: ["a1"], leaper: "2,5", kind: OPEN, start: "a5", end: "c2", prefix: ["a5", "b3"], clues: [{ step: 3, square: "c1" }] }',
    );
  });
});

test("the manual states the playground's limits", () => {
  const page = readFileSync(new URL("../src/content/docs/docs/limits.md", import.meta.url), "utf8");
  expect(page).toContain(`up to ${figure(MAX_SQUARES)} squares`);
  expect(page).toContain(`a count ${COUNT_BYTES / 1e9} GB`);
  expect(page).toContain(`up to ${figure(SHARED_STEPS)} steps`);
});
