export { exactly, Finder, SEARCH_BYTES_A_VERTEX, type TourOrProof } from "./finder.js";
export { GuidedSearch } from "./guided-search.js";
export type { MethodResult } from "./method-result.js";
