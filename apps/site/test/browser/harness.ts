// Every browser test runs twice: on the site at the root, and under a sub-path.
import { AxeBuilder } from "@axe-core/playwright";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { test as base, expect, inject } from "vitest";
import { launchChromium } from "./launch";
import { SUB_PATH_BUILD } from "./sub-path";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export const isUnderSubPath = inject("site").endsWith(SUB_PATH_BUILD.base);

/** The whole address of a path such as "/gallery/?start=a5" on the site under test. */
export function addressOf(path: string) {
  return path.startsWith("/") ? inject("site") + path.slice(1) : path;
}

/** Waits until the page's islands answer to clicks. */
export async function hydrated(page: Page) {
  await page.waitForFunction(() => !document.querySelector("astro-island[ssr]"));
}

/**
 * `open(path)` gives a page in a fresh profile. The test then fails on any uncaught error, console
 * error, missing file or request that leaves the site; `faults` is that list.
 */
export const test = base.extend<{
  browser: Browser;
  faults: string[];
  open: (path: string, options?: BrowserContextOptions) => Promise<Page>;
}>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: "file" },
  ],
  faults: async ({ browser }, use) => {
    const faults: string[] = [];
    await use(faults);
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  open: async ({ browser, faults }, use) => {
    await use(async (path, options) => {
      const viewport = { width: 1280, height: 900 };
      const context = await browser.newContext({ viewport, ...options });
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => faults.push(`uncaught: ${error.error().message}`));
      context.on("console", (message) => {
        if (message.type() === "error") faults.push(`${message.text()} ${message.location().url}`);
      });
      await context.route(
        (url) => url.protocol.startsWith("http") && !url.href.startsWith(inject("site")),
        (route) => {
          faults.push(`left the site: ${route.request().url()}`);
          return route.abort();
        },
      );
      const page = await context.newPage();
      await page.goto(addressOf(path));
      if (options?.javaScriptEnabled !== false) await hydrated(page);
      return page;
    });
  },
});

/** The page as it stands meets WCAG 2.2 AA in light and in dark, and does not scroll sideways. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ["violations"] })
      .withTags(WCAG_22_AA)
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `${page.url()} scrolls sideways`).toBeLessThanOrEqual(0);
}
