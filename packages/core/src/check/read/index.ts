import { TourError } from "../../error.js";
import { parseSquare, type Square } from "../../square.js";
import type { Reading } from "../attempt.js";
import { readPath, readTourLike } from "../path.js";
import type { Setting } from "../setting.js";

/** Reads the library's own formats. */
export function* readText(text: string, setting: Setting): Generator<Reading> {
  if (!/\d/.test(text)) throw new TourError("BAD_TEXT", "the text holds no tour");
  for (const block of text
    .replace(/^解.*$/gm, "")
    .trim()
    .split(/\n\s*\n/)) {
    const lines = block.trim().split("\n");
    if (block.startsWith("{")) {
      for (const line of lines) yield readTourLike(JSON.parse(line), setting);
    } else if (/[a-z]\d/.test(block)) {
      for (const line of lines) {
        const squares = (line.match(/[a-z]\d+/g) ?? []).map((name) => parseSquare(name, 0));
        if (squares.length === 0) continue;
        const rows = Math.max(...squares.map(([row]) => -row));
        const problem = setting.problemOn({
          rows,
          cols: Math.max(...squares.map((s) => s[1] + 1)),
        });
        yield readPath(problem, squares.length, (i) => [
          problem.board.rows + squares[i][0],
          squares[i][1],
        ]);
      }
    } else {
      const [path, holes]: Square[][] = [[], []];
      const grid = lines.map((line) => line.trim().split(/\s+/).map(Number));
      for (const [row, steps] of grid.entries()) {
        for (const [col, step] of steps.entries()) {
          if (step > 0 && step <= text.length) path[step - 1] = [row, col];
          else holes.push([row, col]);
        }
      }
      yield readTourLike({ rows: grid.length, cols: grid[0].length, holes, path }, setting);
    }
  }
}
