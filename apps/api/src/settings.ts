import { availableParallelism } from "node:os";
import { LIMITS as CORE_LIMITS } from "@knights-tour/core";
import { machineBytes } from "@knights-tour/core/node";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { z } from "zod";
import { MB } from "./limits.js";
import { parseRedisUrl } from "./redis-url.js";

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

/** `URL.origin` would not do: it is "null" for an extension's or a desktop app's own scheme. */
function isOrigin(text: string): boolean {
  const url = URL.parse(text);
  return text === "*" || text === `${url?.protocol}//${url?.host}`;
}

function isSubnet(text: string): boolean {
  try {
    // proxy-addr would read a count of hops, such as 1, as the address 0.0.0.1.
    return !/^\d+$/.test(text) && Boolean(proxyAddr.compile(text));
  } catch {
    return false;
  }
}

/** No message shows their values. */
const SECRETS = ["JOB_TOKEN", "REDIS_URL"];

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
  CORS_ORIGINS: listOf(
    isOrigin,
    "must be * or list origins, such as https://example.org",
  ).optional(),
  GRAPHIQL: z.stringbool({ error: "must be true or false" }).default(true),
  LOG_LEVEL: z
    .enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(", ")}` })
    .default("info"),
  DATA_DIR: z.string().default("data"),
  REDIS_URL: z
    .string()
    .transform(parseRedisUrl)
    .refine(Boolean, {
      error:
        "must be an address such as redis://:PASSWORD@localhost:6379/0, with any /, ? or # in the password written as %2F, %3F or %23",
    })
    .optional(),
  JOB_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, { error: "must be ASCII letters, digits and signs, with no spaces" })
    .default(""),
  JOB_THREADS: whole(0, CORE_LIMITS.threads).optional(),
  JOB_MEMORY_MB: whole(32, 10_000_000).default(Math.min(4000, Math.floor(machineBytes() / MB))),
  JOB_HOURS: between(0.001, 100_000).default(24),
  JOB_QUEUE_SIZE: whole(0, 1000).default(16),
  SHARD_SECONDS: between(0.01, 86_400).default(30),
  STALL_SECONDS: whole(1, 3600).default(30),
});

export type Settings = Readonly<ReturnType<typeof readSettings>>;

/** A reason not to start that the owner can mend, and so is told in one line. */
export class StartError extends Error {}

const PUBLIC_RATE_LIMIT = 600;

/** A machine that only counts need not keep a core for requests. */
export function readSettings(env: NodeJS.ProcessEnv, onlyCounts = false) {
  const given = Object.entries(env)
    .map(([name, value]) => [name, value?.trim()])
    .filter(([, value]) => value);
  const { data, error } = VARIABLES.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      const value = SECRETS.includes(name) ? "" : `, not ${JSON.stringify(env[name])}`;
      return `${name} ${message}${value}`;
    });
    throw new StartError([...new Set(faults)].join("; "));
  }
  const cores = Math.max(1, availableParallelism() - (onlyCounts ? 0 : 1));
  return {
    ...data,
    RATE_LIMIT: data.RATE_LIMIT ?? (isPrivate(data) ? 0 : PUBLIC_RATE_LIMIT),
    CORS_ORIGINS: data.CORS_ORIGINS ?? (isPrivate(data) ? [] : ["*"]),
    JOB_THREADS: data.JOB_THREADS ?? Math.min(cores, CORE_LIMITS.threads),
  };
}

/** Whether only this machine can reach the server. */
export function isPrivate({ HOST, TRUST_PROXY }: { HOST: string; TRUST_PROXY: string[] }): boolean {
  return isLoopback(HOST) && TRUST_PROXY.length === 0;
}

function isLoopback(host: string): boolean {
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === "loopback" : host === "localhost";
}

/** These are the hosts that browsers know for their own machine, and send `Sec-Fetch-Site` to. */
export function isLoopbackUrl(url: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(url)?.hostname ?? "");
}
