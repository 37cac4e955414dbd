import { mergeConfig } from "vitest/config";
import { shared } from "./vitest.config.js";

export default mergeConfig(shared, {
  test: {
    include: ["test/slow/*.slow.ts"],
    testTimeout: 1_800_000,
    // Counts take every core and much of the memory.
    fileParallelism: false,
  },
});
