export { DIFFICULTIES, type Difficulty } from "./difficulty.js";
export { type Hint, type HintCode, nextHint } from "./hint.js";
export { type MadePuzzle, type MakeOptions, makePuzzle } from "./make.js";
