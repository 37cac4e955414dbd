import type { RequestListener } from "node:http";
import type { DocumentNode } from "graphql";
import { createYoga } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { CountJobs } from "../count-jobs/index.js";
import { MB } from "../limits.js";
import { type Context, schema } from "../schema/index.js";
import { isPrivate, type Settings } from "../settings.js";
import { type Pool, RequestBudget } from "../work/index.js";
import { useBodyLimit } from "./body-limit.js";
import { useCacheHeaders } from "./cache-headers.js";
import { clientNames } from "./client.js";
import { useErrorCodes } from "./error-codes.js";
import { useEventBudget } from "./event-budget.js";
import { useGraphiqlPage } from "./graphiql.js";
import { isAllowedOrigin, useOriginCheck } from "./origins.js";
import { useProbes } from "./probes.js";
import { useQueryLimits } from "./query-limits.js";
import { useRateLimit } from "./rate-limit.js";
import type { ServerContext } from "./server-context.js";
import { useSubscriptionLimit } from "./subscription-limit.js";

/** For an origin that is allowed. With no list, Yoga names the request's own. */
const CORS = {
  credentials: false,
  methods: ["GET", "POST"],
  exposedHeaders: ["Retry-After"],
  maxAge: 86_400,
};

/** Yoga bounds its caches of parsed queries by their number, and a query can be as long as a body. */
function queryCache<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({
    maxSize: 8 * MB,
    maxEntrySize: 2 * MB,
    sizeCalculation: (_, query) => 1000 + 100 * query.length,
  });
}

export function createApp(
  settings: Settings,
  pool: Pool,
  jobs: CountJobs,
  log: Logger,
  isReady: () => boolean,
): RequestListener {
  const ignore = (): void => {};
  const clientOf = clientNames(settings);
  return createYoga<ServerContext, Context>({
    schema,
    context: ({ req, res }) => ({
      budget: new RequestBudget(settings, pool, res),
      jobs,
      settings,
      req,
      res,
    }),
    // Yoga would answer an origin that is not listed with `null`, which a sandboxed frame matches.
    cors: ({ headers }) => (isAllowedOrigin(headers.get("Origin") ?? "", settings) ? CORS : false),
    // Yoga's own probe answers any address that ends so, query and all. None ends in a space.
    healthCheckEndpoint: " ",
    // Whatever NODE_ENV says, a stack trace goes to the log and never into a reply.
    maskedErrors: { isDev: false },
    logging: {
      debug: ignore,
      info: ignore,
      warn: (message) => log.warn(message),
      error: (err) => log.error({ err }, "unexpected error"),
    },
    maxRequestBodySize: false,
    multipart: false,
    landingPage: false,
    graphiql: false,
    parserAndValidationCache: {
      documentCache: queryCache<DocumentNode>(),
      errorCache: queryCache<Error>(),
    },
    plugins: [
      useProbes(isReady),
      settings.RATE_LIMIT > 0 && useRateLimit(settings, clientOf),
      settings.GRAPHIQL && useGraphiqlPage(),
      // After GraphiQL, so that any page may link to it.
      isPrivate(settings) && useOriginCheck(settings),
      useSubscriptionLimit(clientOf),
      useEventBudget(pool),
      useBodyLimit(settings),
      useQueryLimits(),
      useErrorCodes(),
      useCacheHeaders(),
    ],
  });
}
