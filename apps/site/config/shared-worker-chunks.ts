import type { ViteUserConfig } from "astro";

type Plugin = NonNullable<ViteUserConfig["plugins"]>[number];

const WORKER_URL = /new URL\("(\.\/worker\.[jt]s)", import\.meta\.url\)/;

/**
 * Builds each worker together with the pages' scripts. Vite would build it apart, and a visitor
 * would fetch twice the modules that both use.
 */
export const sharedWorkerChunks: Plugin = {
  name: "shared-worker-chunks",
  apply: "build",
  enforce: "pre",
  transform(code, importer, options) {
    const [url, id] = WORKER_URL.exec(code) ?? [];
    if (options?.ssr || !url) return;
    const chunk = this.emitFile({ type: "chunk", id, importer, name: "worker" });
    return { code: code.replace(url, `import.meta.ROLLUP_FILE_URL_${chunk}`), map: null };
  },
};
