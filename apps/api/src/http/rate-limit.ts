import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { busy } from "../errors.js";
import type { Settings } from "../settings.js";
import type { ClientOf } from "./client.js";
import type { AppPlugin } from "./server-context.js";

/** A slow request costs another point for each such stretch, so that nobody keeps the workers. */
const POINT_MS = 100;

/** Holds each client to `RATE_LIMIT` points a minute. */
export function useRateLimit({ RATE_LIMIT }: Settings, clientOf: ClientOf): AppPlugin {
  const limiter = new RateLimiterMemory({ points: RATE_LIMIT, duration: 60 });
  const subscribed = new WeakSet<object>();
  return {
    // A subscription lasts long, and holds no worker.
    onSubscribe: ({ args }) => void subscribed.add(args.contextValue.res),
    async onRequestParse({ serverContext: { req, res } }) {
      const client = clientOf(req);
      await limiter.consume(client).catch(({ msBeforeNext }: RateLimiterRes) => {
        const cause = `this client has spent its ${RATE_LIMIT} requests a minute`;
        throw busy(cause, msBeforeNext / 1000, 429);
      });
      const began = performance.now();
      res.once("close", () => {
        const points = Math.floor((performance.now() - began) / POINT_MS);
        if (points > 0 && !subscribed.has(res)) void limiter.penalty(client, points);
      });
    },
  };
}
