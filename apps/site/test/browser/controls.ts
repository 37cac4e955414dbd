import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { formatAddress } from "../../src/address";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

export const playground = (...shared: Parameters<typeof formatAddress>) =>
  `/playground/${formatAddress(...shared)}`;

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

export const textOf = (page: Page, selector: string) =>
  expect.poll(() => page.locator(selector).textContent());

/** Playwright's own `page.url()` hears of a script's change of address only some time later. */
export const locationOf = (page: Page) => page.evaluate(() => location.href);

/** Chooses a square of the playground's board, which has `side` columns. */
export async function choose(
  page: Page,
  [row, col]: number[],
  side = 5,
  how: "click" | "tap" | "dblclick" = "click",
) {
  const board = page.locator("#viewport .board-control");
  const { width } = (await board.boundingBox()) ?? expect.unreachable();
  await board[how]({
    position: { x: ((col + 0.5) * width) / side, y: ((row + 0.5) * width) / side },
  });
}

export async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await file.path(), "utf8");
}

/** Loads the page again as a browser that allows it no storage. */
export async function blockStorage(page: Page) {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.reload();
}
