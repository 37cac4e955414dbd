export type { BoardDescription, BoardInput } from "./boards/board.js";
export {
  type CountOptions,
  countSeries,
  countsByStart,
  countTours,
  type Equivalence,
  type EstimateOptions,
  estimateCount,
  numberOf,
  type RandomOptions,
  randomTour,
  type SeriesOptions,
  type SeriesTerm,
  type StartCount,
  tourAt,
} from "./boards/count/index.js";
export type { Details } from "./boards/details.js";
export { PUZZLE_FIELDS, type PuzzleField } from "./boards/fields.js";
export { type FindOptions, type FindResult, findTour } from "./boards/find/index.js";
export {
  formatLeaper,
  formatLeapers,
  type Leaper,
  type LeaperName,
  type PieceName,
  parseLeaper,
  parseLeapers,
} from "./boards/leaper.js";
export { type ListOptions, type NumberedTour, numberedTours, tours } from "./boards/list/index.js";
export type { Magic } from "./boards/magic.js";
export type { Reason, ReasonCode } from "./boards/proof/index.js";
export { boardOf, type Clue, type Puzzle, type TourKind } from "./boards/puzzle.js";
export type { RuleOptions } from "./boards/rules.js";
export {
  nextSteps,
  type SearchEvent,
  type SearchMethod,
  traceSearch,
} from "./boards/search/index.js";
export type { Growth, Lengths } from "./boards/series.js";
export { formatSquare, parseSquare, type Square, type SquareRef } from "./boards/square.js";
export { type Relative, relativesOf, shapeOf, symmetriesOf } from "./boards/symmetry.js";
export type { Tour, TourJson, TourLike } from "./boards/tour.js";
export type { Transform } from "./boards/transform.js";
export type { Wrap } from "./boards/wrap.js";
export type { Budget, Progress, WorkOptions } from "./engine/budget.js";
export type { Estimate } from "./engine/count/index.js";
export { TourError, type TourErrorCode } from "./engine/error.js";
export { LIMITS } from "./engine/limits.js";
export type { Remedy } from "./engine/remedy.js";
export {
  type CheckOptions,
  type CheckReport,
  checkTour,
  checkTours,
  type Fault,
  type FaultCode,
  formatVerdict,
  type ParsedTour,
  type ParseOptions,
  parseTours,
  type TextForm,
  type Verdict,
} from "./surfaces/check/index.js";
export {
  type Difficulty,
  type ForcedStep,
  forcedSteps,
  type Hint,
  type HintCode,
  type HintOptions,
  type MadePuzzle,
  type MakeOptions,
  makePuzzle,
  nextHint,
  type Rating,
  ratePuzzle,
} from "./surfaces/make/index.js";
export {
  type Ink,
  type Mark,
  type MarkKind,
  renderSvg,
  type SvgOptions,
} from "./surfaces/picture/index.js";
export {
  formatMask,
  formatPuzzle,
  formatTour,
  parseMask,
  parsePuzzle,
  type TextFormat,
} from "./surfaces/text/index.js";
