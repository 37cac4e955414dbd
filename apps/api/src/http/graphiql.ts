import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { CACHEABLE } from "./cache-headers.js";
import { EXAMPLES } from "./examples.js";
import type { AppPlugin } from "./server-context.js";

/** GraphiQL slides its tabs about when one is pressed, so that the click can land beside it. */
const STILL_TABS = "<style>.graphiql-tab { transform: none !important }</style>";

/** The headers may hold `JOB_TOKEN`, and GraphiQL would load again those that it once stored. */
const FORGET_HEADERS = `<script>
  localStorage.removeItem("graphiql:headers");
  const state = JSON.parse(localStorage.getItem("graphiql:tabState"));
  for (const tab of state?.tabs ?? []) tab.headers = null;
  if (state) localStorage.setItem("graphiql:tabState", JSON.stringify(state));
</script>`;

/** The page holds all its script, 9 MB of it, so it is made once and only when first wanted. */
async function render(): Promise<Record<"plain" | "gzipped", Buffer<ArrayBuffer>>> {
  const { renderGraphiQL } = await import("@graphql-yoga/render-graphiql");
  const defaultTabs = EXAMPLES.map((query) => ({ query }));
  const html = renderGraphiQL({
    title: "Knight's Tour API",
    defaultTabs,
    shouldPersistHeaders: false,
  });
  const plain = Buffer.from(html.replace("</head>", `${STILL_TABS}${FORGET_HEADERS}</head>`));
  return { plain, gzipped: await promisify(gzip)(plain) };
}

/**
 * A browser that opens a page names HTML first, and never JSON. Any other request that has a query
 * wants its answer, even if it would take HTML too.
 */
function wantsPage({ method, headers }: Request, url: URL): boolean {
  const accept = headers.get("Accept")?.toLowerCase() ?? "";
  if (method !== "GET" || !accept.includes("text/html")) return false;
  if (!url.searchParams.has("query")) return true;
  return /^text\/html\s*(,|$)/.test(accept) && !/json|event-stream/.test(accept);
}

/** Serves GraphiQL to a browser, and leads one there from the root. */
export function useGraphiqlPage(): AppPlugin {
  let page: ReturnType<typeof render> | undefined;
  return {
    onRequest({ request, url, endResponse, fetchAPI: { Response } }) {
      if (url.pathname !== "/" || !wantsPage(request, url)) return;
      endResponse(
        new Response(null, { status: 302, headers: { Location: `graphql${url.search}` } }),
      );
    },
    // This hook comes after the rate limit, where Yoga's own GraphiQL comes before it.
    onRequestParse({ request, url, endResponse, fetchAPI: { Response } }) {
      if (!wantsPage(request, url)) return undefined;
      page ??= render();
      return page.then(({ plain, gzipped }) => {
        const takesGzip = request.headers.get("Accept-Encoding")?.includes("gzip");
        const headers = {
          "Content-Type": "text/html; charset=utf-8",
          "Cache-Control": CACHEABLE,
          // In a frame, a page could fill in a mutation and lead its visitor to click on Run.
          "Content-Security-Policy": "frame-ancestors 'none'",
          "X-Frame-Options": "DENY",
          ...(takesGzip && { "Content-Encoding": "gzip" }),
        };
        endResponse(new Response(takesGzip ? gzipped : plain, { headers }));
      });
    },
  };
}
