// A short pass of each kind of page in a second browser: it loads, fits a phone, and does its main job.
import type { Browser } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { addressOf, isUnderSubPath } from "./harness";
import { launchFirefox } from "./launch";

describe.skipIf(isUnderSubPath)("in Firefox", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchFirefox();
  });
  afterAll(() => browser?.close());

  test.for([
    { path: "/", shows: ["h1", "Every square"] },
    {
      path: "/gallery/",
      click: ".choices ::-p-text(The classic 304)",
      shows: ["#shown", "304 tours"],
    },
    { path: "/gallery/from/c3/", shows: ["main", "64 tours"] },
    { path: "/gallery/5x6/", shows: ["h1", "5×6"] },
    {
      path: "/tours/304/",
      click: "button[name=play]",
      shows: [".place", /^([2-9]|1\d|2[0-4]) · /],
    },
    {
      path: "/backtracking/",
      click: "button::-p-text(Next tour)",
      shows: ["#headline", "Tour 1!"],
    },
    { path: "/playground/", click: "#count", shows: ["#answer", "1,728"] },
    {
      path: "/puzzles/",
      click: ".tools ::-p-text(Hint)",
      shows: ["#standing", /^Step \d+ is on /],
    },
    { path: "/embed/#v=1&board=5x5&moves=a5b3c1&sum=obliti", shows: ["#board .steps", "123"] },
    { path: "/counts/", shows: ["#counts-closed", "19,724"] },
    { path: "/history/", shows: ["main", "Checked: 8×8"] },
    { path: "/docs/", click: "button[data-open-modal]:enabled", shows: ["dialog[open]", "Cancel"] },
  ])("$path", async ({ path, click, shows: [selector, text] }) => {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    await page.setViewport({ width: 360, height: 740 });
    await page.goto(addressOf(path));
    await page.waitForFunction(() => !document.querySelector("astro-island[ssr]"));
    if (click) await page.locator(click).click();
    await expect.poll(() => page.$eval(selector, (it) => it.textContent)).toMatch(text);
    expect(await page.$eval("html", (it) => it.scrollWidth - it.clientWidth)).toBe(0);
    expect(faults).toEqual([]);
    await page.close();
  });
});
