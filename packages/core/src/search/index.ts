export { estimatePlacements } from "./estimate.js";
export { nextSteps } from "./next-steps.js";
export { Search } from "./search.js";
export { type ListOptions, listTours, tours } from "./tours.js";
export { type SearchEvent, type SearchMethod, traceSearch } from "./trace.js";
export { Walk } from "./walk.js";
