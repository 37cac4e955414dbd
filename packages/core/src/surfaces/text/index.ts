export { maskLines, parseMask } from "./mask.js";
export {
  formatPuzzle,
  type PuzzleFlags,
  parsePuzzle,
  parseSize,
  puzzleFromFlags,
} from "./puzzle-text.js";
export { formatTour, TEXT_FORMATS, type TextFormat, tourText, wholeText } from "./tour-text.js";
