// A worker is a process and not a thread, because a thread that passes its heap's limit in one large
// step aborts its whole process (nodejs/node#47224). A process dies alone, and can always be ended.
import { type ChildProcess, fork } from "node:child_process";
import { setPriority } from "node:os";
import type { CallResult, Task } from "./worker.js";

export interface WorkerOptions {
  /** It sends one message when it is ready, and then one for each task. */
  script: URL;
  heapMb: number;
  niceness: number;
}

/** Of what a worker writes to standard error, this much is kept to tell why it died. */
const KEPT_CHARACTERS = 8000;

/**
 * A process that runs one task at a time. Being ended is the outcome of a spent time, and dying of
 * a full heap that of spent memory. Any other death is a fault, and rejects `ready` and `run`.
 */
export class WorkerProcess {
  readonly ready: Promise<unknown>;
  readonly #child: ChildProcess;
  #death: CallResult | Error | undefined;
  #onMessage: ((message: unknown) => void) | undefined;

  constructor({ script, heapMb, niceness }: WorkerOptions) {
    const child = fork(script, {
      execArgv: [`--max-old-space-size=${heapMb}`, "--max-semi-space-size=8"],
      // Under `node --watch`, this would make it send a message for each module that it loads.
      env: { ...process.env, WATCH_REPORT_DEPENDENCIES: undefined },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let stderr = "";
    child.stderr?.on("data", (text) => {
      stderr = (stderr + text).slice(0, KEPT_CHARACTERS);
    });
    child.on("message", (message) => this.#onMessage?.(message));
    child.on("error", (error) => this.end(error));
    child.on("close", (status, signal) => {
      if (/out of memory|Fatal JavaScript invalid/i.test(stderr)) this.end({ spent: "bytes" });
      else this.end(new Error(`a worker ended with ${signal ?? status}: ${stderr}`));
    });
    this.#child = child;
    this.ready = this.#nextMessage().then(() => {
      // Only now, so that a busy machine does not starve its start.
      if (this.isAlive && child.pid && niceness > 0) lowerPriority(child.pid, niceness);
    });
    this.ready.catch(() => {});
  }

  get isAlive(): boolean {
    return this.#death === undefined;
  }

  run(task: Task): Promise<CallResult> {
    // A failure to send means that it has died, and `close` will say why.
    if (this.isAlive) this.#child.send(task, () => {});
    return this.#nextMessage() as Promise<CallResult>;
  }

  end(death: CallResult | Error = { spent: "seconds" }): void {
    this.#death ??= death;
    this.#child.kill("SIGKILL");
    this.#onMessage?.(this.#death);
  }

  #nextMessage(): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#onMessage = (message) => (message instanceof Error ? reject : resolve)(message);
      if (this.#death) this.#onMessage(this.#death);
    });
  }
}

function lowerPriority(pid: number, niceness: number): void {
  try {
    setPriority(pid, niceness);
  } catch {
    // The server's own priority is lower still, and only root may raise one.
  }
}
