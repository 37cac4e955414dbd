import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { CORE } from "../checkout.js";
import { compile } from "../compile.js";

const asInWorker = (...entries) =>
  compile(
    entries.map((entry) => join(CORE, entry)),
    { lib: ["lib.es2023.d.ts", "lib.webworker.d.ts"], types: [] },
  );

test("the main entry and the worker's need nothing but what a Web Worker has", () => {
  const { program, errors } = asInWorker(
    "src/index.ts",
    "src/surfaces/worker/index.ts",
    "src/surfaces/worker/worker.ts",
  );
  expect(errors).toEqual([]);
  const imports = program
    .getSourceFiles()
    .filter((file) => !program.isSourceFileDefaultLibrary(file))
    .flatMap(({ text }) => ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName));
  expect(imports).toContain("./board.js");
  expect(imports.filter((specifier) => !specifier.startsWith("."))).toEqual([]);
});
