import { setFlagsFromString } from "node:v8";
import type { AstroIntegration } from "astro";

const V8_FLAGS = "--no-wasm-tier-up --no-wasm-dynamic-tiering --heap-growing-percent=200";

/**
 * Astro bundles the pages' code, runs the bundle once to write the HTML, and deletes it. Nobody
 * fetches that bundle, so the time that it takes to make it small is wasted.
 */
export const leanServerBuild: AstroIntegration = {
  name: "lean-server-build",
  hooks: {
    "astro:config:setup": ({ command }) => {
      // A build is over before optimised WebAssembly or a small heap has repaid its cost.
      if (command === "build") setFlagsFromString(V8_FLAGS);
    },
    "astro:build:setup": ({ target, updateConfig }) => {
      if (target !== "server") return;
      updateConfig({
        build: { rollupOptions: { treeshake: false } },
        ssr: { external: ["@knights-tour/core"] },
      });
    },
  },
};
