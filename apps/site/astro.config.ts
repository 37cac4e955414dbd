import starlight from "@astrojs/starlight";
import { defineConfig, passthroughImageService } from "astro/config";
import { siteUrl } from "./config/site-url";

const url = siteUrl(process.env.SITE_URL);

export default defineConfig({
  site: url.origin,
  base: url.pathname,
  trailingSlash: "always",
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  vite: { worker: { format: "es" } },
  integrations: [
    starlight({
      title: "Knight’s Tour",
      disable404Route: true,
      customCss: ["./src/styles/tokens.css"],
    }),
  ],
});
