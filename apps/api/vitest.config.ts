import { defineConfig } from "vitest/config";

const FILES: Record<string, string> = {
  test: "test/**/*.test.ts",
  long: "test/*.long.ts",
  // The tests of count jobs again, on a `redis-server` from the PATH.
  redis: "test/jobs/*.test.ts",
};

export default defineConfig(({ mode }) => ({
  test: {
    include: [FILES[mode]],
    // These only end a test that hangs. On a busy machine, a server can take 20 s to start.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    globalSetup: "test/folder.ts",
    // To start a server costs more than most files do, so the files take turns and share theirs.
    isolate: false,
    fileParallelism: false,
  },
}));
