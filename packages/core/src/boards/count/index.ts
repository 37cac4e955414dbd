export { countByStart, type StartCount } from "./by-start.js";
export { Catalogue } from "./catalogue.js";
export { type CountContext, countContext, partOf, partsOf } from "./context.js";
export type { Cost } from "./cost.js";
export { countProblem, countShardOf, countUpTo, requireShard } from "./count.js";
export { asMeasured, type Estimate, estimateOf } from "./estimate.js";
export { EQUIVALENCES, type Equivalence, evaluate, formulaOf } from "./formula.js";
export type { Journal } from "./journal.js";
export { numberOfCells, randomTourOf, tourAtProblem } from "./numbering.js";
export {
  type CountOptions,
  countSeries,
  countsByStart,
  countTours,
  type EstimateOptions,
  estimateCount,
  numberOf,
  type RandomOptions,
  randomTour,
  type SeriesOptions,
  tourAt,
} from "./questions.js";
export { countSeriesOf, type Series, type SeriesTerm, toSeries } from "./series.js";
export { type Condition, namesIn, ShardTree, type TermShard } from "./shard-tree.js";
export type { ShardNumber } from "./sweeping.js";
