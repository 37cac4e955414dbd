// Which web pages may ask. CORS only keeps a page from reading a reply. A private server has no
// rate limit, so it must also refuse to do the work, for any page that its owner happens to open.
import type { IncomingHttpHeaders } from "node:http";
import { GraphQLError } from "graphql";
import { isLoopbackUrl, isPrivate, type Settings } from "../settings.js";
import type { AppPlugin } from "./server-context.js";

export function isAllowedOrigin(origin: string, settings: Settings): boolean {
  if (settings.CORS_ORIGINS.some((allowed) => allowed === "*" || allowed === origin)) return true;
  return isPrivate(settings) && isLoopbackUrl(origin);
}

/**
 * The origin of the page that made a request, or "null" if the page hides it. An image or a link
 * sends no `Origin`. A request that names no page is taken to come from the address that it asks,
 * because a page that points its own name at 127.0.0.1 shows itself in `Host` alone.
 */
function originOf({ origin, referer, host, ...headers }: IncomingHttpHeaders): string {
  if (origin !== undefined) return origin;
  if (referer !== undefined) return URL.parse(referer)?.origin ?? "null";
  return headers["sec-fetch-site"] === "cross-site" ? "null" : `http://${host ?? "localhost"}`;
}

/** Refuses the queries of other origins, before they are read. */
export function useOriginCheck(settings: Settings): AppPlugin {
  return {
    onRequestParse({ serverContext: { req } }) {
      const origin = originOf(req.headers);
      if (isAllowedOrigin(origin, settings)) return;
      throw new GraphQLError(
        `this server answers only localhost, not the origin ${origin}: name that in CORS_ORIGINS, or set TRUST_PROXY if there is a proxy`,
        { extensions: { code: "FORBIDDEN", http: { status: 403 } } },
      );
    },
  };
}
