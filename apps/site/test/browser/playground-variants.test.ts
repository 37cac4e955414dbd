// The fields for several leapers, joined edges and symmetry.
import { tours } from "@knights-tour/core";
import { expect } from "vitest";
import { choose, download, locationOf, PHONE, playground, press, textOf } from "./controls";
import { expectAccessible, test } from "./harness";

test("the king is counted, and its link opens again", async ({ open }) => {
  const page = await open(playground({ rows: 4, kind: "closed" }));
  await page.selectOption("[name=piece]", "king");
  await page.selectOption("#up-to", "reversal");
  await press(page, "Count");
  await textOf(page, "#answer").toContain("2,830 tours"); // OEIS A140519
  expect(await (await open(await locationOf(page))).inputValue("[name=piece]")).toBe("king");
});

test("two leaps are typed, and a saved tour of theirs passes the check", async ({ open }) => {
  const page = await open("/playground/");
  await page.selectOption("[name=piece]", "other");
  await page.fill("[name=legs]", "0,3 2,2");
  await page.press("[name=legs]", "Enter");
  await press(page, "Find a tour");
  await textOf(page, "#standing").toMatch(/^Right\. An? (open|closed) tour/);
  await page.getByText("Check a tour of your own").click();
  await page.fill("#pasted", await download(page, "Save text"));
  await press(page, "Check");
  await textOf(page, "#answer").toMatch(/^Right\. An? (open|closed) tour/);
});

test("on a cylinder a move leaves one edge and enters at the other", async ({ open }) => {
  const page = await open("/playground/", PHONE);
  await page.selectOption("#up-to", "symmetry");
  await page.getByLabel("Cylinder").check();
  expect(await page.innerText("#fields")).toContain("leaves at the left comes back at the right");
  expect(await page.inputValue("#up-to")).toBe("none");
  expect(await page.textContent("#up-to")).not.toContain("symmetry");

  await choose(page, [0, 0]);
  await choose(page, [1, 3]);
  await textOf(page, "#standing").toContain("Step 2 of 25");
  // a5 to d4 goes two squares left: out at x = 0, and in at x = 5. It misses the middle.
  const isDrawn = (x: number, y: number) =>
    page
      .locator("#picture .path path")
      .evaluateAll(
        (parts, point) => parts.some((part) => (part as SVGPathElement).isPointInStroke(point)),
        { x, y },
      );
  expect([await isDrawn(0.1, 0.7), await isDrawn(4.9, 0.8), await isDrawn(2, 1)]).toEqual([
    true,
    true,
    false,
  ]);
  await expectAccessible(page);
});

test("a symmetry narrows every question, and is in the link and the exports", async ({ open }) => {
  const page = await open(playground({ rows: 6 }));
  await page.getByLabel("Symmetry").selectOption("turn-90");
  await press(page, "Count");
  await textOf(page, "#answer").toContain("A closed tour counts again from each start");

  await page.getByLabel("Closed").check();
  await page.selectOption("#up-to", "symmetry");
  await press(page, "Count");
  await textOf(page, "#answer").toContain("5 shapes"); // Jelliss, Knight's Tour Notes
  await textOf(page, "#command").toContain("--symmetry turn-90");
  await textOf(page, "#query").toContain("--symmetry turn-90");
  await textOf(page, "#program").toContain("--symmetry turn-90");
  await expect.poll(() => page.url()).toContain("#v=2&board=6x6&kind=closed&symmetry=turn-90&sum=");
});

test("a symmetry that no tour has is refused with its proof", async ({ open }) => {
  const page = await open(playground({ rows: 8, kind: "closed", symmetry: "turn-270" }));
  expect(await page.getByLabel("Symmetry").inputValue()).toBe("turn-90");
  await press(page, "Find a tour");
  await textOf(page, "#answer").toMatch(/There is no tour.*A quarter turn keeps no such tour/);
});

test("magic rows narrow the tours, rule out merging them, and are kept in the link", async ({
  open,
}) => {
  const page = await open(playground({ rows: 3, cols: 4, leapers: ["king"] }, { hints: false }));
  await page.selectOption("#magic", "rows");
  expect(await page.isDisabled("#up-to")).toBe(true);
  await press(page, "Count");
  const isMagic = ({ path }) =>
    [0, 1].every((row) => path.reduce((sum, [at], i) => sum + (at === row ? i + 1 : 0), 0) === 26);
  const { length } = [...tours({ rows: 3, cols: 4, leapers: ["king"] })].filter(isMagic);
  expect(length).toBeGreaterThan(1);
  await textOf(page, "#answer").toMatch(new RegExp(`^${length} tours`));
  await textOf(page, "#command").toContain("--magic rows");
  expect(await locationOf(page)).toMatch(/#v=3&.*magic=rows/);
  expect(await (await open(await locationOf(page))).inputValue("#magic")).toBe("rows");
});
