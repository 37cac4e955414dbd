export { estimatePlacements } from "./estimate.js";
export { Search, type SearchOptions } from "./search.js";
export { SEARCH_METHODS, type SearchMethod, type TraceEvent, trace } from "./trace.js";
export { Walk } from "./walk.js";
