// ioredis can read a URL itself, but it takes `REDISS://` for plain text, sends no server name
// with TLS, and throws on a stray `%`. So the URL is read here, once.
import { isIP } from "node:net";
import { unescape as percentDecode } from "node:querystring";

/** Options of ioredis. */
export interface RedisAddress {
  host: string;
  port: number;
  db: number;
  family: number;
  username?: string;
  password?: string;
  tls?: { servername?: string };
}

/** Nothing, unless every part of the text has a meaning here. */
export function parseRedisUrl(text: string): RedisAddress | undefined {
  const url = URL.parse(text);
  if (!url || !/^rediss?:\/\//.test(url.href) || url.hash) return undefined;
  const { db: queryDb = "0", family = "0", ...unknown } = Object.fromEntries(url.searchParams);
  const db = url.pathname.slice(1) || queryDb;
  if (!/^\d+$/.test(db) || !/^[046]$/.test(family) || Object.keys(unknown).length > 0)
    return undefined;
  const host = url.hostname.replace(/^\[|\]$/g, "") || "localhost";
  return {
    host,
    port: Number(url.port || 6379),
    db: Number(db),
    family: Number(family),
    // A `%` that begins no escape stands for itself.
    username: percentDecode(url.username) || undefined,
    password: percentDecode(url.password) || undefined,
    // TLS allows only a name there, not an address.
    tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
  };
}
