import type { WorkOptions } from "../../engine/budget.js";
import { quote, TourError } from "../../engine/error.js";
import type { AbortOptions, QuestionName } from "./connect.js";
import { fromPosted, type Reply, type Request, toPosted } from "./messages.js";

/** The part of the browser's class that is used here. The core is compiled without the DOM's types. */
declare class Worker {
  constructor(url: URL, options: { type: "module" });
  onmessage: ((event: { data: Reply }) => void) | null;
  onerror: ((event: { message?: string }) => void) | null;
  postMessage(request: Request): void;
  terminate(): void;
}

interface Question {
  request: Request;
  onProgress: WorkOptions["onProgress"];
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** The unanswered questions of one worker, which is at work on the first. */
export class Queue {
  readonly #questions: Question[] = [];
  #worker: Worker | undefined;

  async ask(name: QuestionName, args: unknown[], given: unknown = {}): Promise<unknown> {
    if (typeof given !== "object" || given === null) {
      throw new TourError("BAD_OPTION", `options are an object, not ${quote(given)}`);
    }
    const { signal, onProgress, ...options } = given as WorkOptions & AbortOptions;
    signal?.throwIfAborted();
    const request = toPosted({
      name,
      args,
      options,
      wantsProgress: Boolean(onProgress),
    }) as Request;
    let abort = (): void => {};
    try {
      return await new Promise((resolve, reject) => {
        const question = { request, onProgress, resolve, reject };
        abort = () => this.#cancel(question, signal?.reason);
        signal?.addEventListener("abort", abort);
        if (this.#questions.push(question) === 1) this.#postFirst();
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  close(): void {
    this.#endWorker();
    const closed = new DOMException("the connection was closed", "AbortError");
    for (const question of this.#questions.splice(0)) question.reject(closed);
  }

  /** A busy worker reads no messages, so the way to stop its question is to end it. */
  #cancel(question: Question, reason: unknown): void {
    const place = this.#questions.indexOf(question);
    if (place < 0) return;
    this.#questions.splice(place, 1);
    question.reject(reason);
    if (place > 0) return;
    this.#endWorker();
    this.#postFirst();
  }

  #postFirst(): void {
    const [question] = this.#questions;
    if (!question) return;
    const fail = (cause: string): void =>
      this.#cancel(question, new TourError("WORKER_FAILED", `the Web Worker failed: ${cause}`));
    try {
      // Bundlers find the worker's script by this very form.
      this.#worker ??= new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    } catch (error) {
      fail((error as Error).message);
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#receive(question, data);
    this.#worker.onerror = ({ message }) => fail(message || "its script could not be loaded");
    try {
      this.#worker.postMessage(question.request);
    } catch (error) {
      const message = `a worker takes only plain data: ${(error as Error).message}`;
      this.#cancel(question, new TourError("BAD_OPTION", message));
    }
  }

  #receive(question: Question, reply: Reply): void {
    if ("progress" in reply) {
      try {
        question.onProgress?.(reply.progress);
      } catch (error) {
        this.#cancel(question, error);
      }
      return;
    }
    if ("answer" in reply) question.resolve(fromPosted(reply.answer));
    else
      question.reject(
        new TourError(
          reply.error.code,
          reply.error.summary,
          reply.error.spent,
          reply.error.remedies,
        ),
      );
    this.#questions.shift();
    this.#postFirst();
  }

  #endWorker(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
