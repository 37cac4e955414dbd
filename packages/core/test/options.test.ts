import ts from "typescript";
import { expect, test } from "vitest";
import * as core from "../src/index.js";
import { refusal } from "./refusal.js";

const RING = { rows: 3, holes: ["b2"] };
const [tour] = core.tours(RING);
const text = core.formatTour(tour);

/** What comes before the options, where that is not just a puzzle. */
const ARGUMENTS = {
  checkTour: [text],
  checkTours: [text],
  formatTour: [tour, "grid"],
  formatVerdict: [core.checkTour(text)],
  numberOf: [RING, tour],
  parseMask: ["..."],
  parseTours: [text],
  shapeOf: [tour],
  tourAt: [RING, 1],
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
  expect(() => call(...(ARGUMENTS[name] ?? [RING]), { cylce: true })).toThrow(
    refusal("BAD_OPTION", '"cylce"'),
  );
});
