import type { StarlightUserConfig } from "@astrojs/starlight/types";
import { typeDocSidebarGroup } from "starlight-typedoc";
import { reference } from "./reference";

const pages = (...names: [label: string, page: string][]) =>
  names.map(([label, page]) => ({ label, link: `/docs/${page}` }));

/** Starlight's settings for the manual, under /docs/ of the site at `url`. */
export function manual(url: URL): StarlightUserConfig {
  return {
    title: "Knight’s Tour",
    description: "A page of the reference for @knights-tour/core, made from its doc comments.",
    disable404Route: true,
    head: [
      { tag: "meta", attrs: { property: "og:image", content: new URL("gallery.png", url).href } },
    ],
    customCss: ["tokens", "figure", "frame", "manual"].map((name) => `./src/styles/${name}.css`),
    components: {
      Footer: "./src/manual/Footer.astro",
      Header: "./src/manual/Header.astro",
      MobileMenuFooter: "./src/manual/MobileMenuFooter.astro",
      ThemeProvider: "./src/layout/Theme.astro",
    },
    expressiveCode: {
      defaultProps: { frame: "code" },
      styleOverrides: { borderRadius: "0.5rem", frames: { frameBoxShadowCssValue: "none" } },
    },
    sidebar: [
      ...pages(["Getting started", ""]),
      {
        label: "Ways in",
        items: pages(
          ["Library", "library/"],
          ["Build an app", "apps/"],
          ["Command line", "command-line/"],
          ["GraphQL", "graphql/"],
          ["Count jobs", "count-jobs/"],
        ),
      },
      {
        label: "Topics",
        items: pages(
          ["Counting", "counting/"],
          ["Long counts", "long-counts/"],
          ["The sweep", "sweep/"],
          ["Finding", "finding/"],
          ["Checking", "checking/"],
          ["Making puzzles", "puzzles/"],
          ["Variants", "variants/"],
          ["Graphs and boxes", "graphs/"],
          ["Links and frames", "links/"],
          ["Deploying", "deploying/"],
        ),
      },
      {
        label: "Reference",
        items: pages(["Limits", "limits/"], ["Performance", "performance/"], ["Schema", "schema/"]),
      },
      {
        label: "Library reference",
        items: [...pages(["At a glance", "reference/"]), typeDocSidebarGroup],
      },
    ],
    plugins: [reference],
  };
}
