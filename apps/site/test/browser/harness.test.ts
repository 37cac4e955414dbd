import { expect } from "vitest";
import { addressOf, expectAccessible, test } from "./harness";

test("the harness notices errors, missing files and unreadable text", async ({ open, faults }) => {
  const page = await open("/");
  await page.evaluate(async (missing) => {
    console.error("logged");
    setTimeout(() => {
      throw new Error("thrown");
    });
    await fetch(missing);
    document.body.insertAdjacentHTML("afterbegin", '<p style="color: #ccc">Faint in light</p>');
  }, addressOf("/missing.txt"));
  await expect(expectAccessible(page)).rejects.toThrow(/in light/);
  expect(faults.splice(0).sort().join("\n")).toMatch(/404.*\nlogged.*\nuncaught: thrown/);
});
