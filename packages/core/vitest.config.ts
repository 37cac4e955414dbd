import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig } from "vitest/config";

const DIST = fileURLToPath(new URL("dist/", import.meta.url));

/** What the quick, the long and the slow tests have in common. */
export const shared = defineConfig({
  // Hot loops run ten times slower through vitest's loader, so the tests run the built code.
  resolve: { alias: [{ find: /^(\.\.\/)+src\//, replacement: DIST }] },
  test: {
    setupFiles: ["test/seed.ts"],
    testTimeout: 120_000,
    // By default vitest leaves a core idle, which on two is half the machine.
    maxWorkers: "100%",
    server: { deps: { external: [/\/core\/dist\//] } },
  },
});

export default mergeConfig(shared, {
  test: {
    include: ["test/**/*.test.ts"],
    // A file then finds the core loaded and compiled, so each must leave no mock behind.
    isolate: false,
    // With every core busy, collecting garbage often and in parallel only adds work.
    execArgv: ["--single-threaded-gc", "--max-semi-space-size=32"],
  },
});
