import { join } from "node:path";
import ts from "typescript";
import { CORE } from "./checkout.js";

/** Type-checks files as a strict project of a user's would. Each error names its file. */
export function compile(files, options = {}) {
  const program = ts.createProgram(files, {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts"],
    types: ["node"],
    typeRoots: [join(CORE, "node_modules/@types")],
    ...options,
  });
  const errors = ts.getPreEmitDiagnostics(program).map(({ file, messageText }) => ({
    file: file?.fileName,
    message: ts.flattenDiagnosticMessageText(messageText, " "),
  }));
  return { program, errors };
}
