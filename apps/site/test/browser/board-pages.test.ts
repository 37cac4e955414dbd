import { expect } from "vitest";
import { PHONE, press, textOf } from "./controls";
import { addressOf, expectAccessible, isUnderSubPath, test } from "./harness";

const BOARDS = ["3x4", "4x5", "3x7", "3x10", "5x6", "6x6", "8x8", "10x10"];

// A sub-path changes addresses and nothing else, so each run takes one of the two widths.
test.for(BOARDS)("/gallery/%s/ is accessible, and opens on a drawing", async (slug, { open }) => {
  const page = await open(`/gallery/${slug}/`, isUnderSubPath ? PHONE : {});
  const cover = (await page.locator(".cover .shape").boundingBox()) ?? expect.unreachable();
  expect(cover.y + cover.height).toBeLessThanOrEqual(page.viewportSize()?.height ?? 0);
  // axe would take minutes over a thousand tiles that are all alike.
  await page.locator(".dense a:nth-child(n + 41)").evaluateAll((tiles) => {
    for (const tile of tiles) tile.remove();
  });
  await expectAccessible(page);
});

test("a drawing opens in the playground, whose count agrees with the page", async ({ open }) => {
  const page = await open("/gallery/6x6/");
  expect(await page.innerText(".facts")).toContain("Shapes and tours are numbered apart");
  await page.getByRole("link", { name: "1,245", exact: true }).click();
  await textOf(page, "#standing").toContain("A closed tour.");
  await page.selectOption("#up-to", "symmetry");
  await press(page, "Count");
  await textOf(page, "#answer").toContain("1,245 shapes");
});

test("a symmetric choice brings its symmetry to the playground", async ({ open }) => {
  const page = await open("/gallery/10x10/");
  await page.getByRole("link", { name: "Shape 18", exact: true }).click();
  await textOf(page, "#standing").toContain("A closed tour.");
  expect(await page.getByLabel("Symmetry").inputValue()).toBe("turn-90");
});

test("without script, the keyboard goes from board to board and past the long group", async ({
  open,
}) => {
  const page = await open("/gallery/", { ...PHONE, javaScriptEnabled: false });
  const tabs = page.getByRole("navigation", { name: "Boards" });
  await tabs.getByRole("link", { name: "6×6" }).press("Enter");
  await page.waitForURL(addressOf("/gallery/6x6/"));
  expect(await page.locator(".group .outline:visible").count()).toBe(1245);
  await page.getByRole("link", { name: "Skip these drawings" }).press("Enter");
  await page.waitForURL(/#boards$/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.waitForURL(addressOf("/gallery/3x4/"));
});

test.for([
  ["6x6", "The 1,245 closed shapes of 6×6", "6x6"],
  ["quarter turn", "Symmetric tours of 10×10", "10x10"],
])("the search for “%s” finds a board's page", async ([words, title, slug], { open }) => {
  const page = await open("/docs/");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("dialog input").fill(words);
  await page.locator("dialog").getByRole("link", { name: title }).click();
  await page.waitForURL(addressOf(`/gallery/${slug}/`));
});
