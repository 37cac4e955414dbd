import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    testTimeout: 120_000,
    // Hot loops run ten times slower through vitest's loader, so heavy tests import the built package.
    server: { deps: { external: [/\/core\/dist\//] } },
  },
});
