// Each export is run, by the real command, API and library, and must say what the page says.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { formatTour, tours } from "@knights-tour/core";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { serverForFile } from "../../../api/test/server";
import { choose, download, playground, press, textOf } from "./controls";
import { isUnderSubPath, test } from "./harness";

const SITE = fileURLToPath(new URL("../..", import.meta.url));
const BIN = "node_modules/@knights-tour/core/bin/knights-tour.js";
const PUZZLE = { rows: 5, start: "a5", clues: [{ step: 3, square: "c1" }] };
const [FIRST, SECOND] = Array.from(tours(PUZZLE), (tour) => formatTour(tour));

describe.skipIf(isUnderSubPath || process.platform === "win32")("the exports", () => {
  const api = serverForFile();

  /** What the command, the query and the program give. */
  async function runExports(page: Page) {
    const [command, query, program] = await Promise.all(
      ["#command", "#query", "#program"].map(async (id) => (await page.textContent(id)) ?? ""),
    );
    const printed = (file: string, ...args: string[]) =>
      spawnSync(file, args, { cwd: SITE, encoding: "utf8" }).stdout;
    return [
      printed("bash", "-c", command.replace("knights-tour", `node ${BIN}`)),
      JSON.stringify(await api.data(query)).replaceAll("\\n", "\n"),
      printed(process.execPath, "--input-type=module", "--eval", program),
    ];
  }

  const each = (words: string) => Array(3).fill(expect.stringContaining(words));

  test("of a count stay with it when a move is made", async ({ open }) => {
    const page = await open("/playground/");
    await press(page, "Count");
    await textOf(page, "#answer").toContain("1,728 tours");
    await choose(page, [0, 0]);
    await textOf(page, "#link").toContain("moves=a5");
    await textOf(page, "#answer").toContain("1,728 tours");
    expect(await runExports(page)).toEqual(each("1728"));
  });

  test.for([
    ["Find a tour", "find"],
    ["Pick at random", "show"],
  ])("of %s give the tour on the board", async ([button, command], { open }) => {
    const page = await open(playground(PUZZLE));
    for (let time = 0; time < 2; time++) {
      await press(page, button);
      await textOf(page, "#answer").toMatch(/Found|Picked/);
    }
    await textOf(page, "#command").toMatch(new RegExp(`${command} .*--seed`));
    expect(await runExports(page)).toEqual(each((await download(page, "Save text")).trimEnd()));
  });

  test.for([
    ["cols", "5×1"],
    ["rows", "1×5"],
    ["both", "1×1"],
  ])("of a series in %s end at the board that is shown", async ([grow, first], { open }) => {
    const page = await open("/playground/");
    await page.getByLabel("Which boards a series counts").selectOption(grow);
    await press(page, "Series");
    await textOf(page, "#answer-extras").toMatch(new RegExp(`Tours${first}.*5×51,728$`));
    const printed = await runExports(page);
    expect(printed).toEqual(each("1728"));
    // 4×5 has 164 tours, and is in no series of squares.
    expect(printed.map((text) => text.includes("164"))).toEqual(Array(3).fill(grow !== "both"));
  });

  test("of a list give its tours", async ({ open }) => {
    const page = await open(playground(PUZZLE));
    await press(page, "List");
    await press(page, "Tour 2");
    expect(await download(page, "Save text")).toBe(`${SECOND}\n`);
    expect(await runExports(page)).toEqual(each(SECOND));
  });

  test("of a check give its verdict", async ({ open }) => {
    const page = await open(playground({ rows: 5, start: "e5" }));
    await page.getByText("Check a tour of your own").click();
    await page.getByLabel("Paste one or more").fill(`END of "run" $(exit)\n${FIRST}`);
    await press(page, "Check");
    await textOf(page, "#answer").toContain("Wrong");
    const [, fault] =
      /Wrong.*?\. .(.*)\.Show it/.exec((await page.textContent("#answer .bad")) ?? "") ?? [];
    expect(await runExports(page)).toEqual(each(fault));
  });
});
