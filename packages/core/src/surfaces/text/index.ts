export { PUZZLE_FLAGS, type PuzzleFlags, puzzleFromFlags } from "./flags.js";
export { formatMask, parseMask } from "./mask.js";
export { formatPuzzle, parsePuzzle, parseSize } from "./puzzle-text.js";
export { formatTour, TEXT_FORMATS, type TextFormat, tourText, wholeText } from "./tour-text.js";
