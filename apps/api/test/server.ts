import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, inject, onTestFinished, vi } from "vitest";

export const API = fileURLToPath(new URL("..", import.meta.url));

/** Waits for a condition, for as long as a loaded machine may need. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 300_000, interval: 20 });

/**
 * Kills a server when its standard input closes, as it does when the tests end. `process.exit` would
 * wait for ever to write the last of the log.
 */
const END_WITH_TESTS =
  '--import=data:text/javascript,process.stdin.on("end",()=>process.kill(process.pid,9)).resume().unref()';

/** A new folder, which is removed when the tests end if they have run `folder.ts`. */
export const newFolder = () => mkdtempSync(join(inject("folder") ?? tmpdir(), "knights-tour-"));

/** Runs the built server on a free port of loopback, with these settings and no others. */
export function launch(settings = {}, cwd = API, program = "dist/main.js") {
  // No test should run out of time unless it asks to, nor find the counts that a developer has kept.
  const usual = { PORT: "0", WORKERS: "1", LOG_LEVEL: "debug", REQUEST_SECONDS: "100" };
  // In this mode Yoga would put stack traces into replies.
  const env = { ...usual, NODE_ENV: "development", DATA_DIR: newFolder(), ...settings };
  const child = spawn(process.execPath, [END_WITH_TESTS, program], { cwd, env });
  const server = { child, logs: [], stderr: "", closed: once(child, "close") };
  createInterface(child.stdout).on("line", (line) => server.logs.push(JSON.parse(line)));
  child.stderr.on("data", (text) => {
    server.stderr += text;
  });
  return server;
}

function clientOf(url) {
  const post = (query, variables, { headers, signal } = {}) =>
    fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...headers },
      body: JSON.stringify({ query, variables }),
      signal,
    });
  const ask = async (...args) => (await post(...args)).json();
  return {
    url,
    post,
    ask,
    get: (query, headers) => fetch(`${url}?${new URLSearchParams({ query })}`, { headers }),
    /** The data of a reply that must have no errors. */
    async data(...args) {
      const { data, errors } = await ask(...args);
      expect(errors).toBeUndefined();
      return data;
    },
    /** The one error of a reply, with its extensions beside its message. */
    async error(...args) {
      const { errors } = await ask(...args);
      expect(errors).toHaveLength(1);
      return { message: errors[0].message, ...errors[0].extensions };
    },
  };
}

export async function start(settings, cwd) {
  const server = launch(settings, cwd);
  const listening = await until(() => server.stderr || server.logs.find(({ url }) => url));
  expect(server.stderr).toBe("");
  const { url } = listening;
  await until(async () => (await fetch(new URL("/ready", url))).ok);

  return Object.assign(server, clientOf(url), {
    /** The calls that have started, as the log tells them, by a part of their text and their lane. */
    started: (part, lane) =>
      server.logs.filter(
        (line) =>
          line.msg === "call started" && line.call.includes(part) && (!lane || line.lane === lane),
      ),
    stop() {
      server.child.kill("SIGKILL");
      return server.closed;
    },
  });
}

const shared = new Map();

/** A server for the tests of a file, and of every other file that asks for the same settings. */
export function serverForFile(settings = {}) {
  const [server, key] = [{}, JSON.stringify(settings)];
  beforeAll(async () => {
    if (!shared.has(key)) shared.set(key, start(settings));
    Object.assign(server, await shared.get(key));
  });
  return server;
}

/** A server for one test. */
export async function serverForTest(settings, cwd) {
  const server = await start(settings, cwd);
  onTestFinished(() => server.stop());
  return server;
}

/** The built app in this process, for one test that needs no worker. It starts at once. */
export async function appForTest(env) {
  const built = (path) => createRequire(import.meta.url)(join(API, "dist", path));
  const settings = built("settings.js").readSettings({
    DATA_DIR: newFolder(),
    LOG_LEVEL: "silent",
    ...env,
  });
  const log = built("log.js").createLog(settings);
  const jobs = await built("count-jobs/index.js").CountJobs.open(settings, log);
  const app = built("http/app.js").createApp(settings, undefined, jobs, log, () => true);
  const server = createServer(app).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    return jobs.close();
  });
  return clientOf(`http://127.0.0.1:${server.address().port}/graphql`);
}
