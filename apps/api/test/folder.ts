import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the tests one folder for all that they write. */
export function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "knights-tour-api-"));
  provide("folder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
