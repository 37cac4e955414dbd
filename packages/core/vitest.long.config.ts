import { mergeConfig } from "vitest/config";
import { shared } from "./vitest.config.js";

// Some of these measure their own process, so the files must not share one.
export default mergeConfig(shared, { test: { include: ["test/**/*.long.ts"] } });
