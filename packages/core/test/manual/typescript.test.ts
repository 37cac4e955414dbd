import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { CORE, scratchFolder } from "../checkout.js";
import { compile } from "../compile.js";
import { withAssertions } from "./assertions.js";
import { examplesOf, PAGES } from "./pages.js";
import { PUBLIC_NAMES } from "./public-names.js";

// Under node_modules, Node itself runs the examples against the built package, as it would a user's.
const scratch = scratchFolder();
const modules = join(scratch, "node_modules");
mkdirSync(join(modules, "@knights-tour"), { recursive: true });
symlinkSync(CORE, join(modules, "@knights-tour/core"), "junction");

/** A doc comment's example takes the package's names for granted, unless it has imports. */
function withImports(code, entry) {
  if (/^import /m.test(code)) return code;
  // Where both entries have a name, the example means that of its own.
  const ownLast = [
    PUBLIC_NAMES,
    ...["@knights-tour/core", entry].map((own) => PUBLIC_NAMES.filter(({ from }) => from === own)),
  ].flat();
  const names = new Map(ownLast.map(({ name, from }) => [name, from]));
  const imports = Array.from(names, ([name, from]) => `import { ${name} } from "${from}";`);
  return `${imports.join("\n")}\n{\n${code}\n}`;
}

const examples = [
  ...PAGES.flatMap((page) => examplesOf(page, "ts")),
  ...PUBLIC_NAMES.flatMap(({ name, from, examples }) =>
    examples.map((code) => ({ name: `${name} of ${from}`, code: withImports(code, from) })),
  ),
].map((example, i) => ({ ...example, file: join(modules, `example-${i}.mts`) }));

async function execute(code, file) {
  const script = file.replace(/ts$/, "js");
  writeFileSync(script, withAssertions(code));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await import(script).finally(() => log.mockRestore());
}

let typeErrors: ReturnType<typeof compile>["errors"];
beforeAll(() => {
  for (const { file, code } of examples) writeFileSync(file, code);
  typeErrors = compile(examples.map(({ file }) => file)).errors;
  process.chdir(scratch);
  return () => process.chdir(CORE);
}, 120_000);

test("every public name has a doc comment, and all but a type an example", () => {
  expect(PUBLIC_NAMES.map(({ name }) => name)).toContain("countTours");
  const bare = PUBLIC_NAMES.filter(
    ({ summary, examples, isType }) => !summary || (!isType && examples.length === 0),
  );
  expect(bare.map(({ name }) => name)).toEqual([]);
});

test.each(examples.map((example) => [example.name, example]))(
  "%s type-checks, runs and says what is so",
  async (_, { code, file }) => {
    expect(typeErrors.filter((error) => (error.file ?? file) === file)).toEqual([]);
    await execute(code, file);
  },
);

test.each([
  ["value", "[1, 2].map((n) => n * 2); // [2, 5]"],
  ["type", "1 + 1; // 2n"],
  ["printout", "for (const n of [1]) console.log(n, n); // 1 2"],
])("an example that claims the wrong %s fails", async (name, code) => {
  await expect(execute(code, join(modules, `wrong-${name}.mts`))).rejects.toThrow(/deep-equal/);
});
