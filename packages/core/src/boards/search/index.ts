export type { SearchMethod } from "../../engine/search/index.js";
export { nextSteps } from "./next-steps.js";
export { searchProblem } from "./problem.js";
export { listTours } from "./tours.js";
export { type SearchEvent, traceSearch } from "./trace.js";
