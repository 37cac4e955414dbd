import { defineConfig } from "vitest/config";

const inBrowser = (name: string) => ({
  test: {
    name,
    include: ["test/browser/*.test.ts"],
    globalSetup: "test/browser/serve.ts",
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["test/*.test.ts"], testTimeout: 120_000, isolate: false } },
      { test: { name: "long", include: ["test/*.long.ts"], testTimeout: 120_000 } },
      { test: { name: "slow", include: ["test/*.slow.ts"], testTimeout: 1_800_000 } },
      inBrowser("root"),
      inBrowser("sub-path"),
    ],
  },
});
