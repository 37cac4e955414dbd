import { availableParallelism } from "node:os";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { z } from "zod";

function between(least: number, most: number, kind = "a number") {
  const error = `must be ${kind} from ${least} to ${most}`;
  return z.coerce.number({ error }).min(least, { error }).max(most, { error });
}

function whole(least: number, most: number) {
  const kind = "a whole number";
  return between(least, most, kind).int({ error: `must be ${kind} from ${least} to ${most}` });
}

function listOf(isItem: (item: string) => boolean, error: string) {
  return z
    .string()
    .transform((text) => text.split(",").map((item) => item.trim()))
    .refine((items) => items.every(isItem), { error });
}

const isOrigin = (text: string): boolean => text === "*" || URL.parse(text)?.origin === text;

function isSubnet(text: string): boolean {
  try {
    // proxy-addr would read a count of hops, such as 1, as the address 0.0.0.1.
    return !/^\d+$/.test(text) && Boolean(proxyAddr.compile(text));
  } catch {
    return false;
  }
}

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** The environment's variables. The manual's page on deploying explains each. */
export const VARIABLES = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: whole(0, 65_535).default(4000),
  WORKERS: whole(1, 256).default(Math.max(1, Math.min(4, availableParallelism() - 1))),
  QUEUE_SIZE: whole(0, 10_000).default(16),
  REQUEST_SECONDS: between(0.1, 3600).default(10),
  REQUEST_MEMORY_MB: whole(32, 65_536).default(512),
  BODY_MB: between(0.01, 10).default(1),
  REPLY_MB: between(0.01, 100).default(10),
  CACHE_MB: between(0, 65_536).default(64),
  RATE_LIMIT: whole(0, 1_000_000_000).optional(),
  TRUST_PROXY: listOf(isSubnet, "must list addresses or subnets, such as 10.0.0.0/8").default([]),
  CORS_ORIGINS: listOf(isOrigin, "must be * or list origins, such as https://example.org").default([
    "*",
  ]),
  GRAPHIQL: z.stringbool({ error: "must be true or false" }).default(true),
  LOG_LEVEL: z
    .enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(", ")}` })
    .default("info"),
});

export type Settings = Readonly<Required<z.output<typeof VARIABLES>>>;

/** A reason not to start that the owner can mend, and so is told in one line. */
export class StartError extends Error {}

const PUBLIC_RATE_LIMIT = 600;

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(env)
    .map(([name, value]) => [name, value?.trim()])
    .filter(([, value]) => value);
  const { data, error } = VARIABLES.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map(
      ({ path: [name], message }) =>
        `${String(name)} ${message}, not ${JSON.stringify(env[String(name)])}`,
    );
    throw new StartError([...new Set(faults)].join("; "));
  }
  const isPrivate = isLoopback(data.HOST) && data.TRUST_PROXY.length === 0;
  return { ...data, RATE_LIMIT: data.RATE_LIMIT ?? (isPrivate ? 0 : PUBLIC_RATE_LIMIT) };
}

function isLoopback(host: string): boolean {
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === "loopback" : host === "localhost";
}
