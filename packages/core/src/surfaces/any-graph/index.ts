export { checkGraph, type GraphInput, NamedGraph, type Vertex } from "./named-graph.js";
export { parseGraph } from "./parse.js";
export {
  asksForCycles,
  type CheckedGraphPuzzle,
  checkGraphPuzzle,
  type GraphPuzzle,
  type GraphTour,
  puzzleOn,
} from "./puzzle.js";
export {
  count,
  find,
  type GraphCountOptions,
  type GraphFindResult,
  type GraphListOptions,
  type GraphReason,
  list,
} from "./questions.js";
export {
  type GraphFault,
  type GraphVerdict,
  judge,
  namesIn,
  readTours,
  type TourInput,
} from "./verdict.js";
