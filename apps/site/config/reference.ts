import { createStarlightTypeDocPlugin } from "starlight-typedoc";

const CORE = "../../packages/core";

/** The reference for one of the core's entries, written from its doc comments into `output`. */
export function reference(name: string, entry: string, output: string) {
  const [typeDoc, sidebar] = createStarlightTypeDocPlugin();
  const plugin = typeDoc({
    entryPoints: [`${CORE}/src/${entry}`],
    tsconfig: `${CORE}/tsconfig.build.json`,
    output,
    sidebar: { label: name.replace("@knights-tour/", ""), collapsed: true },
    typeDoc: {
      name,
      entryFileName: "index",
      groupOrder: ["Functions", "*"],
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
  return { plugin, sidebar };
}
