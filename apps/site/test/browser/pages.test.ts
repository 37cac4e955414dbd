import { expect } from "vitest";
import { Build } from "../built";
import { deadLinks } from "../dead-links";
import { blockStorage } from "./controls";
import { addressOf, expectAccessible, isUnderSubPath, test } from "./harness";
import { SUB_PATH_BUILD } from "./sub-path";

const PHONE = { width: 360, height: 740 };

// The gallery is filtered, because axe would take minutes over 1,728 tiles that are all alike.
const KINDS_OF_PAGE = [
  "/",
  "/tours/1728/",
  "/gallery/?start=c3",
  "/gallery/symmetric/",
  "/counts/",
  "/history/",
  "/404.html",
  "/docs/",
  "/docs/counting/",
  "/docs/reference/",
  "/docs/reference/interfaces/puzzle/",
];

// A sub-path changes addresses and nothing else, so each run takes one of the two widths.
test.for(KINDS_OF_PAGE)("%s is accessible", async (path, { open }) => {
  const page = await open(path, {
    reducedMotion: "reduce",
    ...(isUnderSubPath && { viewport: PHONE }),
  });
  // The manual's script lets the keyboard into wide code blocks once the browser is idle.
  await page.waitForFunction(() =>
    [...document.querySelectorAll(".expressive-code pre:not([tabindex])")].every(
      (block) => block.scrollWidth <= block.clientWidth,
    ),
  );
  await expectAccessible(page);
});

test.runIf(isUnderSubPath)("no link is dead under a sub-path", () => {
  expect(deadLinks(new Build(SUB_PATH_BUILD.outDir, new URL(SUB_PATH_BUILD.url)))).toEqual([]);
});

test("on a phone, the counts scroll under their headings", async ({ open }) => {
  const page = await open("/counts/", { viewport: PHONE });
  const table = page.getByRole("region", { name: "Closed tours, by board" });
  const cell = table.getByRole("cell", { name: "13,267,364,410,532" });
  await table.scrollIntoViewIfNeeded();
  await cell.scrollIntoViewIfNeeded();
  const frame = await table.boundingBox();
  const column = await table.getByRole("columnheader", { name: "Undirected" }).boundingBox();
  const row = await table.getByRole("rowheader", { name: "8×8" }).boundingBox();
  expect(await table.evaluate((it) => Math.min(it.scrollTop, it.scrollLeft))).toBeGreaterThan(0);
  expect([column.y - frame.y, row.x - frame.x].map(Math.round)).toEqual([0, 0]);
});

test("a missing address gets the 404 page", async ({ open, faults }) => {
  const page = await open("/tours/1729/");
  expect(await page.textContent("h1")).toBe("A dead end");
  expect(faults.splice(0)).toEqual([expect.stringMatching(/404.*1729/)]);
});

test("an address typed without its last slash works, and so do its links", async ({ open }) => {
  const page = await open("/docs");
  await page.locator("main").getByRole("link", { name: "GraphQL" }).first().click();
  await page.waitForURL(addressOf("/docs/graphql/"));
});

test("the manual is searchable", async ({ open }) => {
  const page = await open("/docs/");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("dialog input").fill("renderSvg");
  await page.locator("dialog").getByRole("link", { name: "renderSvg" }).first().click();
  await page.waitForURL(addressOf("/docs/reference/functions/rendersvg/"));
});

test("the search finds the site's other pages too", async ({ open }) => {
  const page = await open("/docs/");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("dialog input").fill("Euler");
  await page.locator("dialog").getByRole("link", { name: "A thousand years of tours" }).click();
  await page.waitForURL(addressOf("/history/"));
  expect(await page.locator("article .coordinates").count()).toBe(12);
});

test("any page leads to the search, which finds an exhibit and quotes no button", async ({
  open,
}) => {
  const page = await open("/tours/1/");
  await page.getByRole("link", { name: "Search" }).click();
  const [field, results] = [page.locator("#search input"), page.locator("#search ol")];
  await field.fill("backtracking placement");
  await expect.poll(() => results.textContent()).toContain("Backtracking, step by step");
  await field.fill("print a sheet");
  await results.getByRole("link", { name: "Puzzles", exact: true }).waitFor();
  await field.fill('"Next dead end"');
  await page.getByText("No results").waitFor();
  await field.fill("Beverley");
  await results.getByRole("link", { name: "Beverley’s semi-magic tour" }).waitFor();
  await expectAccessible(page);
  await results.getByRole("link", { name: "Beverley’s semi-magic tour" }).click();
  await page.waitForURL(addressOf("/history/#beverley-semi-magic-tour"));
  expect(await page.textContent(":target")).toContain("Beverley");
});

test("a published count's source says which convention it gives", async ({ open }) => {
  const page = await open("/counts/");
  const sources = await page.locator("li[id^=source]").allTextContents();
  expect(sources.join()).toContain("OEIS A389760, which counts undirected tours");
  expect(sources.join()).not.toContain("doubled");
});

test("the search box comes in a browser that is never idle", async ({ open }) => {
  const page = await open("/docs/");
  await page.addInitScript(() => {
    window.requestIdleCallback = (run, options) =>
      options?.timeout ? window.setTimeout(run, options.timeout) : 0;
  });
  await page.reload();
  await page.getByRole("button", { name: "Search" }).click();
  await expect.poll(() => page.locator("dialog input").isVisible()).toBe(true);
});

test("the theme switch works where storage is blocked", async ({ open }) => {
  const page = await open("/history/", { colorScheme: "light" });
  await blockStorage(page);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe("dark");
});

test("the choice of light or dark follows the reader into the manual", async ({ open }) => {
  const page = await open("/counts/", { colorScheme: "light" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
  expect(await scheme()).toBe("light");
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.getByRole("link", { name: "Manual", exact: true }).click();
  await page.waitForURL(addressOf("/docs/"));
  expect(await scheme()).toBe("dark");
});

test("a historic tour opens in the playground", async ({ open }) => {
  const page = await open("/history/");
  expect(await page.locator("article .verdict").count()).toBe(12);
  await page.getByRole("link", { name: "Open Euler’s 6×6 closed tour in the playground" }).click();
  await page.waitForURL(/playground\/#v=1&board=6x6&moves=a1c2e1/);
  await page
    .getByText(/closed tour/i)
    .first()
    .waitFor();
});
