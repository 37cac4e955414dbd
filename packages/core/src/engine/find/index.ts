export { type Answer, exactly, Finder, SEARCH_BYTES_A_VERTEX } from "./finder.js";
export { GuidedSearch } from "./guided-search.js";
export type { MethodResult, Spend } from "./method-result.js";
