import * as core from "@knights-tour/core";
import * as graph from "@knights-tour/core/graph";
import * as node from "@knights-tour/core/node";
import * as worker from "@knights-tour/core/worker";
import { expect, test } from "vitest";
import { graphiqlLink } from "../config/api-url";
import { siteUrl } from "../config/site-url";
import { Build } from "./built";
import { deadLinks } from "./dead-links";

const build = new Build();

test("no link is dead, and nothing is loaded from outside", () => {
  expect(deadLinks(build)).toEqual([]);
});

test("every page has a title of its own and a description", () => {
  const titles = new Set<string>();
  for (const address of build.pages) {
    const [head] = `${build.read(address)}`.split("</head>");
    titles.add(head.match(/<title>(.+?)<\/title>/)?.[1] ?? expect.fail(`no title: ${address}`));
    expect(head, address).toMatch(/<meta name="description" content="[^"]{20,}"/);
  }
  expect(titles.size).toBe(build.pages.length);
});

test("the sitemap lists every page but the 404 page", () => {
  const listed = (path: string) =>
    Array.from(`${build.read(path)}`.matchAll(/<loc>(.+?)<\/loc>/g), ([, address]) => address);
  const expected = build.pages.filter((address) => address !== build.addressOf("404.html"));
  expect(expected).toHaveLength(build.pages.length - 1);
  expect(listed("sitemap-index.xml").flatMap(listed).sort()).toEqual(expected.sort());
});

test.each([
  ["docs/reference/", core],
  ["docs/reference/graph/", graph],
  ["docs/reference/node/", node],
  ["docs/reference/worker/", worker],
])("%s has a page for every export, and an example for every function", (root, exports) => {
  const pages = build.pages.filter((address) =>
    new RegExp(`${root}(?!node/|worker/).+/.+/$`).test(address),
  );
  for (const name of Object.keys(exports)) {
    expect(pages).toContainEqual(expect.stringMatching(new RegExp(`/${name}/$`, "i")));
  }
  const functions = pages.filter((page) => page.includes("/functions/"));
  expect(functions.filter((page) => !build.scan(page).ids.has("example"))).toEqual([]);
});

test("SITE_URL gives the origin and the sub-path, or a clear error", () => {
  expect(siteUrl(undefined).href).toBe("http://localhost:4321/");
  expect(siteUrl("").href).toBe("http://localhost:4321/");
  expect(siteUrl("https://example.org/tours").href).toBe("https://example.org/tours/");
  expect(siteUrl("https://example.org/a/b/").pathname).toBe("/a/b/");
  for (const setting of ["/tours/", "example.org", "https://", "https://example.org/?a"]) {
    expect(() => siteUrl(setting)).toThrow(/SITE_URL .* whole address/);
  }
});

test("API_URL is the API's whole address, or nothing", () => {
  expect(graphiqlLink(" ", "{ count }")).toBeUndefined();
  expect(graphiqlLink("http://localhost:4000/graphql", "{a#&}")).toBe(
    "http://localhost:4000/graphql?query=%7Ba%23%26%7D",
  );
  expect(() => graphiqlLink("localhost:4000", "")).toThrow(/API_URL .* whole address/);
});
