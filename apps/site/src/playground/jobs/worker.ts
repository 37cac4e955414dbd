/** The Web Worker, and the only way by which the core's algorithms reach the browser. */
import type { Progress, TourError, WorkOptions } from "@knights-tour/core";
import { COUNT_BYTES } from "../limits";
import { check, judge } from "./check";
import { hints } from "./hints";
import { count, find, list, random } from "./questions";

const JOBS = { check, count, find, hints, judge, list, random };

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Result<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Iterable<infer Item> ? Item : never;
export type Reply =
  | { type: "progress"; progress: Progress }
  | { type: "result"; result: unknown }
  | { type: "done"; failure?: string };

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  const work: WorkOptions = {
    budget: { bytes: COUNT_BYTES },
    onProgress: (progress) => reply({ type: "progress", progress }),
  };
  try {
    for (const result of JOBS[data.name](data.input, work)) reply({ type: "result", result });
    reply({ type: "done" });
  } catch (error) {
    const { code, message } = error as TourError;
    // The core's remedy names a flag, which this page does not have.
    const aside = code === "BUDGET_SPENT" ? ". The flag goes with the command below" : "";
    reply({ type: "done", failure: message + aside });
  }
});
