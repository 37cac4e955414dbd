import type { ViteUserConfig } from "astro";

type Plugin = NonNullable<ViteUserConfig["plugins"]>[number];

const OWN_SCRIPT = 'new URL("./worker.ts", import.meta.url)';
const CORE_SCRIPT = 'new URL("./worker.js", import.meta.url)';

/**
 * Builds each page's `worker.ts` together with the pages' scripts. Vite would build it apart, and a
 * visitor would fetch twice the modules that both use. The core's own worker is left out: it holds
 * every function, and would keep each of them in the chunks that are shared.
 */
export const sharedWorkerChunks: Plugin = {
  name: "shared-worker-chunks",
  apply: "build",
  enforce: "pre",
  transform(code, importer, options) {
    if (options?.ssr) return;
    if (code.includes(CORE_SCRIPT)) {
      const refusal = '(() => { throw new Error("give connect() a worker") })()';
      return { code: code.replace(CORE_SCRIPT, refusal), map: null };
    }
    if (!code.includes(OWN_SCRIPT)) return;
    const chunk = this.emitFile({ type: "chunk", id: "./worker.ts", importer, name: "worker" });
    return { code: code.replace(OWN_SCRIPT, `import.meta.ROLLUP_FILE_URL_${chunk}`), map: null };
  },
};
