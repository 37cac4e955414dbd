import { formatSquare, makePuzzle, nextHint, ratePuzzle } from "@knights-tour/core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { formatAddress, parseAddress } from "../../src/address";
import { blockStorage, locationOf, PHONE, press, textOf } from "./controls";
import { expectAccessible, test } from "./harness";

// A puzzle, and its missing steps with their cells, as release 0.1.0 made and saved them.
const ADDRESS = "#v=1&board=5x5&clues=1a1.4c4.5e5.9e3.12a4.15d2.19c3.21b4.25d4&sum=1pj10cl";
const STEPS = [2, 3, 6, 7, 8, 10, 11, 13, 14, 16, 17, 18, 20, 22, 23, 24];
const CELLS = [11, 0, 13, 24, 17, 23, 16, 2, 9, 21, 10, 1, 3, 15, 22, 19];
const SHARED = `/puzzles/${ADDRESS}`;
const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const { puzzle } = parseAddress(ADDRESS);
const cellOf = (step: number) => CELLS[STEPS.indexOf(step)];
const nameOf = (step: number) => formatSquare([Math.floor(cellOf(step) / 5), cellOf(step) % 5], 5);
const square = (page: Page, name: string) => page.getByRole("button", { name: `${name}: ` });
const labelOf = (page: Page, name: string) =>
  expect.poll(() => square(page, name).getAttribute("aria-label"));
const chooseStep = (page: Page, step: number) =>
  page.getByRole("radio", { name: `${step}`, exact: true }).check();
const promptedStep = async (page: Page) =>
  Number(/Place step (\d+)/.exec(await page.innerText("#standing"))?.[1]);

async function place(page: Page, step: number, name = nameOf(step)) {
  await chooseStep(page, step);
  await square(page, name).click();
}

test("today's puzzle is the same for everyone, and another is another", async ({ open }) => {
  const [page, other] = [await open("/puzzles/"), await open("/puzzles/")];
  for (const each of [page, other]) {
    await textOf(each, "#title").toMatch(/^Easy, 6×6 · \d+ \w+ \d{4}$/);
  }
  const today = await locationOf(page);
  expect(await locationOf(other)).toBe(today);
  await page.getByLabel("Board size").selectOption("8×8");
  await page.getByLabel("Hard").check();
  await textOf(page, "#title").toMatch(/^Hard, 8×8 · /);
  await press(page, "Another");
  await textOf(page, "#title").toBe("Hard, 8×8");
  await press(page, "Hint");
  await textOf(page, "#standing").toMatch(/^Step \d+ is on [a-h]\d\. /);
  await page.reload();
  await textOf(page, "#title").toBe("Hard, 8×8");
  await page.goto(today);
  await textOf(page, "#title").toMatch(/^Easy, 6×6/);
});

test("a day's puzzles have different answers, and a shared one is rated", async ({ open }) => {
  const page = await open("/puzzles/");
  const answers = new Set();
  for (const name of ["Easy", "Medium", "Hard"]) {
    await page.getByLabel(name).check();
    await textOf(page, "#title").toMatch(`${name}, 6×6`);
    const rating = ratePuzzle(parseAddress(new URL(await locationOf(page)).hash).puzzle);
    expect(rating?.difficulty).toBe(name.toLowerCase());
    answers.add(rating?.tour.cells.join());
  }
  expect(answers.size).toBe(3);
  const friend = await open(await locationOf(page));
  await textOf(friend, "#title").toBe("Hard, 6×6 · shared");
  expect(await friend.getByLabel("Hard").isChecked()).toBe(true);
});

test("a newcomer on a phone is shown the moves, and led through to the next puzzle", async ({
  open,
}) => {
  const page = await open(SHARED, SMALL_PHONE);
  expect(await page.getByRole("img", { name: /eight squares/ }).isVisible()).toBe(true);
  await textOf(page, "#title").toBe("Easy, 5×5 · shared");
  const prompt = await page.locator("#standing").boundingBox();
  expect(prompt.y + prompt.height).toBeLessThan(640);
  await chooseStep(page, 2);
  const dotted = await page.$$eval(".in-reach", (all) => all.map((it) => it.ariaLabel));
  expect(dotted).toEqual(["b3: empty, one move from 1", "c2: empty, one move from 1"]);
  await expectAccessible(page);

  await page.reload();
  const clues = [...puzzle.clues];
  for (let left = STEPS.length; left > 0; left--) {
    await textOf(page, "#steps-left").toBe(`${left} to go`);
    const step = await promptedStep(page);
    expect(nextHint({ ...puzzle, clues })).toMatchObject({ step, code: "ONLY_SQUARE" });
    clues.push({ step, square: nameOf(step) });
    await square(page, nameOf(step)).tap();
  }
  await textOf(page, "#standing").toContain("Solved! All 25 squares, with no hints.");
  await page.setViewportSize(PHONE.viewport);
  await page.evaluate(() => scrollTo(0, 0));
  const board = await page.locator(".board-control").boundingBox();
  const solved = await page.locator("#standing").boundingBox();
  expect(solved.y).toBeGreaterThanOrEqual(board.y + board.height);
  await expectAccessible(page);
  await press(page, "Next puzzle");
  await textOf(page, "#title").toBe("Easy, 5×5");
  await page.getByRole("list", { name: "Solved" }).getByRole("link").click();
  await textOf(page, "#standing").toContain("Solved!");
  await press(page, "Another");
  await textOf(page, "#title").toBe("Easy, 5×5");
  await expect.poll(async () => (await page.locator("#title").boundingBox()).y).toBeGreaterThan(-1);
});

test("a number and Enter place a step, and the right square mends a mistake", async ({ open }) => {
  const page = await open(SHARED);
  for (const step of [13, 2, 3]) {
    await square(page, nameOf(step)).focus();
    await page.keyboard.type(`${step}\n`);
    await labelOf(page, nameOf(step)).toContain(`step ${step}`);
  }
  await page.keyboard.press("Backspace");
  await labelOf(page, nameOf(3)).toContain("empty");
  await page.keyboard.type("30");
  await textOf(page, "#standing").toContain("The steps run from 1 to 25.");
  await labelOf(page, nameOf(3)).toContain("empty");

  await place(page, 20, nameOf(7));
  await textOf(page, "#standing").toContain("Step 20 is not one move from step");
  await square(page, nameOf(20)).click();
  await labelOf(page, nameOf(20)).toContain("step 20");
  await labelOf(page, nameOf(7)).toContain("empty");
});

test("a hint shows why a step is wrong, on the board, and then gives the next", async ({
  open,
}) => {
  const page = await open(SHARED);
  await place(page, 2, "c2");
  await press(page, "Hint");
  await textOf(page, "#standing").toMatch(/^Step 2 cannot be on c2\. .*(nowhere to go|cut off)/);
  expect(await page.locator(".in-play .marks .fault").count()).toBe(1);
  expect(await page.locator(".in-play .marks :is(.ring, .bad)").count()).toBeGreaterThan(0);
  await square(page, nameOf(2)).click();
  await labelOf(page, "c2").toContain("empty");
  await press(page, "Hint");
  await textOf(page, "#standing").toMatch(/No other empty square is one move from/);
  const step = Number(await page.textContent(".in-play .marks .good"));
  expect(await page.textContent("#standing")).toContain(`Step ${step} is on ${nameOf(step)}`);
});

test("pencil marks, Undo and Redo, and Start again all outlast a reload", async ({ open }) => {
  const page = await open(SHARED);
  await place(page, 2);
  await press(page, "Pencil");
  await place(page, 7, "e1");
  await page.keyboard.type("10");
  await labelOf(page, "e1").toContain("pencilled 7 10");
  await press(page, "Start again");
  await page.reload();
  await textOf(page, "#steps-left").toBe("16 to go");
  await press(page, "Undo");
  await labelOf(page, nameOf(2)).toContain("step 2");
  await page.keyboard.press("Control+z");
  await labelOf(page, "e1").toMatch(/pencilled 7$/);
  await press(page, "Redo");
  await labelOf(page, "e1").toContain("pencilled 7 10");
});

test("two tabs with one puzzle keep each other's steps", async ({ open }) => {
  const page = await open(SHARED);
  const other = await page.context().newPage();
  await other.goto(await locationOf(page));
  await place(page, 2);
  await labelOf(other, nameOf(2)).toContain("step 2");
  await place(other, 20);
  await page.reload();
  for (const step of [2, 20]) await labelOf(page, nameOf(step)).toContain(`step ${step}`);
});

test("puzzles saved in format 1 are listed, and open whole", async ({ open }) => {
  const filled = STEPS.map((step) => [step, cellOf(step)]);
  const origin = { board: "5×5", difficulty: "easy", day: "1 May 2026" };
  const solved = "#v=1&board=3x4&clues=1a3";
  const ring = [6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4].map((cell, i) => [i + 2, cell]);
  const saved = [
    { address: ADDRESS, origin, filled: filled.slice(0, 10) },
    { address: formatAddress(parseAddress(solved).puzzle), filled: ring },
  ];
  const page = await open("/history/");
  await page.evaluate(
    (list) => localStorage.setItem("knights-tour-puzzles-1", list),
    JSON.stringify(saved),
  );
  await page.getByRole("link", { name: "Puzzles" }).click();
  await textOf(page, "#title").toMatch(/^Easy, 5×5 · /);
  await textOf(page, "[aria-label=Unfinished]").toBe("Easy, 5×5 · 1 May 20266 steps to go");
  await page.getByRole("link", { name: "1 May 2026" }).click();
  for (const step of STEPS.slice(0, 10))
    await labelOf(page, nameOf(step)).toContain(`step ${step}`);
  await page.getByRole("list", { name: "Solved" }).getByRole("link").click();
  await textOf(page, "#standing").toContain("Solved! All 12 squares.");
});

test("a sheet prints its puzzles alone, and its link gives the answers later", async ({ open }) => {
  const pagesOf = async (page: Page, format: string) => {
    const pdf = await page.pdf({ format, margin: { top: "15mm", bottom: "15mm" } });
    return `${pdf}`.match(/\/Type \/Page\b/g)?.length;
  };
  const page = await open(SHARED);
  await textOf(page, "#title").toContain("5×5");
  await press(page, "A sheet of 6 to print");
  await textOf(page, "#sheet figure:last-child figcaption").toBe("6. Easy, 5×5");
  expect(await page.locator("#sheet .clues text").count()).toBeLessThan(6 * 20);
  expect([await pagesOf(page, "A4"), await pagesOf(page, "Letter")]).toEqual([1, 1]);
  await expectAccessible(page);

  const later = await open(await locationOf(page));
  await later.getByLabel("Answers").check();
  await expect.poll(() => later.locator("#sheet .clues text").count()).toBe(6 * 25);
  await textOf(page, "#sheet small").toMatch(/^sheet \w{4}$/);
  await textOf(later, "#sheet small").toBe(await page.textContent("#sheet small"));
  await page.goBack();
  expect(await page.locator("#sheet").count()).toBe(0);
});

test.for(["/puzzles/", "/puzzles/sheet/", "/playground/"])(
  "the skip link of %s leaves the puzzle in the address",
  async (path, { open }) => {
    const address = formatAddress({ rows: 5, clues: [{ step: 1, square: "a1" }] });
    const page = await open(path + address);
    await page.locator(".clues").first().waitFor();
    const skipped = page.evaluate(() => new Promise((on) => addEventListener("hashchange", on)));
    await page.getByRole("link", { name: "Skip to content" }).press("Enter");
    await skipped;
    expect(await page.evaluate(() => location.hash)).toBe(address);
  },
);

test("the answers of 10×10 are printed in 9 pt or more", async ({ open }) => {
  const made = makePuzzle({ rows: 10 }, { seed: 1, difficulty: "easy" }) ?? expect.unreachable();
  const address = formatAddress(made.puzzle).slice(1);
  const page = await open(`/puzzles/sheet/#${address};${address}`);
  await page.getByLabel("Answers").check();
  await expect.poll(() => page.locator("#sheet .clues text").count()).toBe(200);
  await page.emulateMedia({ media: "print" });
  const pixels = await page.$eval(
    "#sheet .clues text",
    (text: SVGTextElement) =>
      Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
  );
  expect(pixels * 0.75).toBeGreaterThanOrEqual(9);
});

test("with storage blocked it still plays, and says what that costs", async ({ open }) => {
  const page = await open(SHARED, { permissions: ["clipboard-read", "clipboard-write"] });
  await blockStorage(page);
  await place(page, 2);
  await textOf(page, "#steps-left").toBe("15 to go");
  expect(await page.isVisible("#unsaved")).toBe(true);
  await press(page, "Copy link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(SHARED);
});

test("with no script there is a puzzle to solve on paper", async ({ open }) => {
  const page = await open("/puzzles/", { javaScriptEnabled: false });
  expect(await page.locator("noscript .clues text").count()).toBeGreaterThan(2);
});
