import ts from "typescript";
import { expect, test } from "vitest";
import * as core from "../src/index.js";
import { refusal } from "./refusal.js";

const PUZZLE = { rows: 3, cols: 4 };
const [tour] = core.tours(PUZZLE);
const text = core.formatTour(tour).replace(".", "#");

/** What comes before the options, where that is not just a puzzle. */
const ARGUMENTS = {
  checkTour: [text],
  checkTours: [text],
  formatTour: [tour, "grid"],
  formatVerdict: [core.checkTour(text)],
  numberOf: [PUZZLE, tour],
  parseMask: ["..."],
  parseTours: [text],
  shapeOf: [tour],
  tourAt: [PUZZLE, 1],
};

/** Whether a function's last parameter is its options, by name or taken apart with a default. */
function takesOptions(code) {
  const [declaration] = ts.createSourceFile(
    "f.js",
    `${code}`,
    ts.ScriptTarget.Latest,
    true,
  ).statements;
  return /^options\b|^\{.*\} = \{\}$/s.test(declaration.parameters?.at(-1)?.getText() ?? "");
}

const functions = Object.entries(core).filter(
  ([, it]) => typeof it === "function" && takesOptions(it),
);

test("the functions that take options are found", () => {
  expect(functions.map(([name]) => name)).toEqual(
    expect.arrayContaining(["shapeOf", "parseTours", "traceSearch", "makePuzzle"]),
  );
});

test.each(functions)("%s refuses a misspelt option", (name, call) => {
  expect(() => call(...(ARGUMENTS[name] ?? [PUZZLE]), { cylce: true })).toThrow(
    refusal("BAD_OPTION", '"cylce"'),
  );
});
