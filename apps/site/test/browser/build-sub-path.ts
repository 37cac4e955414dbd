import { build } from "astro";
import { SUB_PATH_BUILD } from "./sub-path";

process.env.SITE_URL = `https://example.org${SUB_PATH_BUILD.base}`;
await build({ outDir: SUB_PATH_BUILD.outDir, logLevel: "warn" });
