import { expect, test } from "vitest";
import { LIMITS } from "../../src/index.js";
import { run } from "../run.js";
import { MANUAL_PAGES, manualPage, readPage } from "./pages.js";

test("the limits page has every limit, with its value, and no other", () => {
  const rows = manualPage("limits").matchAll(/\(`(\w+)`\) +\| +([\d,]+) +\|$/gm);
  const shown = Array.from(rows, ([, name, value]) => [name, Number(value.replaceAll(",", ""))]);
  expect(Object.fromEntries(shown)).toEqual(LIMITS);
});

test("the command line page has every command and flag, and no other", async () => {
  const page = manualPage("command-line");
  const flagsIn = (text) => [...new Set(text.match(/--[a-z][a-z-]*/g))].sort();
  const help = (await run("--help")).stdout;
  const commands = help.match(/(?<=^ {2})\w+(?= \[options\])/gm);
  expect(page.match(/(?<=^## )[a-z]+$/gm).sort()).toEqual(commands.sort());
  const helps = [];
  for (const command of commands) helps.push((await run([command, "--help"])).stdout);
  expect(flagsIn(page)).toEqual(flagsIn([help, ...helps].join()));
});

test("the README's links into the manual lead to its pages", () => {
  const linked = readPage("README.md").match(/(?<=\]\()apps\/site\/src\/content[^)#]+\.md/g);
  expect(linked.length).toBeGreaterThan(3);
  expect(MANUAL_PAGES).toEqual(expect.arrayContaining(linked));
});
