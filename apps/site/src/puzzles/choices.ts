import type { Difficulty, Puzzle } from "@knights-tour/core";

export const BOARDS: Record<string, Puzzle> = {
  "5×5": { rows: 5 },
  "5×6": { rows: 5, cols: 6 },
  "6×6": { rows: 6 },
  "6×6 cross": { rows: 6, holes: ["a1", "a6", "f1", "f6"] },
  "7×7": { rows: 7 },
  "8×8": { rows: 8 },
  "10×10": { rows: 10 },
};

export const DIFFICULTIES: Record<Difficulty, { name: string; promise: string }> = {
  easy: { name: "Easy", promise: "No guessing: some step always has just one square that fits." },
  medium: {
    name: "Medium",
    promise: "No guessing, but you must spot a square that just one step can reach.",
  },
  hard: { name: "Hard", promise: "Now and then you must try a square, and see if it fails." },
};

export interface BoardAndDifficulty {
  board: string;
  difficulty: Difficulty;
}

/** What is known of where a puzzle came from. `day` is there for a puzzle of the day. */
export interface Origin extends BoardAndDifficulty {
  day?: string;
  isShared?: boolean;
}

export const FIRST_CHOICE: BoardAndDifficulty = { board: "6×6", difficulty: "easy" };

/** The seed of a day's puzzles: its date where the visitor is, as in 20270131. */
export function seedOf(day: Date): number {
  return 10_000 * day.getFullYear() + 100 * (day.getMonth() + 1) + day.getDate();
}

/** A day as an `Origin` has it: 31 January 2027. */
export function dayOf(date: Date): string {
  return date.toLocaleDateString("en-GB", { dateStyle: "long" });
}

/** The name in `BOARDS` of a puzzle's board, or else its size. */
export function boardNameOf({ rows, cols = rows, holes = [] }: Puzzle): string {
  const size = `${rows}×${cols}`;
  const isAlike = (name: string): boolean =>
    name.startsWith(size) && (BOARDS[name].holes?.length ?? 0) === holes.length;
  return Object.keys(BOARDS).find(isAlike) ?? size;
}

export function titleOf(origin: Origin | undefined): string {
  if (!origin) return "A shared puzzle";
  const kind = `${DIFFICULTIES[origin.difficulty].name}, ${origin.board}`;
  const source = origin.isShared ? "shared" : origin.day;
  return source ? `${kind} · ${source}` : kind;
}
