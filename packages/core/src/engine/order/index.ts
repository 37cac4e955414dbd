export { type CandidateOrder, type Hints, joins, plainSweeps, refine } from "./choose.js";
export { Guesser, PATTERNS } from "./guess.js";
export { isSymmetry, mirrored, partitionOf, unsplit } from "./halves.js";
