import type { Progress } from "@knights-tour/core";
import type { Input, JobName, Reply, Result } from "./worker";

export interface Listeners<Name extends JobName> {
  onResult: (result: Result<Name>) => void;
  onProgress?: (progress: Progress) => void;
  /** Called at the end of a job that was not cancelled, with the message of its error, if any. */
  onDone: (failure?: string) => void;
}

/** Runs one job at a time in a Web Worker. */
export class Runner {
  #worker: Worker | undefined;
  #busy = false;

  /** Starts a job in place of any that is running. */
  run<Name extends JobName>(name: Name, input: Input<Name>, listeners: Listeners<Name>): void {
    this.cancel();
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#busy = true;
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.type === "progress") return listeners.onProgress?.(data.progress);
      if (data.type === "result") return listeners.onResult(data.result as Result<Name>);
      this.#busy = false;
      listeners.onDone(data.failure);
    };
    this.#worker.onerror = () => {
      this.cancel();
      listeners.onDone("the solver could not be loaded: reload the page");
    };
    this.#worker.postMessage({ name, input });
  }

  /** A busy worker reads no messages, so the way to stop its job is to end it. */
  cancel(): void {
    if (!this.#worker || !this.#busy) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}
