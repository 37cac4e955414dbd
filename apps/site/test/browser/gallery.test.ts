import type { Page } from "playwright-core";
import { expect } from "vitest";
import { locationOf, PHONE } from "./controls";
import { addressOf, expectAccessible, test } from "./harness";

const shown = (page: Page) => page.locator(".wall section:not([hidden]) a:not([hidden])").count();
const square = (page: Page, board: string, name: string) =>
  page.locator("#filters").getByRole("group", { name: board }).getByRole("button", { name });
const preset = (page: Page, name: string) => page.locator(".choices").getByRole("button", { name });

test("filters narrow the gallery, and live in the address", async ({ open }) => {
  const page = await open("/gallery/");
  expect(await shown(page)).toBe(1728);

  await preset(page, "The classic 304").click();
  expect([await shown(page), await locationOf(page)]).toEqual([
    304,
    addressOf("/gallery/?start=a5"),
  ]);
  await preset(page, "112 shapes").click();
  await expect.poll(() => locationOf(page)).toBe(addressOf("/gallery/?start=a5&shapes=1"));
  await preset(page, "112 shapes").click();
  expect(await shown(page)).toBe(304);

  await preset(page, "All 1,728").click();
  await square(page, "Starts on", "c3").click();
  expect(await shown(page)).toBe(64);
  await square(page, "Ends on", "a1").press("Enter");
  expect(await page.textContent("#shown")).toMatch(/^16 tours from c3 to a1/);

  const reopened = await open(await locationOf(page));
  expect(await shown(reopened)).toBe(16);
  expect(await square(reopened, "Ends on", "a1").getAttribute("aria-pressed")).toBe("true");

  await page.goBack();
  await expect.poll(() => shown(page)).toBe(64);
  await square(page, "Starts on", "c3").click();
  expect([await shown(page), await locationOf(page)]).toEqual([1728, addressOf("/gallery/")]);
});

test("every control tells of the filter that is shown", async ({ open }) => {
  const page = await open("/gallery/?start=c3&shapes=1");
  const marked = page.locator("main :is(button[aria-pressed=true], [aria-current=page])");
  await expect.poll(() => marked.allTextContents()).toEqual(["8 shapes", "c3"]);
  expect(await shown(page)).toBe(8);
  await square(page, "Ends on", "a1").click();
  expect(await marked.allTextContents()).toEqual([`${await shown(page)} shapes`, "c3", "a1"]);
  await preset(page, "All 1,728").click();
  expect(await marked.allTextContents()).toEqual(["All 1,728"]);
});

test("/gallery/5x5/ is the gallery, whose first screen has a true key and the symmetric tours", async ({
  open,
}) => {
  const page = await open("/gallery/5x5/");
  await page.waitForURL(addressOf("/gallery/"));
  expect(await page.textContent(".lede")).toContain("from its blue dot to its orange ring");
  const symmetric = page.getByRole("link", { name: "64 symmetric" });
  expect((await symmetric.boundingBox())?.y).toBeLessThan(600);
  await symmetric.click();
  await page.waitForURL(addressOf("/gallery/symmetric/"));
});

test.for(["/tours/304/", "/gallery/5x6/"])(
  "at 740×360 the board of %s fits",
  async (path, { open }) => {
    const page = await open(path, { viewport: { width: 740, height: 360 } });
    expect((await page.locator("tour-player, .cover .shape").boundingBox())?.height).toBeLessThan(
      360,
    );
  },
);

test("a filter that leaves nothing, or cannot be read, says so", async ({ open }) => {
  const empty = await open("/gallery/?start=c3&end=b4");
  expect(await empty.textContent("#shown")).toBe("No tour goes from c3 to b4.");
  await expectAccessible(empty);

  const damaged = await open("/gallery/?start=<b>z9</b>");
  expect(await damaged.innerText("#problem")).toContain("start=<b>z9</b>, which is not a square");
  expect(await shown(damaged)).toBe(1728);
});

test("a number goes to its tour, whatever the filter", async ({ open }) => {
  const page = await open("/gallery/?start=c3");
  await page.fill("#number", "1729");
  await page.press("#number", "Enter");
  expect(await page.locator("#number:invalid").count()).toBe(1);
  await page.fill("#number", "1728");
  await page.press("#number", "Enter");
  await page.waitForURL(addressOf("/tours/1728/"));
});

test("without script, it can still be browsed", async ({ open }) => {
  const page = await open("/gallery/", { javaScriptEnabled: false });
  expect(await page.isVisible("#filters")).toBe(false);
  await page.getByRole("link", { name: "e1", exact: true }).click();
  await page.locator("#from-e1 a").first().press("Enter");
  await page.waitForURL(addressOf("/tours/1425/"));
  expect(await page.locator("#squares li").count()).toBe(25);
  expect(await page.isVisible(".figure .steps")).toBe(true);
  expect(await page.isVisible(".transport")).toBe(false);
});

test("without script, links lead to prebuilt views, and a filter says that it needs script", async ({
  open,
}) => {
  const page = await open("/tours/833/", { javaScriptEnabled: false });
  await page.getByRole("link", { name: "64 tours from c3" }).click();
  await page.waitForURL(addressOf("/gallery/from/c3/"));
  expect(await shown(page)).toBe(64);
  await page.goto(addressOf("/"));
  await page.getByRole("link", { name: "112 shapes" }).click();
  await page.waitForURL(addressOf("/gallery/shapes/"));
  expect(await shown(page)).toBe(112);
  await page.goto(addressOf("/gallery/?end=c3"));
  expect(await page.innerText("main")).toContain("its filters need JavaScript");
  await page.goto(addressOf("/tours/"));
  await page.waitForURL(addressOf("/gallery/"));
});

test("a reload and Back come back to the same place under a filter", async ({ open }) => {
  const page = await open("/gallery/?end=a1", PHONE);
  const tile = page.locator(".wall a:not([hidden])").nth(250);
  const top = async () => Math.round((await tile.boundingBox())?.y ?? Number.NaN);
  await tile.scrollIntoViewIfNeeded();
  const before = await top();
  await page.reload();
  await expect.poll(top).toBe(before);
  await tile.click();
  await page.waitForURL(/tours/);
  await page.goBack();
  await expect.poll(top).toBe(before);
});

test("each picker is one stop for Tab, with the arrows inside it", async ({ open }) => {
  const page = await open("/gallery/");
  await page.getByRole("link", { name: "64 symmetric" }).focus();
  for (const key of [
    "Tab",
    "ArrowRight",
    "ArrowDown",
    "ArrowDown",
    "ArrowRight",
    "Enter",
    "Tab",
    "Space",
  ]) {
    await page.keyboard.press(key);
  }
  await expect.poll(() => locationOf(page)).toBe(addressOf("/gallery/?start=c3&end=a5"));
});

test("at 360×640 a filter's result and the home page's buttons are in the first screen", async ({
  open,
}) => {
  const page = await open("/gallery/?start=c3", { viewport: { width: 360, height: 640 } });
  const bottom = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((part) => part.getBoundingClientRect().bottom);
  expect(await bottom(".wall a:not([hidden]) svg")).toBeLessThanOrEqual(640);
  await page.goto(addressOf("/"));
  expect(await bottom(".opening .row")).toBeLessThanOrEqual(640);
});
