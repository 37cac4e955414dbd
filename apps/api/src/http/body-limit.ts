import getRawBody from "raw-body";
import { TooExpensive } from "../errors.js";
import { MB } from "../limits.js";
import type { Settings } from "../settings.js";
import type { AppPlugin } from "./server-context.js";

/**
 * Yoga's own limit pipes every body through a counting stream, which costs a small request much of
 * its time. Node holds a body to its stated length, so only a chunked one needs counting.
 */
export function useBodyLimit({ BODY_MB }: Settings): AppPlugin {
  const limit = Math.round(BODY_MB * MB);
  const tooLarge = () =>
    new TooExpensive(
      `the request's body is larger than ${BODY_MB} MB: send less at a time, or use the knights-tour command`,
      { limit: "BODY_MB", maximum: BODY_MB },
      { status: 413 },
    );
  return {
    onRequestParse({ serverContext: { req }, requestParser, setRequestParser, fetchAPI }) {
      if (Number(req.headers["content-length"]) > limit) throw tooLarge();
      if (!requestParser || !req.headers["transfer-encoding"] || req.method !== "POST") return;
      setRequestParser(async ({ url, method, headers }) => {
        const body = await getRawBody(req, { limit, encoding: "utf-8" }).catch((error) => {
          // The other failure is a client that has gone, and there is nobody to tell.
          throw error.type === "entity.too.large" ? tooLarge() : new DOMException("", "AbortError");
        });
        return requestParser(new fetchAPI.Request(url, { method, headers, body }));
      });
    },
  };
}
