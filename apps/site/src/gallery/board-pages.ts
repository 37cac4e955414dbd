/** The boards beyond 5×5 that have a page. */
import type { Puzzle } from "@knights-tour/core";

export interface GalleryPage {
  puzzle: Puzzle & { cols: number };
  lede: string;
  /** How many shapes to show, where there are too many to show all. */
  choice?: number;
}

export const PAGES: GalleryPage[] = [
  {
    puzzle: { rows: 3, cols: 4 },
    lede: "Past 1×1, this is the smallest board that a knight can tour. None of its tours is closed.",
  },
  {
    puzzle: { rows: 4, cols: 5 },
    lede: "On four rows a tour starts and ends on the top or the bottom row, and can never be closed.",
  },
  {
    puzzle: { rows: 3, cols: 7 },
    lede: "Neither 3×5 nor 3×6 has a tour. From this length on, every board of three rows has one.",
  },
  {
    puzzle: { rows: 3, cols: 10, kind: "closed" },
    lede: "The shortest board of three rows with a closed tour. The knight’s way round each end is almost forced, so look for the differences in the middle.",
  },
  {
    puzzle: { rows: 5, cols: 6, kind: "closed" },
    lede: "No rectangle of fewer than thirty squares has a closed tour. Only this board and 3×10 manage with so few.",
  },
  {
    puzzle: { rows: 6, cols: 6, kind: "closed" },
    lede: "The smallest square board with a closed tour, and the only one whose closed tours all fit on a page.",
  },
  {
    puzzle: { rows: 8, cols: 8, kind: "closed", symmetry: "turn-180" },
    lede: "A closed tour of the chessboard can have just one symmetry: the half turn. Its second half is then its first, turned about the centre.",
    choice: 18,
  },
  {
    puzzle: { rows: 10, cols: 10, kind: "closed", symmetry: "turn-90" },
    lede: "A path of 25 moves, drawn four times round the centre, can make a closed tour. On 8×8 the colours of the squares forbid it.",
    choice: 18,
  },
];
