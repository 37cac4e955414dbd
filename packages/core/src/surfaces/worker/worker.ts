/** The script of the Web Worker: it answers each request with the main entry's function. */
import { quote, requireOptions, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";
import * as core from "../../index.js";
import type { QuestionName } from "./connect.js";
import { type Reply, type Request, toPosted } from "./messages.js";

declare function postMessage(reply: Reply): void;
declare function addEventListener(
  type: "message",
  listener: (event: { data: Request }) => void,
): void;

const ANSWERS: Record<QuestionName, (...args: never[]) => unknown> = {
  tours: upToLimit(core.tours),
  numberedTours: upToLimit(core.numberedTours),
  nextSteps(puzzle: core.Puzzle, options: object) {
    requireOptions(options, "signal");
    return core.nextSteps(puzzle);
  },
  countTours: core.countTours,
  countsByStart: core.countsByStart,
  countSeries: (puzzle: core.Puzzle, options: core.SeriesOptions) => [
    ...core.countSeries(puzzle, options),
  ],
  estimateCount: core.estimateCount,
  tourAt: core.tourAt,
  numberOf: core.numberOf,
  randomTour: core.randomTour,
  findTour: core.findTour,
  makePuzzle: core.makePuzzle,
  nextHint: core.nextHint,
  parseTours: core.parseTours,
  checkTour: core.checkTour,
  checkTours: core.checkTours,
};

/** A lazy list as a question that is answered with an array, and takes a `limit`. */
function upToLimit<Item>(list: (puzzle: core.Puzzle, options: object) => Iterable<Item>) {
  return (puzzle: core.Puzzle, { limit = Number.POSITIVE_INFINITY, ...options }): Item[] => {
    if (limit !== Number.POSITIVE_INFINITY && !(Number.isInteger(limit) && limit >= 0)) {
      throw new TourError("BAD_OPTION", `limit is a whole number, 0 or more, not ${quote(limit)}`);
    }
    const all = list(puzzle, options);
    const area = puzzle.rows * (puzzle.cols ?? puzzle.rows);
    const listed: Item[] = [];
    for (const item of limit === 0 ? [] : all) {
      if (listed.length * area >= LIMITS.postedSquares) {
        const message = `the tours have more than ${figure(LIMITS.postedSquares)} squares among them, the limit for one answer: give a limit of at most ${figure(listed.length)}, and go on with after`;
        throw new TourError("PAST_LIMIT", message);
      }
      if (listed.push(item) === limit) break;
    }
    return listed;
  };
}

addEventListener("message", ({ data: { name, args, options, wantsProgress } }) => {
  const onProgress = (progress: core.Progress): void => postMessage({ progress });
  const all = [...args, wantsProgress ? { ...options, onProgress } : options] as never[];
  try {
    postMessage({ answer: toPosted(ANSWERS[name](...all)) });
  } catch (error) {
    if (!(error instanceof TourError)) throw error;
    postMessage({ error: error.toJSON() });
  }
});
