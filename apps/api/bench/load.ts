// Servers run as child processes, and the load comes from this one.
import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import autocannon from "autocannon";

export interface Server {
  url: string;
  child: ChildProcess;
}

export interface Load {
  perSecond: number;
  p99: number;
}

export const API = ["dist/main.js"];
const HEADERS = { "content-type": "application/json" };

export async function withFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "knights-tour-bench-"));
  return use(folder).finally(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
}

/** The address in a server's log. The rest of the log is written, and read by nobody. */
async function urlIn(log: Readable): Promise<string> {
  const lines = createInterface(log);
  for await (const line of lines) {
    const { url } = JSON.parse(line);
    if (!url) continue;
    lines.close();
    log.resume();
    return url;
  }
  throw new Error("the server ended before it listened");
}

/** Runs `measure` on a server of its own, which has kept no counts. */
export function withServer<Result>(
  args: string[],
  settings: Record<string, string>,
  measure: (server: Server) => Promise<Result>,
): Promise<Result> {
  return withFolder(async (DATA_DIR) => {
    const env = { PORT: "0", NODE_ENV: "production", DATA_DIR, ...settings };
    const child = spawn(process.execPath, args, {
      env,
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    try {
      const url = await urlIn(child.stdout as Readable);
      while ((await fetch(new URL("/ready", url))).status === 503) await sleep(50);
      return await measure({ url, child });
    } finally {
      child.kill("SIGKILL");
    }
  });
}

/** Runs `measure` on several servers, which are all up at once. */
export function withServers<Result>(
  [first, ...rest]: { args: string[]; settings: Record<string, string> }[],
  measure: (servers: Server[]) => Promise<Result>,
): Promise<Result> {
  if (!first) return measure([]);
  return withServer(first.args, first.settings, (server) =>
    withServers(rest, (others) => measure([server, ...others])),
  );
}

export function post({ url }: Server, query: string, signal?: AbortSignal): Promise<Response> {
  return fetch(url, { method: "POST", headers: HEADERS, body: JSON.stringify({ query }), signal });
}

/** Ten connections, each sending its next request as soon as the last is answered. */
export function load(
  { url }: Server,
  nextBody: () => object,
  extent: { duration: number } | { amount: number },
  isRight = (reply: string): boolean => reply.startsWith('{"data"'),
): Promise<Load> {
  const options: autocannon.Options = {
    url,
    method: "POST",
    headers: HEADERS,
    connections: 10,
    requests: [{ setupRequest: (request) => ({ ...request, body: JSON.stringify(nextBody()) }) }],
    verifyBody: (reply) => isRight(`${reply}`),
    sampleInt: 100,
    ...extent,
  };
  // Autocannon's own percentiles are in whole milliseconds.
  const times: number[] = [];
  return new Promise((resolve, reject) => {
    autocannon(options, (error, { errors, mismatches, duration }) => {
      if (error || errors + mismatches > 0) {
        return reject(error ?? new Error(`${errors} failed requests, ${mismatches} wrong replies`));
      }
      times.sort((x, y) => x - y);
      resolve({ perSecond: times.length / duration, p99: times[Math.floor(0.99 * times.length)] });
    }).on("response", (_client, _status, _bytes, ms) => times.push(ms));
  });
}
