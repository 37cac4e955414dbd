// Whatever was done before, the form shows the puzzle that the questions are about.
import { formatLeapers, PUZZLE_FIELDS, parseLeapers } from "@knights-tour/core";
import fc from "fast-check";
import type { Page } from "playwright-core";
import { expect, vi } from "vitest";
import { parseAddress } from "../../src/address";
import { CHOICE_FIELDS, choiceOf } from "../../src/choice-fields";
import { playground, press, textOf } from "./controls";
import { test } from "./harness";

const example = (page: Page, name: string) => page.getByRole("link", { name }).click();

async function type(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).and(page.locator("input")).fill(text);
  await page.keyboard.press("Enter");
}

const ACTIONS: Record<string, (page: Page) => Promise<unknown>> = {
  undo: (page) => page.getByRole("button", { name: "Undo" }).press("Enter"),
  redo: (page) => page.getByRole("button", { name: "Redo" }).press("Enter"),
  // The first entry of the history is the last that is on this page.
  back: (page) =>
    page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => {})),
};
for (const name of ["a torus", "the classic", "a cross", "a symmetric one", "two leaps"]) {
  ACTIONS[name] = (page) => example(page, name);
}
for (const side of ["Rows", "Columns"]) {
  for (const text of ["4", "0"]) ACTIONS[`${side} ${text}`] = (page) => type(page, side, text);
}
for (const piece of ["knight", "king", "other"]) {
  ACTIONS[piece] = (page) => page.selectOption("#piece", piece);
}
for (const name of CHOICE_FIELDS) {
  const { label } = PUZZLE_FIELDS[name];
  for (const place of [0, 1, 2]) {
    ACTIONS[`${name} ${place}`] = async (page) =>
      (await page.isVisible(`select#${name}`))
        ? page.selectOption(`#${name}`, { index: place })
        : page.locator(`[name="${label}"]`).nth(place).click();
  }
}

/** The form's values beside those of the puzzle in the page's link, read at one moment. */
async function formAndPuzzle(page: Page) {
  const { form, link } = await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const controls = document.querySelectorAll(
      "#fields :is(select, input:not([type=radio]), input:checked)",
    );
    return {
      form: Object.fromEntries(Array.from(controls, ({ name, value }) => [name, value])),
      link: document.getElementById("link").textContent,
    };
  });
  const { puzzle } = parseAddress(new URL(link).hash);
  const leapers = parseLeapers(puzzle.leapers ?? [puzzle.leaper ?? "knight"]);
  const choices = CHOICE_FIELDS.map((name) => [
    name in form ? name : PUZZLE_FIELDS[name].label,
    choiceOf(puzzle, name),
  ]);
  const expected = {
    rows: `${puzzle.rows}`,
    cols: `${puzzle.cols}`,
    piece: form.piece === "other" ? "other" : formatLeapers(leapers).join(),
    legs: leapers.join(" "),
    ...Object.fromEntries(choices),
  };
  return [form, expected];
}

test("after a torus, the classic is flat, and stays so at the next edit", async ({ open }) => {
  const page = await open("/playground/");
  await example(page, "a torus");
  await textOf(page, "#command").toContain("torus");
  await example(page, "the classic");
  await textOf(page, "#command").toContain("--start a5");
  await press(page, "Count");
  await textOf(page, "#answer").toContain("304 tours");
  expect(await page.getByLabel("Flat").isChecked()).toBe(true);
  await type(page, "Columns", "6");
  await textOf(page, "#command").toBe("knights-tour find 5x6 --start a5");
});

test("the form equals the puzzle after any edits, Undo, Back and examples", async ({ open }) => {
  const page = await open(playground({ rows: 5 }, { hints: false }));
  const names = [...Object.keys(ACTIONS), ...Array(3).fill(["undo", "back"]).flat()];
  const sequence = fc.sample(fc.noBias(fc.constantFrom(...names)), { seed: 304, numRuns: 80 });
  for (const [i, name] of sequence.entries()) {
    await ACTIONS[name](page);
    await vi.waitFor(async () => {
      const [form, puzzle] = await formAndPuzzle(page);
      expect(form, `after ${sequence.slice(0, i + 1)}`).toEqual(puzzle);
    }, 20_000);
  }
});
