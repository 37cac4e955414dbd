// npm installs only the root of a git repository, so the root manifest must stand in for the core's.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { CORE, manifestOf, ROOT } from "../checkout.js";

const [root, core] = [ROOT, CORE].map(manifestOf);
const fromRoot = (path) => posix.join("packages/core", path);
const mapValues = (object, map) =>
  JSON.parse(JSON.stringify(object), (_, value) =>
    typeof value === "string" ? map(value) : value,
  );

test.each(["version", "license", "type", "sideEffects", "engines", "dependencies"])(
  "the root and the core agree on %s",
  (field) => {
    expect(core).toHaveProperty(field);
    expect(root[field]).toEqual(core[field]);
  },
);

test("the root's exports, bin and files are the core's", () => {
  expect(root.exports).toEqual(mapValues(core.exports, (path) => `./${fromRoot(path)}`));
  expect(root.bin).toEqual(mapValues(core.bin, fromRoot));
  expect(root.files).toEqual([...core.files, "package.json"].map(fromRoot));
});

test("the root builds the core with the core's compiler", () => {
  expect(core.devDependencies).toMatchObject({
    typescript: root.devDependencies.typescript,
    "@types/node": root.devDependencies["@types/node"],
  });
});

test("both carry the same licence", () => {
  const [ours, theirs] = [CORE, ROOT].map((folder) =>
    readFileSync(join(folder, "LICENSE"), "utf8"),
  );
  expect(ours).toBe(theirs);
});
