import type { Moment, Recording } from "./recording";

/** The squares that the wrong turn leaves with one way in: a1 from c2, and a2 from b4. */
export const CUT_OFF = [
  { cell: 20, wayIn: 17 },
  { cell: 15, wayIn: 6 },
];

/** Where the search first leaves the path of its first tour, and where it gets back on to it. */
export function wrongTurn(recording: Recording): { made: Moment; mended: Moment } {
  const { frames } = recording.momentOf(recording.tours[0]);
  const step = frames.findIndex(({ tried }) => tried.length > 0) + 2;
  return {
    made: recording.momentOf(step),
    mended: recording.momentOf(recording.steps.lastIndexOf(step, recording.tours[0])),
  };
}
