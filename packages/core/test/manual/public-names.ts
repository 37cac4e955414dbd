import { join } from "node:path";
import ts from "typescript";
import { CORE, manifestOf } from "../checkout.js";

const { name, exports } = manifestOf(CORE);
const entries = Object.entries(exports).map(([path, file]) => ({
  from: name + path.slice(1),
  file: join(CORE, (file.default ?? file).replace(/js$/, "d.ts")),
}));
const program = ts.createProgram(
  entries.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
);
const checker = program.getTypeChecker();

/** Every name that the built package exports, with its doc comment as an editor would show it. */
export const PUBLIC_NAMES = entries.flatMap(({ from, file }) =>
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .map((exported) => {
      const isAlias = exported.flags & ts.SymbolFlags.Alias;
      const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
      const examples = symbol.getJsDocTags(checker).filter((tag) => tag.name === "example");
      return {
        name: exported.name,
        from,
        isType: !(symbol.flags & ts.SymbolFlags.Value),
        summary: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
        examples: examples.map(({ text }) => ts.displayPartsToString(text)),
      };
    }),
);
