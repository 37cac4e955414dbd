import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { addressOf, expectAccessible, test } from "./harness";

const player = (page: Page) => page.getByRole("region", { name: "The search, live" });
const press = (scope: Locator, name: string) =>
  scope.getByRole("button", { name, exact: true }).click();
/** Placements, dead ends and tours. */
const counts = (scope: Locator) => expect.poll(() => scope.locator("dd").allTextContents());
const runningLine = (page: Page) => page.locator("#program [aria-current]").textContent();

test("scrubbing to placement 8,840 shows tour 1", async ({ open }) => {
  const page = await open("/backtracking/");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.scrollIntoViewIfNeeded();
  const { x, y, width } = (await timeline.boundingBox()) ?? expect.unreachable();
  await page.mouse.move(x + 4, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width + 10, y + 20, { steps: 5 });
  await page.mouse.up();
  await counts(player(page)).toEqual(["8,840", "3,318", "1"]);
  expect(await page.locator("#narration").textContent()).toContain("Tour 1!");
  expect(await runningLine(page)).toContain("tours++");
  expect((await page.locator("#stack b").allTextContents()).join(" ")).toBe(
    "a5 b3 c1 e2 d4 b5 c3 a2 b4 d5 e3 d1 b2 a4 c5 e4 d2 b1 a3 c4 e5 d3 e1 c2 a1",
  );
  await expectAccessible(page);
  await timeline.press("ArrowLeft");
  await counts(player(page)).toEqual(["8,839", "3,318", "0"]);
});

test("it steps, and jumps to dead ends, tours and the moments of the story", async ({ open }) => {
  const page = await open("/backtracking/", { viewport: { width: 360, height: 740 } });
  const search = player(page);
  await press(search, "Step");
  await counts(search).toEqual(["2", "0", "0"]);
  await press(search, "Next dead end");
  await counts(search).toEqual(["21", "1", "0"]);
  expect(await runningLine(page)).toContain("deadEnds++");
  await expectAccessible(page);
  await press(search, "Step");
  await expect.poll(() => runningLine(page)).toContain("path.pop");
  await press(search, "Back");
  await expect.poll(() => runningLine(page)).toContain("deadEnds++");

  await page.getByRole("link", { name: "Go to its undoing" }).click();
  await expect.poll(() => page.locator("#narration").textContent()).toContain("a2 is still to try");
  const fork = page.locator("#stack li").nth(6);
  expect(await fork.textContent()).toBe("7 c3 tried d1 e4 d5 a4 to try a2 b1 ");
  await press(search, "Next tour");
  await press(search, "Next tour");
  await expect.poll(() => page.locator("#headline").textContent()).toBe("Tour 2!");
  await press(search, "Restart");
  await counts(search).toEqual(["1", "0", "0"]);
});

test("it plays, pauses, rests on tour 1 and runs on to all 304", async ({ open }) => {
  const page = await open("/backtracking/");
  const search = player(page);
  await press(search, "Play");
  await expect.poll(async () => Number(await page.inputValue("#scrubber"))).toBeGreaterThan(2);
  await press(search, "Pause");
  const paused = await page.inputValue("#scrubber");
  await page.waitForTimeout(600);
  expect(await page.inputValue("#scrubber")).toBe(paused);

  await page.getByLabel("Speed").selectOption("100000");
  await press(search, "Play");
  await counts(search).toEqual(["8,840", "3,318", "1"]);
  await page.getByLabel("Go to placement").fill("1700000");
  await page.keyboard.press("Enter");
  await counts(search).toContain("1,700,000");
  await press(search, "Play");
  await expect.poll(() => page.locator("#headline").textContent()).toBe("The search is over.");
  await counts(search).toEqual(["1,735,079", "625,004", "304"]);
});

test("three searches race on one clock", async ({ open }) => {
  const page = await open("/backtracking/");
  const lane = (method: string) => page.locator(`[data-method="${method}"]`);
  await press(page.locator("#race"), "Play");
  await expect.poll(() => lane("plain").textContent()).toContain("Searching");
  await page.locator("#race-scrubber").fill("0.5");
  await counts(lane("warnsdorff")).toEqual(["25", "0", "1"]);
  expect(await lane("pruned").textContent()).toContain("Done");
  expect(await lane("plain").textContent()).toContain("Searching");

  await page.getByLabel("To all 304").check();
  await page.locator("#race-scrubber").press("End");
  await counts(lane("plain")).toEqual(["1,735,079", "625,004", "304"]);
  await counts(lane("warnsdorff")).toEqual(["1,735,079", "625,004", "304"]);
  const [placements, , tours] = await lane("pruned").locator("dd").allTextContents();
  expect(tours).toBe("304");
  expect(Number(placements.replaceAll(",", ""))).toBeLessThan(100_000);
});

test("with no script, the story is told in still pictures", async ({ open }) => {
  const page = await open("/backtracking/", { javaScriptEnabled: false });
  expect(await page.locator(".position:visible").count()).toBe(9);
  expect(await page.locator("main button:visible").count()).toBe(0);
  expect(await page.locator("main").innerText()).toContain("8,840, after 3,318 dead ends");
});

test("on a phone, Step is in the screen with the code, and with the stack", async ({ open }) => {
  const page = await open("/backtracking/", { viewport: { width: 360, height: 640 } });
  for (const part of ["#search-board", "#program", "#stack"]) {
    await page.locator(part).evaluate((it) => it.scrollIntoView());
    const [shown, step] = [
      await page.locator(part).boundingBox(),
      await page.getByRole("button", { name: "Step" }).boundingBox(),
    ];
    expect(step?.y, part).toBeGreaterThan((shown?.y ?? 0) + (shown?.height ?? 0));
    expect(step?.y, part).toBeLessThan(600);
  }
  const field = page.getByLabel("Go to placement");
  await field.evaluate((it) => it.scrollIntoView({ block: "end" }));
  await field.focus();
  const [typed, buttons] = [
    await field.boundingBox(),
    await page.locator(".buttons").boundingBox(),
  ];
  expect(typed.y + typed.height).toBeLessThanOrEqual(buttons.y);
});

test("Go to placement obeys Enter on an unchanged number, and follows the search", async ({
  open,
}) => {
  const page = await open("/backtracking/");
  const field = page.getByLabel("Go to placement");
  await press(player(page), "Next dead end");
  await press(player(page), "Step");
  await expect.poll(() => runningLine(page)).toContain("path.pop");
  await field.press("Enter");
  await expect.poll(() => runningLine(page)).toContain("deadEnds++");
  // Some browsers leave the focus in the field when a button is pressed.
  await page.getByRole("button", { name: "Back" }).dispatchEvent("click");
  await expect.poll(() => field.inputValue()).toBe("20");
  await page.goto(addressOf("/history/"));
  await page.goBack();
  await counts(player(page)).toContain(await field.inputValue());
});

test("Go to placement keeps what is typed during Play, and never freezes", async ({ open }) => {
  const page = await open("/backtracking/");
  const field = page.getByLabel("Go to placement");
  await page.getByLabel("Speed").selectOption("30");
  await press(player(page), "Play");
  await expect.poll(async () => Number(await field.inputValue())).toBeGreaterThan(2);
  await field.click({ clickCount: 3, position: { x: 15, y: 15 } });
  await page.keyboard.type("8840", { delay: 100 });
  await page.keyboard.press("Enter");
  await counts(player(page)).toEqual(["8,840", "3,318", "1"]);

  await field.press("1");
  await field.press("Backspace");
  await press(player(page), "Restart");
  await expect.poll(() => field.inputValue()).toBe("1");
});

test("the race to all 304 waits until it is loaded", async ({ open }) => {
  const page = await open("/backtracking/");
  await press(page.locator("#race"), "Play");
  const placesWhileLoading = await page.evaluate(async () => {
    const places = new Set();
    document.querySelector<HTMLElement>("#race [value=all]")?.click();
    await new Promise(requestAnimationFrame);
    while (document.getElementById("race")?.ariaBusy === "true") {
      places.add(document.querySelector<HTMLInputElement>("#race-scrubber")?.value);
      await new Promise(requestAnimationFrame);
    }
    return places.size;
  });
  expect(placesWhileLoading).toBe(1);
  await counts(page.locator('[data-method="plain"]')).toEqual(["1,735,079", "625,004", "304"]);
});
