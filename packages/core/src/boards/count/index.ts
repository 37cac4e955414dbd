export { countByStart, type StartCount } from "./by-start.js";
export { Catalogue } from "./catalogue.js";
export { countPuzzle, estimateOf } from "./count.js";
export { EQUIVALENCES, type Equivalence, formulaOf } from "./formula.js";
export { numberedTour, numberOfCells, randomTourOf } from "./numbering.js";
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
