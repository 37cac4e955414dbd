/**
 * An extra thread, as the thread that leads a count sees it. The leader blocks for the whole count
 * and hears no events, so it learns of a failure by looking: for a last message, and for a heartbeat.
 */
import {
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
} from "node:worker_threads";
import { HELPER_SCRIPT, type HelperData } from "./helper-thread.js";
import { THREAD_OPTIONS } from "./machine.js";
import { hasStopped, type SharedRound } from "./shared-round.js";

const WAIT_MS = 50;
/** A helper is given up if it takes this long to load, or has no heartbeat for this long in a batch. */
const PATIENCE_MS = 30_000;

export class Helper {
  readonly #thread: number;
  readonly #warn: (message: string) => void;
  readonly #heartbeat = new Int32Array(new SharedArrayBuffer(4));
  readonly #exitPort: MessagePort;
  readonly #worker: Worker | undefined;
  readonly #spawned = performance.now();
  #hasFailed = false;

  constructor(thread: number, warn: (message: string) => void) {
    const { port1, port2 } = new MessageChannel();
    const workerData: HelperData = { thread, heartbeat: this.#heartbeat, exitPort: port2 };
    this.#thread = thread;
    this.#warn = warn;
    this.#exitPort = port1;
    try {
      const program = new URL(HELPER_SCRIPT);
      this.#worker = new Worker(program, { ...THREAD_OPTIONS, workerData, transferList: [port2] });
      this.#worker.on("error", (error) => this.#fail(String(error)));
    } catch (error) {
      this.#fail(String(error));
    }
  }

  /** Offers it a round, if it is there to take one. */
  post(shared: SharedRound): void {
    if (this.#hasEnded()) return;
    if (Atomics.load(this.#heartbeat, 0) !== 0) this.#worker?.postMessage(shared);
    else if (performance.now() - this.#spawned > PATIENCE_MS) this.#fail("it did not start");
  }

  /**
   * Blocks until it has left the round. A batch that it ended in stays unstored, and is done again.
   * If it only falls silent it might yet write, so the count cannot go on.
   */
  await(shared: SharedRound, tick: () => void): void {
    let [lastBeats, silence] = [0, 0];
    while (!hasStopped(shared, this.#thread, WAIT_MS) && !this.#hasEnded()) {
      tick();
      const beats = Atomics.load(this.#heartbeat, 0);
      silence = beats === lastBeats ? silence + WAIT_MS : 0;
      lastBeats = beats;
      if (silence > PATIENCE_MS)
        throw new Error(`thread ${this.#thread + 1} of the count has died`);
    }
  }

  async close(): Promise<void> {
    this.#hasEnded();
    this.#exitPort.close();
    await this.#worker?.terminate();
  }

  /** Whether it is sure to write no more. */
  #hasEnded(): boolean {
    const last = receiveMessageOnPort(this.#exitPort);
    if (last) this.#fail(last.message);
    return this.#hasFailed;
  }

  #fail(cause: string): void {
    if (!this.#hasFailed)
      this.#warn(`thread ${this.#thread + 1} failed, and the others do its share: ${cause}`);
    this.#hasFailed = true;
  }
}
