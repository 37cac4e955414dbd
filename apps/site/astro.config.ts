import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import { defineConfig, passthroughImageService } from "astro/config";
import { leanServerBuild } from "./config/lean-server-build";
import { manual } from "./config/manual";
import { rehypeManual } from "./config/rehype-manual";
import { withSearchIndex } from "./config/search-index";
import { sharedWorkerChunks } from "./config/shared-worker-chunks";
import { siteUrl } from "./config/site-url";

const url = siteUrl(process.env.SITE_URL);

export default defineConfig({
  site: url.origin,
  base: url.pathname,
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  // Styles and scripts are files of their own, fetched once for all the tour pages.
  build: { inlineStylesheets: "never" },
  vite: { build: { assetsInlineLimit: 0 }, plugins: [sharedWorkerChunks] },
  markdown: { rehypePlugins: [[rehypeManual, url]] },
  // Babel would otherwise go through every script, the whole core included.
  integrations: [
    preact({ include: "**/*.tsx" }),
    withSearchIndex(starlight(manual(url))),
    leanServerBuild,
  ],
});
