import { defineConfig } from "vitest/config";
import quick from "./vitest.config.js";

export default defineConfig({
  ...quick,
  test: {
    ...quick.test,
    include: ["test/slow/*.slow.ts"],
    testTimeout: 1_800_000,
    // Counts take every core and much of the memory.
    fileParallelism: false,
    isolate: true,
    execArgv: [],
  },
});
