import { Redis, ReplyError } from "ioredis";
import type { Logger } from "pino";
import type { RedisAddress } from "../redis-url.js";
import { StartError } from "../settings.js";

const RECONNECT_MS = 500;

/** For whoever has a client waiting: no command is held back for a Redis that is away or silent. */
export const FAIL_FAST = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  socketTimeout: 3000,
};
/** For a worker: every command waits until Redis is back. */
export const WAIT = { maxRetriesPerRequest: null };

export interface RedisClient {
  redis: Redis;
  /** Logs a failure, unless it is the same as the last. */
  warn(error: Error): void;
}

/** A connection that never stops trying to come back. */
export function connect(
  address: RedisAddress,
  mode: typeof FAIL_FAST | typeof WAIT,
  log: Logger,
): RedisClient {
  const redis = new Redis({
    ...address,
    ...mode,
    retryStrategy: () => RECONNECT_MS,
    // After a failover the connection is to a replica, and the address leads to the new primary.
    reconnectOnError: ({ message }) => message.includes("READONLY"),
  });
  let lastCause: string | undefined;
  // The message alone, since an error of Redis can hold the command with its password.
  const warn = ({ message, code }: NodeJS.ErrnoException): void => {
    const cause = message || code;
    if (cause !== lastCause) log.warn({ cause }, "Redis has failed");
    lastCause = cause;
  };
  redis.on("error", (error) => {
    warn(error);
    // ioredis would go on in database 0.
    if ((error as { command?: { name: string } }).command?.name === "select")
      redis.disconnect(true);
  });
  redis.on("ready", () => {
    lastCause = undefined;
    log.info("Redis is ready");
  });
  return { redis, warn };
}

/** Refuses a Redis that can never hold the jobs. One that is away for now does not stop the start. */
export async function requireSuitableRedis(address: RedisAddress): Promise<void> {
  const once = { lazyConnect: true, retryStrategy: null, connectTimeout: 3000 };
  const redis = new Redis({ ...address, ...FAIL_FAST, ...once, db: 0 }).on("error", () => {});
  let fault: string | undefined;
  try {
    await redis.connect();
    if ((await redis.info("cluster")).includes("cluster_enabled:1")) {
      fault = "is a Redis Cluster, which count jobs cannot use: give a Redis with one primary";
    } else if (address.db > 0) await redis.select(address.db);
  } catch (error) {
    const { command, message } = error as Error & { command?: { name: string } };
    if (error instanceof ReplyError && command?.name === "select") {
      fault = `names database ${address.db}, which Redis refuses (${message})`;
    }
  }
  redis.disconnect();
  if (fault) throw new StartError(`REDIS_URL ${fault}`);
}
