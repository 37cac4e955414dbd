// Runs the built site and API side by side. They are our own children, not turbo's, so that one
// signal ends both and the addresses are the last thing on the screen.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fail, ROOT } from "./workspace.js";

const { HOST, SITE_URL } = process.env;
const parent = process.ppid;
const sitePort = portOf("SITE_PORT", 4321);

// The API comes first, because it is built far sooner.
const SERVERS = [
  {
    name: "API",
    folder: "apps/api",
    args: ["dist/main.js"],
    output: "inherit",
    setting: "PORT",
    host: HOST || "localhost",
    port: portOf("PORT", 4000),
    path: "/graphql",
  },
  {
    name: "site",
    folder: "apps/site",
    args: ["node_modules/astro/astro.js", "preview", "--host=127.0.0.1", `--port=${sitePort}`],
    // All it has to say is its address.
    output: "ignore",
    setting: "SITE_PORT",
    host: "localhost",
    port: sitePort,
    path: URL.parse(SITE_URL)?.pathname.replace(/\/*$/, "/") ?? "/",
  },
];

function addressOf({ host, port, path }) {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}${path}`;
}

/** Where a browser on this machine finds the API. */
export function apiUrl() {
  const api = SERVERS[0];
  return addressOf(["0.0.0.0", "::"].includes(api.host) ? { ...api, host: "localhost" } : api);
}

function portOf(setting, usual) {
  const port = Number(process.env[setting] || usual);
  if (Number.isInteger(port) && port >= 1 && port <= 65535) return port;
  return fail(`${setting} is "${process.env[setting]}": give a port from 1 to 65535.`);
}

async function isListening({ host, port }) {
  const socket = connect({ host, port });
  const listening = await once(socket, "connect").then(Boolean, () => false);
  socket.destroy();
  return listening;
}

/** Astro would move to the next port unasked, and the address would lead to another program. */
export async function requireFreePorts() {
  if (SERVERS[0].port === SERVERS[1].port) fail("PORT and SITE_PORT are the same: change one.");
  for (const server of SERVERS) {
    if (!(await isListening(server))) continue;
    const { name, port, setting } = server;
    fail(
      `Port ${port}, for the ${name}, is in use: stop what uses it, or run ${setting}=${port + 1} npm start`,
    );
  }
}

/**
 * Starts each server as soon as `build` is done with it, and prints its address once it answers.
 * When one ends, so does the other.
 */
export async function serve(build) {
  await requireFreePorts();
  const stopping = new AbortController();
  const { signal } = stopping;
  const stop = () => stopping.abort();
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "exit"]) process.on(event, stop);
  // npm passes a signal only to the shell that runs this script, which may end without passing it on.
  setInterval(() => process.ppid !== parent && stop(), 500).unref();

  for (const server of SERVERS) {
    await build(server, signal);
    if (!signal.aborted) start(server, stopping);
    while (!signal.aborted && !(await isListening(server))) await sleep(100);
    if (signal.aborted) return;
    if (server === SERVERS[0]) console.log(`\nThe API answers at ${addressOf(server)}\n`);
  }
  const [api, site] = SERVERS.map(addressOf);
  console.log(`\n  Site  ${site}\n  API   ${api}\n\n  Ctrl-C stops both.\n`);
}

function start({ name, folder, args, output }, stopping) {
  const child = spawn(process.execPath, args, {
    cwd: new URL(folder, ROOT),
    // The API's log of every request would push the addresses off the screen.
    env: { LOG_LEVEL: "warn", ...process.env },
    stdio: ["ignore", output, "inherit"],
  });
  stopping.signal.addEventListener("abort", () => child.kill());
  child.on("exit", () => {
    if (stopping.signal.aborted) return;
    console.error(`The ${name} has stopped.`);
    process.exitCode = 1;
    stopping.abort();
  });
}
