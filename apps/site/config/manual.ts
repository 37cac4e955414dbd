import type { StarlightUserConfig } from "@astrojs/starlight/types";
import starlightTypeDoc, { typeDocSidebarGroup } from "starlight-typedoc";

const CORE = "../../packages/core";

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
          ["Command line", "command-line/"],
          ["GraphQL", "graphql/"],
        ),
      },
      {
        label: "Topics",
        items: pages(
          ["Counting", "counting/"],
          ["Finding", "finding/"],
          ["Checking", "checking/"],
          ["Deploying", "deploying/"],
        ),
      },
      {
        label: "Reference",
        items: [
          ...pages(["Limits", "limits/"], ["Performance", "performance/"], ["Schema", "schema/"]),
          typeDocSidebarGroup,
        ],
      },
    ],
    plugins: [
      starlightTypeDoc({
        entryPoints: [`${CORE}/src/index.ts`],
        tsconfig: `${CORE}/tsconfig.build.json`,
        output: "docs/reference",
        sidebar: { label: "Library reference", collapsed: true },
        typeDoc: {
          name: "Library reference",
          entryFileName: "index",
          groupOrder: ["Functions", "*"],
          sort: ["required-first", "alphabetical-ignoring-documents"],
          disableSources: true,
          skipErrorChecking: true,
          useCodeBlocks: true,
          parametersFormat: "table",
          interfacePropertiesFormat: "table",
          classPropertiesFormat: "table",
          typeDeclarationFormat: "table",
        },
      }),
    ],
  };
}
