import { connect } from "@knights-tour/core/worker";

/** Makes, rates and explains puzzles, off the page's thread. */
export const solver = connect({
  worker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
});
