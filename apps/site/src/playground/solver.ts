import { type Connection, connect } from "@knights-tour/core/worker";

export function newSolver(): Connection {
  return connect({
    worker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  });
}
