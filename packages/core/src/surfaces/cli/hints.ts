/** The library's messages name its own options and functions. These are the command's words for them. */
const FLAGS: Record<string, string> = {
  "budget.placements": "--max-placements",
  "budget.seconds": "--timeout",
  "budget.bytes": "--memory",
  'use kind "closed"': "use --closed",
  "use findTour with a seed": "use find --seed",
  "use find (findTour)": "use find",
  "a journal or a shard": "--journal or --shard",
  "name other marks": "name other marks with --mask-marks",
  "leave the numbers out": "use --no-numbers",
};

/** A message of the library's, with each remedy as it is typed on the command line. */
export function withFlags(message: string): string {
  return Object.entries(FLAGS).reduce(
    (text, [words, flag]) => text.replaceAll(words, flag),
    message,
  );
}
