import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = new URL("../src/", import.meta.url);

/** From the bottom. The main entry is one of the surfaces. */
const FLOORS = ["engine", "boards", "surfaces"];
const FOR_NODE = /^surfaces\/(threads|journal|node|cli)\//;

const floorOf = (file) => FLOORS.indexOf(file === "index.ts" ? "surfaces" : file.split("/")[0]);
const folderOf = (file) => /^\w+\/[\w-]+\//.exec(file)?.[0];

const files = readdirSync(SOURCE, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"));

const imports = files.flatMap((file) =>
  Array.from(
    readFileSync(new URL(file, SOURCE), "utf8").matchAll(/(?:^[^ /*].* from |import\()"([^"]+)"/gm),
    ([, name]) => ({
      file,
      target: name.startsWith(".")
        ? posix.join(posix.dirname(file), name).replace(/\.js$/, ".ts")
        : undefined,
    }),
  ),
);
const inner = imports.filter(({ target }) => target);

test("every file is on a floor, and imports point down", () => {
  expect(files.filter((file) => floorOf(file) < 0)).toEqual([]);
  expect(inner.length).toBeGreaterThan(files.length);
  expect(inner.filter(({ file, target }) => floorOf(target) > floorOf(file))).toEqual([]);
});

test("a folder is entered through its index", () => {
  const breaksRule = ({ file, target }) =>
    ![undefined, folderOf(file)].includes(folderOf(target)) &&
    target !== `${folderOf(target)}index.ts`;
  expect(inner.filter(breaksRule)).toEqual([]);
});

test("only the folders for Node import it, or any package", () => {
  const needsNode = ({ target }) => !target || FOR_NODE.test(target);
  expect(imports.filter(needsNode).filter(({ file }) => !FOR_NODE.test(file))).toEqual([]);
});

test("no files import each other in a circle, even for types", () => {
  const circles = [];
  const done = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (trail.includes(file) || done.has(file)) return;
    for (const { target } of inner.filter((it) => it.file === file))
      visit(target, [...trail, file]);
    done.add(file);
  };
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});
