import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { CountJobs } from "../count-jobs/index.js";
import { type Settings, StartError } from "../settings.js";
import { Pool } from "../work/index.js";
import { createApp } from "./app.js";
import { PROBES } from "./probes.js";

/** How long past its budget a request may take to finish when the server stops. */
const GRACE_SECONDS = 2;
/** How long a client may take to send its request, and may leave a connection silent. */
const CLIENT_SECONDS = 30;
/** Longer than the 60 s for which common load balancers keep an idle connection. */
const KEEP_ALIVE_SECONDS = 65;

export interface RunningServer {
  url: string;
  /** Takes no more connections, lets running requests finish, and ends the workers and the counting. */
  stop(): Promise<void>;
}

export async function serve(settings: Settings, log: Logger): Promise<RunningServer> {
  const server = createServer({
    requestTimeout: CLIENT_SECONDS * 1000,
    keepAliveTimeout: KEEP_ALIVE_SECONDS * 1000,
    connectionsCheckingInterval: 5000,
  });
  server.setTimeout((settings.REQUEST_SECONDS + CLIENT_SECONDS) * 1000);
  const jobs = await CountJobs.open(settings, log);
  const url = await listen(server, settings).catch(async (error) => {
    await jobs.close();
    throw error;
  });

  const pool = new Pool(settings, log);
  const app = createApp(settings, pool, jobs, log, () => server.listening && pool.ready);
  const running = new Set<ServerResponse>();
  server.on("request", (request, response) => {
    const began = performance.now();
    running.add(response);
    if (!server.listening) response.shouldKeepAlive = false;
    response.once("close", () => {
      running.delete(response);
      if (!server.listening) server.closeIdleConnections();
      const path = request.url?.split("?", 1)[0] ?? "";
      const status = response.writableFinished ? response.statusCode : undefined;
      const ms = Math.round(performance.now() - began);
      log[PROBES.includes(path) ? "debug" : "info"](
        { method: request.method, path, status, ms },
        status ? "answered" : "disconnected",
      );
    });
    app(request, response);
  });

  async function stop(): Promise<void> {
    for (const response of running) response.shouldKeepAlive = false;
    const seconds = settings.REQUEST_SECONDS + GRACE_SECONDS;
    const late = setTimeout(() => server.closeAllConnections(), seconds * 1000);
    jobs.endSubscriptions();
    await once(server.close(), "close");
    clearTimeout(late);
    pool.close();
    await jobs.close();
  }
  return { url, stop };
}

async function listen(server: Server, { HOST, PORT }: Settings): Promise<string> {
  try {
    await once(server.listen(PORT, HOST), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartError(
      code === "EADDRINUSE"
        ? `port ${PORT} on ${HOST} is in use: stop what holds it, or set PORT to another`
        : `cannot listen on ${HOST} port ${PORT} (${message}): check HOST and PORT`,
    );
  }
  const { address, port } = server.address() as AddressInfo;
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}/graphql`;
}
