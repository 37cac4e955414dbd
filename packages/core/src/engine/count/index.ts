export { LONG_SECONDS } from "./admission.js";
export { type Cost, type CountContext, countContext, partOf, partsOf } from "./context.js";
export { countFormula, countShards, countTerm, requireShard } from "./count.js";
export { asMeasured, type Estimate, estimateFormula } from "./estimate.js";
export { isFeasible } from "./method.js";
export type { Journal } from "./shard.js";
export { type Condition, NO_ROUTE, namesIn, ShardTree, type TermShard } from "./shard-tree.js";
export { sweepAll } from "./sweeping.js";
export {
  type Cycles,
  cyclesOf,
  evaluate,
  type Formula,
  NO_TOURS,
  pathTerms,
  type Term,
  type Tours,
  termsOf,
} from "./term.js";
