import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "../src/count-jobs/lock.js";
import { newFolder } from "./server.js";

async function lock(folder) {
  const result = await lockFolder(folder, { warn: expect.unreachable } as never);
  if ("unlock" in result) onTestFinished(result.unlock);
  return result;
}

test.for([
  ["a short path", "data"],
  ["a path too long for a socket", "d".repeat(200)],
])("a folder with %s has one holder, and the next is told when it lets go", async ([, name]) => {
  const parent = newFolder();
  const [first, second] = [await lock(join(parent, name)), await lock(join(parent, name))];
  expect([first, second].map(Object.keys)).toEqual([["unlock"], ["released"]]);
  expect(await lock(join(parent, `${name}2`))).toHaveProperty("unlock");
  first.unlock();
  await second.released;
  expect(await lock(join(parent, name))).toHaveProperty("unlock");
});

test("of many that lock at once, no two succeed", async () => {
  const folder = newFolder();
  const locks = await Promise.all(Array.from({ length: 8 }, () => lock(folder)));
  expect(locks.filter((it) => "unlock" in it).length).toBeLessThan(2);
});
