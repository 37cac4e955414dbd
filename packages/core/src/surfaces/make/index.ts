export { type ForcedStep, forcedSteps } from "./deduction.js";
export { DIFFICULTIES, type Difficulty } from "./difficulty.js";
export type { Hint, HintCode } from "./hint.js";
export { type MadePuzzle, type MakeOptions, makePuzzle } from "./make.js";
export { type HintOptions, nextHint } from "./next-hint.js";
export { type Rating, ratePuzzle } from "./rate.js";
