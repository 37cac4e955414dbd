import { fileURLToPath } from "node:url";
import { preview } from "astro";
import type { TestProject } from "vitest/node";
import { SUB_PATH_BUILD } from "./sub-path";

declare module "vitest" {
  interface ProvidedContext {
    site: string;
  }
}

/** Serves the project's build on loopback, unless SITE_UNDER_TEST names a running site. */
export default async function serve(project: TestProject) {
  if (process.env.SITE_UNDER_TEST) return project.provide("site", process.env.SITE_UNDER_TEST);
  const { base, outDir } =
    project.name === "sub-path" ? SUB_PATH_BUILD : { base: "/", outDir: "dist" };
  const { server, stop } = (await preview({
    configFile: false,
    root: fileURLToPath(new URL("../..", import.meta.url)),
    base,
    outDir,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  })) as Awaited<ReturnType<typeof preview>> & { server: { address(): { port: number } } };
  project.provide("site", `http://127.0.0.1:${server.address().port}${base}`);
  return stop;
}
