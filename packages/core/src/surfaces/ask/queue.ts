/** The caller's side: one worker, and the requests that wait for it. */
import type { WorkOptions } from "../../engine/budget.js";
import { quote, TourError } from "../../engine/error.js";
import { type Message, type Posted, readReply, toPlain } from "./messages.js";

/** What every question of a `Connection` takes, besides the options of its function. */
export interface AbortOptions {
  /** Ends the question at once; its promise is rejected with the signal's reason. */
  signal?: AbortSignal;
}

/** What is used here of a browser's `Worker`, or of Node's, which has the last three. */
export interface WorkerLike {
  postMessage(request: unknown): void;
  terminate(): unknown;
  on?(event: string, listener: (value: unknown) => void): unknown;
  ref?(): void;
  unref?(): void;
}

type Callbacks = Record<string, (value: never) => void>;

interface Pending {
  request: Posted;
  callbacks: Callbacks;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

const ADVICE =
  'If this program is bundled, the worker needs "@knights-tour/core/worker/script" as a file of its own: see "Build an app" in the manual';

/** The unanswered requests of one worker, which is at work on the first. */
export class Queue {
  readonly #start: () => WorkerLike;
  readonly #pending: Pending[] = [];
  #worker: WorkerLike | undefined;
  #ended: unknown;

  constructor(start: () => WorkerLike) {
    this.#start = start;
  }

  /** `given` is the caller's options, which follow `args`. The worker can call `more` too. */
  async ask(name: string, args: unknown[], given: unknown = {}, more: Callbacks = {}) {
    if (typeof given !== "object" || given === null) {
      throw new TourError("BAD_OPTION", `options are an object, not ${quote(given)}`);
    }
    const { signal, onProgress, ...options } = given as WorkOptions & AbortOptions;
    if (signal != null && !signal.throwIfAborted) {
      throw new TourError("BAD_OPTION", `signal is an AbortSignal, not ${quote(signal)}`);
    }
    if (onProgress != null && typeof onProgress !== "function") {
      throw new TourError("BAD_OPTION", `onProgress is a function, not ${quote(onProgress)}`);
    }
    signal?.throwIfAborted();
    const callbacks = { ...more, ...(onProgress && { onProgress }) };
    const request = { name, args: copyOf([...args, options]), callbacks: Object.keys(callbacks) };
    let abort = (): void => {};
    return new Promise((resolve, reject) => {
      const pending = { request, callbacks, resolve, reject };
      abort = () => this.#cancel(pending, signal?.reason);
      signal?.addEventListener("abort", abort);
      if (this.#pending.push(pending) === 1) this.#postFirst();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** In Node it settles once the thread has ended. */
  async close(): Promise<void> {
    this.#endWorker();
    const closed = new DOMException("the connection was closed", "AbortError");
    for (const pending of this.#pending.splice(0)) pending.reject(closed);
    await this.#ended;
  }

  /** A busy worker reads no messages, so the way to stop its request is to end it. */
  #cancel(pending: Pending | undefined, reason: unknown): void {
    const place = this.#pending.indexOf(pending as Pending);
    if (place < 0) return;
    this.#pending.splice(place, 1)[0].reject(reason);
    if (place > 0) return;
    this.#endWorker();
    this.#postFirst();
  }

  #postFirst(): void {
    if (this.#pending.length === 0) {
      // In Node, a worker keeps the process alive only while an answer is awaited.
      this.#worker?.unref?.();
      return;
    }
    try {
      this.#worker ??= this.#listenTo(this.#start());
      this.#worker.ref?.();
      this.#worker.postMessage(this.#pending[0].request);
    } catch (error) {
      this.#fail(`${error}. ${ADVICE}`);
    }
  }

  #listenTo(worker: WorkerLike): WorkerLike {
    if (!worker?.terminate) throw new Error(`${quote(worker)} is not a Worker`);
    const onMessage = (message: Message) => worker === this.#worker && this.#receive(message);
    const onError = ({ message = "its script could not be loaded" }) =>
      worker === this.#worker && this.#fail(`${message}. ${ADVICE}`);
    if (!worker.on) {
      const onmessage = ({ data }: { data: Message }) => onMessage(data);
      return Object.assign(worker, { onmessage, onerror: onError });
    }
    worker.on("message", (message) => onMessage(message as Message));
    worker.on("error", (error) => onError(error as Error));
    worker.on("exit", () => onError({ message: "it ended without an answer" }));
    return worker;
  }

  #receive(message: Message): void {
    const [pending] = this.#pending;
    if ("fault" in message) {
      this.#fail(message.fault);
    } else if ("callback" in message) {
      try {
        pending.callbacks[message.callback](readReply({ answer: message.value }) as never);
      } catch (error) {
        this.#cancel(pending, error);
      }
    } else {
      this.#pending.shift()?.resolve(Promise.resolve(message).then(readReply));
      this.#postFirst();
    }
  }

  #fail(cause: string): void {
    this.#endWorker();
    this.#cancel(this.#pending[0], new TourError("WORKER_FAILED", `the worker failed: ${cause}`));
  }

  #endWorker(): void {
    this.#ended = this.#worker?.terminate() ?? this.#ended;
    this.#worker = undefined;
  }
}

/** The caller may change its arguments while the request waits, and may give what cannot be posted. */
function copyOf(args: unknown[]): unknown[] {
  try {
    return structuredClone(toPlain(args)) as unknown[];
  } catch (error) {
    if (error instanceof TourError) throw error;
    throw new TourError("BAD_OPTION", `only plain data can go to a worker: ${error}`);
  }
}
