import type { AstroIntegration } from "astro";

/**
 * Astro bundles the pages' code, runs the bundle once to write the HTML, and deletes it. Nobody
 * fetches that bundle, so the time that it takes to make it small is wasted.
 */
export const leanServerBuild: AstroIntegration = {
  name: "lean-server-build",
  hooks: {
    "astro:build:setup": ({ target, updateConfig }) => {
      if (target !== "server") return;
      updateConfig({
        build: { rollupOptions: { treeshake: false } },
        ssr: { external: ["@knights-tour/core"] },
      });
    },
  },
};
