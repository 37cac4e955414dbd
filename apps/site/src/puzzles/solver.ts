import { connect } from "@knights-tour/core/worker";

/** Makes, rates and explains puzzles, off the page's thread. */
export const solver = connect();
