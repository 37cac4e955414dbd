import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const CORE = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(CORE, "../..");

export const manifestOf = (folder) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** An empty folder outside the checkout, which lasts as long as the test file. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "knights-tour-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }), 60_000);
  return folder;
}
