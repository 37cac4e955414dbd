import { type Recording, STEPS } from "../src/backtracking/recording";

const COLUMNS = 300;

/** What /backtracking/ tells and draws of the three whole searches: its computed.json. */
export function figuresOf(recordings: Record<string, Recording>) {
  const { steps, tours, placements } = recordings.plain;

  /** For each column of the first placements, a bar from its shortest path to its longest. */
  function profile(span: number): string {
    return Array.from({ length: COLUMNS }, (_, x) => {
      const [from, to] = [x, x + 1].map((edge) => 1 + Math.round((edge * span) / COLUMNS));
      const column = steps.slice(from, to);
      return `M${x}.5 ${STEPS - Math.max(...column)}V${STEPS + 1 - Math.min(...column)}`;
    }).join("");
  }

  /** A tick over each column that holds a tour. */
  function ticks(span: number): string {
    const columns = tours.filter((p) => p <= span).map((p) => Math.ceil((p * COLUMNS) / span) - 1);
    return [...new Set(columns)].map((x) => `M${x}.5-4v3`).join("");
  }

  const searches = Object.entries(recordings).map(([method, { placements, tours }]) => [
    method,
    { placements, firstTour: tours[0], tours: tours.length },
  ]);
  const drawn = (span: number) => ({ bars: profile(span), ticks: ticks(span) });
  return {
    searches: Object.fromEntries(searches),
    columns: COLUMNS,
    profiles: { first: drawn(tours[0]), all: drawn(placements) },
  };
}
