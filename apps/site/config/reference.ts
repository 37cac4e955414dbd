/** The library's reference, written from the core's doc comments by one run of TypeDoc. */
import { basename } from "node:path";
import starlightTypeDoc from "starlight-typedoc";
import { type Application, type Context, Converter, PageEvent } from "typedoc";

/**
 * The folder of each entry besides the main one, in the core's `src`. An entry's pages go under
 * the last name of its folder, as in /docs/reference/node/.
 */
const ENTRIES = ["surfaces/graph", "surfaces/node", "surfaces/worker"];
const SOURCE = "../../packages/core/src";

/** TypeDoc would give each entry a folder named by its whole path, and the main entry one too. */
function placeEntries({ converter }: Application): void {
  const place = ({ project }: Context): void => {
    for (const entry of [...(project.children ?? [])]) {
      if (entry.name === "index") project.mergeReflections(entry, project);
      else entry.name = basename(entry.name);
    }
  };
  converter.on(Converter.EVENT_RESOLVE_BEGIN, place);
}

/** Three entries have a `countTours`, so the title of a page outside the main entry says whose it is. */
function nameEntriesInTitles({ renderer }: Application): void {
  const rename = (page: PageEvent): void => {
    const entry = ENTRIES.map((folder) => basename(folder)).find((name) =>
      page.url.startsWith(`${name}/`),
    );
    if (!entry || page.url === `${entry}/index.md`) return;
    page.contents = page.contents?.replace(/^title: "(.+)"$/m, `title: "$1 (${entry})"`);
  };
  // With a low priority it comes after Starlight's listener, which writes the title.
  renderer.on(PageEvent.END, rename, -1);
}

export const reference = starlightTypeDoc({
  entryPoints: [".", ...ENTRIES].map((folder) => `${SOURCE}/${folder}/index.ts`),
  tsconfig: "config/tsconfig.reference.json",
  output: "docs/reference",
  sidebar: { label: "Exports", collapsed: true },
  typeDoc: {
    name: "@knights-tour/core",
    plugin: [placeEntries, nameEntriesInTitles],
    entryFileName: "index",
    groupOrder: ["Functions", "*", "Modules"],
    sort: ["required-first", "alphabetical"],
    disableSources: true,
    excludeExternals: true,
    skipErrorChecking: true,
    useCodeBlocks: true,
    indexFormat: "table",
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    classPropertiesFormat: "table",
    typeDeclarationFormat: "table",
  },
});
