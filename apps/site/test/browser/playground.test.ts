import { checkTour, formatTour, tours } from "@knights-tour/core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { choose, download, PHONE, playground, press, textOf } from "./controls";
import { expectAccessible, test } from "./harness";

const [TOUR_1] = tours({ rows: 5 });
const nextSquares = (page: Page) =>
  expect.poll(() => page.locator("#next button").allTextContents());

test("a tour is finished by hand, with hints and undo, and saved", async ({ open }) => {
  const page = await open("/playground/");
  await choose(page, [0, 0]);
  await nextSquares(page).toEqual(["b3 152 tours", "c4 152 tours"]);
  await choose(page, [0, 1]);
  await textOf(page, "#refusal").toContain("cannot go from a5 to b5");
  for (const square of TOUR_1.path.slice(1, 7)) await choose(page, square);
  await nextSquares(page).toContain("d1 no tour");
  await expectAccessible(page);
  await press(page, "d1 no tour");
  await textOf(page, "#standing").toContain("No tour begins like this.");
  await press(page, "Undo");
  for (const square of TOUR_1.path.slice(7)) await choose(page, square);
  await textOf(page, "#standing").toContain("An open tour. It is number 1 of this puzzle.");
  expect(await download(page, "Save text")).toBe(`${formatTour(TOUR_1)}\n`);
  expect(await download(page, "Save SVG")).toMatch(/^<svg xmlns.*>25<\/text>.*<\/svg>\n$/s);
});

test("the worker is not fetched before the first move", async ({ open }) => {
  const page = await open("/playground/");
  await textOf(page, "#marks").toMatch(/^\s*304\s*0\s*56/);
  expect(page.workers()).toEqual([]);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(fetched.join()).not.toContain("/worker.");
  await choose(page, [0, 0]);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("the board is set up and played by keyboard", async ({ open }) => {
  const page = await open("/playground/");
  const board = page.getByRole("group", { name: "Board", exact: true }).locator("[tabindex='0']");
  await page.getByLabel("Start", { exact: true }).check();
  await board.press("Enter");
  await page.getByLabel("Move", { exact: true }).check();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await board.press(key);
  await textOf(page, "#readout").toBe("b3: can be next, 152 tours");
  await board.press("Space");
  await textOf(page, "#command").toBe('knights-tour find 5x5 --prefix "a5 b3"');
  await board.press("Backspace");
  await textOf(page, "#command").toBe("knights-tour find 5x5 --start a5");
  await page.locator("#next button").first().focus();
  for (let move = 0; move < 20; move++) await page.keyboard.press("Enter");
  await textOf(page, "#standing").toContain("Dead end. 4 squares left.");
});

test("a puzzle is set up by touch, then counted, listed and picked from", async ({ open }) => {
  const page = await open("/playground/", {
    ...PHONE,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByLabel("What to count").selectOption("symmetry");
  await press(page, "Count");
  await textOf(page, "#answer").toMatch(/^112 shapes.*count as one/);
  await press(page, "Series");
  await textOf(page, "#answer-extras").toMatch(/5×4\s*22\s*5×5\s*112$/);
  await press(page, "Pick at random");
  await textOf(page, "#standing").toMatch(/An open tour. It is number [\d,]+ of/);

  for (const side of ["Rows", "Columns"]) {
    await page.getByLabel(side).fill("3");
    await page.keyboard.press("Enter");
  }
  await press(page, "Find a tour");
  await textOf(page, "#answer").toContain("There is no tour of this puzzle.");
  await page.getByLabel("Hole", { exact: true }).check();
  await choose(page, [1, 1], 3, "tap");
  await press(page, "List");
  await textOf(page, "#answer").toContain("The first 12 tours");
  await press(page, "More");
  await textOf(page, "#answer").toContain("That is all: 16 tours");
  await press(page, "Tour 16");
  await textOf(page, "#standing").toContain("A closed tour. It is number 16");
  await expectAccessible(page);

  const copied = () => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
  await press(page, "Copy command");
  await copied().toBe('knights-tour list 3x3 --holes "b2" --limit 12');
  await press(page, "Copy query");
  await copied().toContain('tours(puzzle: { text: "3x3 --holes \\"b2\\"" }, first: 12)');

  await page.getByLabel("Rows").fill("0");
  await page.keyboard.press("Enter");
  await textOf(page, "#field-refusal").toContain("A board cannot have 0 rows");
});

test("a clue, a leaper of one's own and zoom fit a phone", async ({ open }) => {
  const page = await open(playground({ rows: 14 }), PHONE);
  await page.getByLabel("Show where tours remain").uncheck();
  await page.getByLabel("Leaper").selectOption("other");
  await page.getByLabel("Its leap").fill("5,2");
  await page.keyboard.press("Enter");
  await press(page, "Zoom in");
  await page.getByLabel("Clue", { exact: true }).check();
  await page.getByLabel("for step", { exact: true }).fill("9");
  await choose(page, [13, 13], 14, "tap");
  await textOf(page, "#command").toBe("knights-tour find 14x14 --leaper 2,5 --clue 9=n1");
  await expectAccessible(page);
});

test("several leapers and joined edges are set, played and kept in the link", async ({ open }) => {
  const page = await open(playground({ rows: 5 }));
  await page.getByLabel("Show where tours remain").uncheck();
  await page.getByLabel("Leaper").selectOption("other");
  await page.getByLabel("Its leap").fill("2,2 0,3");
  await page.keyboard.press("Enter");
  await textOf(page, "#command").toBe("knights-tour find 5x5 --leaper 0,3 --leaper 2,2");
  await page.getByLabel("Leaper").selectOption("king");
  await page.getByLabel("Torus").check();
  await choose(page, [0, 0], 5);
  await choose(page, [4, 4], 5);
  const command = 'knights-tour find 5x5 --leaper king --wrap torus --prefix "a5 e1"';
  await textOf(page, "#command").toBe(command);
  await expect.poll(() => page.url()).toContain("wrap=torus&moves=a5e1");
  await page.reload();
  await textOf(page, "#command").toBe(command);
  expect(await page.getByLabel("Torus").isChecked()).toBe(true);
  await expectAccessible(page);
});

test("a count shows progress, leaves the page alive and is cancelled", async ({ open }) => {
  // Closed 7×8 can be over before Cancel is pressed.
  const page = await open(playground({ rows: 8, kind: "closed" }, { hints: false }));
  await press(page, "Count");
  await textOf(page, "#elapsed").toMatch(/^\d+\.\d s/);
  await page.getByRole("button", { name: "a7: " }).press("ArrowRight");
  await textOf(page, "#readout").toContain("b7");
  await press(page, "Cancel");
  await textOf(page, "#answer").toContain("Cancelled.");
  await expect.poll(() => page.workers().length).toBe(0);
  await press(page, "Find a tour");
  await textOf(page, "#standing").toContain("A closed tour.");
});

test("a shared address reopens the puzzle and its moves, and Back undoes a change", async ({
  open,
}) => {
  const first = await open(playground({ rows: 6, holes: ["f1", "f6"], end: "c3" }));
  await choose(first, [0, 0], 6);
  await choose(first, [2, 1], 6);
  await expect.poll(() => first.url()).toContain("moves=a6b4&");
  const command = 'knights-tour find 6x6 --holes "f6 f1" --prefix "a6 b4" --end c3';

  const page = await open(first.url());
  await textOf(page, "#command").toBe(command);
  await textOf(page, "#link").toBe(first.url());
  await textOf(page, "#standing").toContain("Step 2 of 34.");
  await page.getByLabel("Leaper").selectOption("camel");
  await textOf(page, "#command").toContain("--leaper camel --end");
  await page.goBack();
  await textOf(page, "#command").toBe(command);
  expect(await page.getByLabel("Leaper").inputValue()).toBe("knight");
});

test("a damaged address gives a message and a board that works", async ({ open }) => {
  const page = await open(playground({ rows: 6, prefix: ["a6", "b4", "c2"] }).replace("c2", ""));
  await textOf(page, "#address-refusal").toContain("This address cannot be opened. Part of it");
  await choose(page, [0, 0]);
  await nextSquares(page).toEqual(["b3 152 tours", "c4 152 tours"]);
  await textOf(page, "#address-refusal").toBe("");
});

test("a pasted tour is judged, and markup in it stays text", async ({ open }) => {
  const page = await open("/playground/");
  const markup = "<img/src=x>";
  await page.getByText("Check a tour of your own").click();
  await page
    .getByLabel("Paste one or more")
    .fill(formatTour(TOUR_1, "algebraic").replace("b2", markup));
  await press(page, "Check");
  await textOf(page, "#answer").toMatch(/Wrong.*[Ss]tep 13/);
  await textOf(page, "#query").toContain(markup);
  expect(await page.locator("main img").count()).toBe(0);
  await expectAccessible(page);

  const all = [...tours({ rows: 3, cols: 4 })].slice(1).map((tour) => formatTour(tour));
  await page.getByLabel("Paste one or more").fill(all.join("\n\n"));
  await press(page, "Check");
  await textOf(page, "#answer").toMatch(/All 15 tours are right.*Missing.*: 1\./);
  await press(page, "Open its own board");
  await textOf(page, "#standing").toContain("It is number 2");
});

test("on a phone, an example brings its board into view", async ({ open }) => {
  const page = await open("/playground/", PHONE);
  await page.getByRole("link", { name: "a cross" }).tap();
  await textOf(page, "#command").toContain("6x6");
  await expect
    .poll(async () => (await page.locator("#viewport").boundingBox()).y)
    .toBeGreaterThan(-1);
});

test("a 200×200 tour is found, drawn and scrubbed", async ({ open }) => {
  const page = await open("/playground/");
  await page.getByRole("link", { name: "200×200" }).click();
  await textOf(page, "#command").toContain("200x200");
  await press(page, "Find a tour");
  await textOf(page, "#standing").toContain("A closed tour.");
  expect(checkTour(await download(page, "Save text")).tour?.cells).toHaveLength(40_000);
  await page.getByRole("slider", { name: "Step" }).fill("20000");
  await textOf(page, "#standing").toContain("Step 20,000 of 40,000.");
  await expect.poll(() => page.locator("#link-note").isVisible()).toBe(true);
});

test("with no script, the board is a still picture of the counts", async ({ open }) => {
  const page = await open("/playground/", { javaScriptEnabled: false });
  expect(await page.locator("main").innerText()).toContain("needs JavaScript");
  expect(await page.locator(".marks text").first().textContent()).toBe("304");
  expect(await page.locator("main button:visible").count()).toBe(0);
});
