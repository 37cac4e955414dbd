import { readFileSync } from "node:fs";
import {
  checkTours,
  countTours,
  findTour,
  formatPuzzle,
  formatTour,
  type Puzzle,
  tours,
} from "@knights-tour/core";
import { buildSchema, parse, validate } from "graphql";
import { describe, expect, test } from "vitest";
import { checkText, gameFor } from "../src/playground/checking";
import { gameOf, goTo, newGame, nextCells, play, premise } from "../src/playground/game";
import { COUNT_BUDGET, MAX_SQUARES, SHARED_STEPS } from "../src/playground/limits";
import { outlookMark, outlooks } from "../src/playground/outlooks";
import { type Question, wordingsOf } from "../src/playground/question";
import { puzzleOf, setupOf, withFields, withRole } from "../src/playground/setup";
import { cellOf } from "../src/squares";
import { figure } from "../src/wording";

const five = setupOf({ rows: 5 });
const at = (square: string) => cellOf(five, square);
const words = (setup: typeof five) => formatPuzzle(puzzleOf(setup));
const resized = (setup, rows, cols) => withFields(setup, { rows, cols });
const queryFor = (question: Question, isLong?: boolean) => wordingsOf(question, isLong).query;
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
});

describe("hints", () => {
  async function hintsFor(puzzle: Puzzle) {
    const game = gameOf(puzzle);
    const known = new Map();
    const position = { setup: game.setup, steps: game.line, next: nextCells(game) };
    for await (const entry of outlooks({ findTour, countTours }, position)) known.set(...entry);
    return [...known.values()];
  }

  test("count the tours through each square", async () => {
    expect(await hintsFor({ rows: 5, start: "a5" })).toEqual([152n, 152n]);
    expect((await hintsFor({ rows: 5 })).slice(0, 3)).toEqual([304n, 0n, 56n]);
  });

  test("tell whether there is a tour on a board too large to count", async () => {
    expect(await hintsFor({ rows: 20, start: "a1" })).toEqual(["some", "some"]);
    expect(await hintsFor({ rows: 21, start: "a2" })).toEqual([0n, 0n, 0n]);
  });

  test("fit on a square", () => {
    const texts = [9999n, 524_486n, 26_534_728_821_064n, 10n ** 40n].map(
      (n) => outlookMark(n).text,
    );
    expect(texts).toEqual(["9999", "524K", "27T", "1E40"]);
  });
});

describe("a checked text", () => {
  const text = formatTour(tour1, "algebraic");
  const shown = async (setup: typeof five, pasted: string) => {
    const { report, fits } = await checkText({ checkTours }, setup, pasted);
    return gameFor(report.verdicts[0], fits ? setup : undefined);
  };

  test("is shown up to its fault", async () => {
    const game = await shown(five, text.replace("c1 e2", "e2 c1"));
    expect(game).toMatchObject({ setup: five, line: [at("a5"), at("b3")], fault: at("e2") });
  });

  test("stops before a step that takes the end's square too early", async () => {
    const setup = setupOf({ rows: 5, end: "c1" });
    expect(await shown(setup, text)).toMatchObject({ setup, at: 2, fault: at("c1") });
  });

  test("is judged on its own board if it does not fit, and is offered it if right only there", async () => {
    const on = (rows: number) => checkText({ checkTours }, setupOf({ rows }), text);
    expect(await on(4)).toMatchObject({
      fits: false,
      puzzle: { rows: 5 },
      report: { valid: true },
    });
    expect(await on(8)).toMatchObject({
      fits: true,
      elsewhere: { valid: true },
      report: { valid: false },
    });
  });
});

describe("the matching", () => {
  const setup = setupOf({ rows: 5, holes: ["a1"], end: "c2", clues: [{ step: 3, square: "c1" }] });
  const puzzle = puzzleOf(setup, [at("a5"), at("b3")]);
  const sdl = readFileSync(new URL("../../api/schema.graphql", import.meta.url), "utf8");
  test.each([
    { type: "find", seed: 2 },
    { type: "random", seed: 2 ** 31 - 1 },
    { type: "list", limit: 12 },
    { type: "count", upTo: "reversal" },
    { type: "series", to: 7, grow: "cols", upTo: "none" },
    { type: "check", text: 'a1 "b3"\n\\ }', firstStep: 0, as: "cells" },
  ])("query to $type fits the API's schema", (question) => {
    const query = queryFor({
      ...question,
      puzzle: { ...puzzle, leapers: [[2, 5]], kind: "open", start: "a5" },
    } as Question);
    expect(validate(buildSchema(sdl), parse(query))).toEqual([]);
    expect(query).toContain(
      JSON.stringify('5x5 --holes "a1" --leaper 2,5 --open --prefix "a5 b3 c1" --end c2'),
    );
  });
});

test("a query with several leapers, joined edges and a symmetry fits the API's schema", () => {
  const sdl = readFileSync(new URL("../../api/schema.graphql", import.meta.url), "utf8");
  const puzzle = {
    rows: 4,
    leapers: ["king"],
    wrap: "torus",
    symmetry: "mirror-left-right",
  } as const;
  const query = queryFor({ type: "count", upTo: "reversal", puzzle }, true);
  expect(query).toContain("startCount(");
  expect(query).toContain("4x4 --leaper king --wrap torus --symmetry mirror-left-right");
  expect(validate(buildSchema(sdl), parse(query))).toEqual([]);
});

test("the manual states the playground's limits", () => {
  const page = readFileSync(new URL("../src/content/docs/docs/limits.md", import.meta.url), "utf8");
  expect(page).toContain(`up to ${figure(MAX_SQUARES)} squares`);
  expect(page).toContain(`a count ${COUNT_BUDGET.bytes / 1e9} GB`);
  expect(page).toContain(`up to ${figure(SHARED_STEPS)} steps`);
});
