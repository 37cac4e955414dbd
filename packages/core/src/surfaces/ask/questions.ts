/**
 * The functions that can take long, and how many arguments come before the options of each. A
 * connection has a method for each row, and passes on whatever options it is given.
 */
export const QUESTIONS = {
  tours: 1,
  numberedTours: 1,
  nextSteps: 1,
  countTours: 1,
  countsByStart: 1,
  countSeries: 1,
  estimateCount: 1,
  tourAt: 2,
  numberOf: 2,
  randomTour: 1,
  findTour: 1,
  makePuzzle: 1,
  ratePuzzle: 1,
  nextHint: 1,
  parseTours: 1,
  checkTour: 1,
  checkTours: 1,
} as const;

export type QuestionName = keyof typeof QUESTIONS;

/** Those that give a lazy list. A worker gives an array instead, of up to `limit` items. */
export const LISTS: readonly string[] = ["tours", "numberedTours", "countSeries"];
