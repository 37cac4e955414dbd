// The playground never loses the visitor's work, and shows what it says.
import { findTour, formatTour, type Puzzle, tours } from "@knights-tour/core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { formatAddress } from "../../src/address";
import { choose, download, locationOf, PHONE, playground, press, textOf } from "./controls";
import { expectAccessible, test } from "./harness";

const [TOUR_1] = tours({ rows: 5 });
const tourOf = (puzzle: Puzzle) => {
  const result = findTour(puzzle);
  return result.status === "found" ? result.tour : expect.unreachable();
};

async function check(page: Page, text: string) {
  if (!(await page.isVisible("#pasted"))) await page.getByText("Check a tour of your own").click();
  await page.getByLabel("Paste one or more").fill(text);
  await press(page, "Check");
}

test("Check holds a text to the puzzle, and never changes the puzzle", async ({ open }) => {
  let page = await open(playground({ rows: 8 }));
  await check(
    page,
    formatTour(tourOf({ rows: 8 })).replace(/\d+/g, (step) => (Number(step) > 40 ? " ." : step)),
  );
  await textOf(page, "#answer").toMatch(/Unfinished\. .*stops after 40 of 64/);
  await textOf(page, "#standing").toContain("Step 40 of 64");
  expect(await page.textContent("#answer")).not.toContain("Wrong");

  const cross = { rows: 6, holes: ["a1", "a6", "f1", "f6"], kind: "closed" } as const;
  page = await open(playground(cross));
  await check(page, formatTour(tourOf(cross), "algebraic"));
  await textOf(page, "#answer").toContain("A closed tour.");
  await textOf(page, "#link").toContain("holes=a1a6f1f6");

  page = await open(playground({ rows: 5, clues: [{ step: 13, square: "a1" }] }));
  for (let time = 0; time < 2; time++) {
    await check(page, formatTour(TOUR_1));
    await textOf(page, "#answer").toContain("Wrong");
    await textOf(page, "#command").toContain("check --board 5x5 --clue 13=a1");
    await textOf(page, "#link").toContain("clues=13a1");
  }

  await check(page, formatTour(tourOf({ rows: 6 })));
  await textOf(page, "#answer").toMatch(/not for the board that is shown, but for 6×6.*tour\./);
  await textOf(page, "#link").toContain("board=5x5");
  await press(page, "Open its own board");
  await textOf(page, "#link").toContain("board=6x6");
  await textOf(page, "#answer").toMatch(/^Right\..* of this puzzle/);
});

test("whatever replaces moves can be undone, and a late answer replaces none", async ({ open }) => {
  const page = await open(playground({ rows: 5, prefix: TOUR_1.path }));
  const byHand = await locationOf(page);
  const replacements = [
    () => press(page, "Find a tour"),
    () => check(page, "a1 b3"),
    () => press(page, "Clear moves"),
    () => page.getByLabel("Closed").check(),
  ];
  for (const replace of replacements) {
    await replace();
    await textOf(page, "#link").not.toBe(byHand);
    await press(page, "Undo");
    await textOf(page, "#link").toBe(byHand);
  }

  await press(page, "Clear moves");
  // Both in one task, so that the move comes before any answer can.
  await page.evaluate(() => {
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.textContent === "Pick at random")?.click();
    buttons.find((button) => button.ariaLabel?.startsWith("a5: "))?.click();
  });
  await textOf(page, "#answer").toContain("Picked.");
  await textOf(page, "#standing").toContain("Step 1 of 25.");
  await press(page, "Show it on the board");
  await textOf(page, "#standing").toContain("An open tour.");
});

test("a link keeps whose steps they were and whether hints show", async ({ open }) => {
  const teacher = await open(playground({ rows: 5, prefix: ["a5", "b3"] }));
  await teacher.getByLabel("Show where tours remain").uncheck();
  await textOf(teacher, "#link").toContain("hints=off");
  const pupil = await open((await teacher.textContent("#link")) ?? "");
  await textOf(pupil, "#standing").toBe("Step 2 of 25. ");
  expect(await pupil.getByLabel("Show where tours remain").isChecked()).toBe(false);
  expect(await pupil.textContent("#next")).not.toContain("tour");

  await press(pupil, "Find a tour");
  await textOf(pupil, "#link").toContain("given=2");
  const reopened = await open((await pupil.textContent("#link")) ?? "");
  await press(reopened, "Count");
  await textOf(reopened, "#answer").toMatch(/^152 tours beginning a5 b3/);

  const typed = await open("/playground/#board=6x6&start=a1");
  await textOf(typed, "#address-refusal").toContain("may have been cut short");
  await textOf(typed, "#command").toBe("knights-tour find 6x6 --start a1");
});

test.for([
  { rows: 5, prefix: TOUR_1.path },
  { rows: 3, cols: 20 },
  { rows: 20, cols: 3 },
])("/embed/ fits $rows rows into a 560×480 frame", async (puzzle, { open }) => {
  const page = await open(`/embed/${formatAddress(puzzle)}`, {
    viewport: { width: 560, height: 480 },
  });
  const box = (await page.locator("svg").boundingBox()) ?? expect.unreachable();
  expect(box.width / box.height).toBeCloseTo((puzzle.cols ?? 5) / puzzle.rows, 1);
  expect(Math.max(box.width / 560, box.height / 480)).toBeGreaterThan(0.9);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(480);
  expect(box.y + box.height).toBeLessThanOrEqual(480);
  expect(await page.getAttribute("a", "href")).toContain(`playground/${formatAddress(puzzle)}`);
  await expectAccessible(page);
});

test("/embed/ and the playground stop at an illegal move, and name it", async ({ open }) => {
  const address = formatAddress({ rows: 5, prefix: ["a5", "b3", "b4", "d5"] });
  for (const path of ["/embed/", "/playground/"]) {
    const page = await open(path + address);
    await textOf(page, "main").toContain("Step 3, b4, is not one move from b3.");
    expect(await page.locator(".path path").count()).toBe(1);
    expect(await page.locator(".marks .fault").count()).toBe(1);
  }
});

test("on a phone, a verdict stays in sight, and a button leads to the board", async ({ open }) => {
  const page = await open("/playground/", PHONE);
  const isInSight = (selector: string) =>
    expect.poll(() =>
      page.$eval(selector, (part) => {
        const { top, bottom } = part.getBoundingClientRect();
        return top > -1 && bottom < innerHeight + 1;
      }),
    );
  await check(page, "a5 b3 c3");
  await textOf(page, "#answer").toContain("Wrong");
  await isInSight("#answer").toBe(true);
  await press(page, "Show it on the board");
  await isInSight("#viewport").toBe(true);
});

test.for(["algebraic", "grid"] as const)(
  "a whole tour through a hole, as %s, is wrong on this board",
  async (format, { open }) => {
    const page = await open(playground({ rows: 5, holes: ["c3"] }));
    await check(page, formatTour(TOUR_1, format));
    await textOf(page, "#answer").toMatch(/^Wrong.*c3.*hole.*5×5 with no holes, it would be right/);
  },
);

test("a grid with gaps gets no verdict until its squares are said to be holes", async ({
  open,
}) => {
  const page = await open("/playground/");
  await check(page, "1 4 7\n6 -1 2\n3 8 5");
  await textOf(page, "#answer").toMatch(/^No verdict\./);
  await press(page, "Check with “blank squares: holes”");
  await textOf(page, "#answer").toMatch(/but for 3×3 with 1 hole.*A closed tour\./);
  expect(await page.getByLabel("squares with no step").inputValue()).toBe("true");
});

test("moves in any order are read on request", async ({ open }) => {
  const page = await open("/playground/");
  const names = formatTour(TOUR_1, "algebraic").split(" ");
  const moves = names.slice(1).map((name, i) => `${names[i]} ${name}`);
  await page.getByText("Check a tour of your own").click();
  await page.getByLabel("How the tour is written").selectOption("moves");
  await check(page, moves.sort().join("\n"));
  await textOf(page, "#answer").toContain("An open tour. It is number 1 of");
});

test("a clue's square taken too early is wrong at that step", async ({ open }) => {
  const page = await open(playground({ rows: 5, clues: [{ step: 13, square: "c1" }] }));
  await check(page, "a5 b3 c1 e2");
  await textOf(page, "#answer").toMatch(/^Wrong.*Step 3, c1/);
  await textOf(page, "#standing").toContain("Step 2 of 25. The cross marks");
});

test("the first of the missing tours can be seen", async ({ open }) => {
  const classic = { rows: 5, start: "a5" };
  const page = await open(playground(classic));
  const half = [...tours(classic)].slice(0, 152).map((tour) => formatTour(tour, "algebraic"));
  await check(page, half.join("\n"));
  await textOf(page, "#answer").toContain("They all begin a5 c4.");
  await press(page, "Show the first");
  await textOf(page, "#standing").toContain("It is number 153 of");
});

test("a double click on a next square plays one move", async ({ open }) => {
  const page = await open(playground({ rows: 5, start: "a5" }, { hints: false }));
  await page.locator("#next button").first().dblclick();
  await textOf(page, "#standing").toContain("Step 2 of 25.");
  await press(page, "Undo");
  await textOf(page, "#standing").toContain("Step 1 of 25.");
});

test("an example leaves the hints off, and its frame shows the board", async ({ open }) => {
  const page = await open(playground({ rows: 5 }, { hints: false }));
  await page.getByRole("link", { name: "a cross" }).click();
  await textOf(page, "#frame").toContain("holes=");
  expect(await page.getByLabel("Show where tours remain").isChecked()).toBe(false);
  await page.setContent(`${await page.textContent("#frame")}`);
  await page.frameLocator("iframe").locator(".holes").waitFor();
});

test("a double tap is one move, and refusals leave the page as it says", async ({ open }) => {
  const page = await open("/playground/", PHONE);
  await choose(page, [0, 0], 5, "dblclick");
  await textOf(page, "#standing").toContain("Step 1 of 25.");

  await page.getByLabel("Rows").fill("99999");
  await page.keyboard.press("Enter");
  await textOf(page, "#field-refusal").toContain("99999×5 has");
  expect(await page.getByLabel("Rows").inputValue()).toBe("5");

  const large = await open(playground({ rows: 12 }, { hints: false }));
  await press(large, "Count");
  await textOf(large, "#answer").toContain("No answer. This page gives a count");
  await textOf(large, "#query").toContain('mutation {\n  startCount(puzzle: { text: "12x12" })');
  // The core's own refusal speaks of flags and options that the page does not have.
  expect(await large.textContent("#answer")).not.toMatch(/\dx\d|--|budget/);
});

test.for(["light", "dark"] as const)(
  "holes and their names stand out in %s",
  async (colorScheme, { open }) => {
    const page = await open(playground({ rows: 5, holes: ["a1"] }), { colorScheme });
    await page.waitForSelector(".on-hole");
    const luminance = async (selector: string) => {
      const fill = await page.$eval(`#picture ${selector}`, (part) => getComputedStyle(part).fill);
      const [red, green, blue] = (fill.match(/\d+/g) ?? []).map(
        (value) => (Number(value) / 255) ** 2.2,
      );
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const hole = await luminance(".holes");
    for (const other of [await luminance(".dark"), await luminance(".on-hole")]) {
      expect(Math.max(hole / other, other / hole)).toBeGreaterThan(4.5);
    }
  },
);

test("an unfinished position is saved as a picture", async ({ open }) => {
  const page = await open(
    playground({ rows: 5, prefix: ["a5", "b3"], clues: [{ step: 13, square: "c3" }] }),
  );
  await page.getByLabel("Black ink").check();
  const svg = await download(page, "Save SVG");
  expect(svg.match(/(?<=>)\d+(?=<\/text>)/g)).toEqual(["13", "1", "2"]);
  expect(svg).toContain('class="grid"');
});
