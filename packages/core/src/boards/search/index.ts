export { estimatePlacements } from "./estimate.js";
export { nextSteps } from "./next-steps.js";
export { Search, type SearchStart } from "./search.js";
export { walkOf } from "./symmetric-walk.js";
export { listTours } from "./tours.js";
export { type SearchEvent, type SearchMethod, traceSearch } from "./trace.js";
export { Walk } from "./walk.js";
