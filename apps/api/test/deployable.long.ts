import { mkdtempSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { API, serverForTest } from "./server.js";

test("the Dockerfile's command makes a folder that runs anywhere", async () => {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), "knights-tour-api-")));
  onTestFinished(() => rmSync(outside, { recursive: true }));
  const [, command] = /pnpm (.* deployable) \/app/.exec(
    readFileSync(join(API, "Dockerfile"), "utf8"),
  );
  const made = join(outside, "made");
  await execa("pnpm", [...command.split(" "), made], { cwd: join(API, "../..") });

  const folder = join(outside, "moved");
  renameSync(made, folder);
  const links = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isSymbolicLink())
    .map(({ parentPath, name }) => realpathSync(join(parentPath, name)));
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((target) => !target.startsWith(folder))).toEqual([]);

  const server = await serverForTest({}, folder);
  expect(await server.data('{ count(puzzle: { rows: 5, start: "a5" }) }')).toEqual({
    count: "304",
  });
});
