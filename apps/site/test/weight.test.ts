import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { Build } from "./built";

const build = new Build();

/** What a page loads, with all that those files name in turn: chunks, workers and fonts. */
function filesOf(path: string, { withWorkers = true } = {}) {
  const files = new Set(build.scan(path).loads.map((url) => url.href));
  const assets = build.addresses.filter(
    (address) => address.includes("/_astro/") && (withWorkers || !address.includes("/worker.")),
  );
  for (const file of files) {
    if (!/\.(js|css)$/.test(file)) continue;
    const text = `${build.read(file)}`;
    for (const asset of assets) {
      if (text.includes(asset.slice(asset.lastIndexOf("/") + 1))) files.add(asset);
    }
  }
  return [...files];
}

const scriptsOf = (...page: Parameters<typeof filesOf>) =>
  filesOf(...page).filter((file) => file.endsWith(".js"));

function gzipped(files: string[]) {
  expect(files).not.toEqual([]);
  return files.reduce((sum, file) => sum + gzipSync(build.read(file)).length, 0);
}

test("a tour page is within 7 kB of HTML and 10 kB of script", () => {
  const pages = build.pages.filter((address) => /\/tours\/\d+\/$/.test(address));
  expect(pages).toHaveLength(1728);
  expect(Math.max(...pages.map((page) => gzipped([page])))).toBeLessThanOrEqual(7_000);
  expect(gzipped(scriptsOf("tours/304/"))).toBeLessThanOrEqual(10_000);
});

test("the whole gallery is within 150 kB, fonts included", () => {
  const files = filesOf("gallery/");
  expect(files.filter((file) => file.endsWith(".woff2"))).toHaveLength(3);
  expect(gzipped(["gallery/", ...files])).toBeLessThanOrEqual(150_000);
});

test("each board's page is within 150 kB, fonts included", () => {
  const pages = build.pages.filter((address) => /\/gallery\/\d+x\d+\/$/.test(address));
  expect(pages).toHaveLength(9);
  for (const page of pages) {
    expect(gzipped([page, ...filesOf(page)]), page).toBeLessThanOrEqual(150_000);
  }
});

// A browser test shows that the worker waits for a move, a question or a puzzle in the address.
test("the playground opens within 90 kB of script, and is within 130 kB with its worker", () => {
  expect(gzipped(scriptsOf("playground/", { withWorkers: false }))).toBeLessThanOrEqual(90_000);
  const scripts = scriptsOf("playground/");
  expect(scripts.join()).toContain("worker");
  expect(gzipped(scripts)).toBeLessThanOrEqual(130_000);
});
