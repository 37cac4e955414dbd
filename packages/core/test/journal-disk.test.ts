import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { Meter } from "../src/engine/budget.js";
import { countContext } from "../src/engine/count/index.js";
import { countWhole, mergeRecords, readJournal } from "../src/surfaces/journal/index.js";
import { LayerFile } from "../src/surfaces/journal/layer-file.js";
import { scratchFolder } from "./checkout.js";

// A sync is the moment at which these tests let something else happen.
const fsync = vi.spyOn(fs, "fsyncSync");
syncBuiltinESMExports();
afterAll(() => {
  fsync.mockRestore();
  syncBuiltinESMExports();
});
afterEach(() => fsync.mockReset());

const folder = scratchFolder();
const count = (journal, warn: (message: string) => void = expect.unreachable) =>
  countWhole({ puzzle: { rows: 5 }, upTo: "none", journal }, countContext(new Meter()), warn);

it("syncs the folder of a new journal", () => {
  const synced = [];
  fsync.mockImplementation((file) => synced.push(fs.fstatSync(file).ino));
  count(join(folder, "new.jsonl"));
  expect(synced).toContain(fs.statSync(folder).ino);
});

it("gives the count although its layer cannot be removed", () => {
  const journal = join(folder, "stuck.jsonl");
  fs.mkdirSync(`${journal}.layer`);
  const warn = vi.fn();
  expect(count(journal, warn)).toBe(1728n);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("cannot remove"));
});

it("keeps a record that follows another process's torn line", () => {
  const journal = join(folder, "torn.jsonl");
  fsync.mockImplementationOnce(() => fs.appendFileSync(journal, '{"format":'));
  count(journal);
  expect(fs.readFileSync(journal, "utf8")).toMatch(/^\{"format":\n/);
  expect(mergeRecords(readJournal(journal)).count).toBe(1728n);
});

it("leaves one whole layer when two commands save at once", () => {
  const path = join(folder, "shared.layer");
  const patterns = new Int32Array(0);
  const fileOf = (key) => new LayerFile(path, key, expect.unreachable, 0);
  const save = (key, word) =>
    fileOf(key).offer(0, { patterns, directory: patterns, pages: [Int32Array.of(word)] });
  fsync.mockImplementationOnce(() => save("second", 2));
  save("first", 1);
  const lease = { take: (length) => new Int32Array(length) };
  const { layer } = fileOf("second").restore({ patterns: [patterns] } as never, lease as never);
  expect(layer.pages).toEqual([Int32Array.of(2)]);
  expect(fs.existsSync(`${path}.new`)).toBe(false);
});
