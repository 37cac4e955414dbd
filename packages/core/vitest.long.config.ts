import { defineConfig } from "vitest/config";
import quick from "./vitest.config.js";

// Some of these measure their own process, so each file has a new one.
export default defineConfig({
  ...quick,
  test: { ...quick.test, include: ["test/**/*.long.ts"], isolate: true, execArgv: [] },
});
