export { parseMask } from "./mask.js";
export {
  formatPuzzle,
  type PuzzleFlags,
  parsePuzzle,
  parseSize,
  puzzleFromFlags,
} from "./puzzle-text.js";
export { renderSvg, type SvgOptions } from "./svg.js";
export { formatTour, TEXT_FORMATS, type TextFormat, tourText } from "./tour-text.js";
