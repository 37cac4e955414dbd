import { LIMITS } from "../../../engine/limits.js";
import { type Candidate, counts, FEWEST_STEPS, SAMPLE, strongest } from "./evidence.js";
import type { Layout } from "./layout.js";
import { type Coordinates, weighList } from "./list.js";
import { type Excerpt, inTables, itemsOf, type Notation } from "./notation.js";
import type { Printout } from "./printout.js";
import { weighGrid } from "./steps.js";
import { KIND } from "./tokens.js";

const TWO_DIGITS =
  "two-digit numbers may be squares as row then column from the top left, or as file then rank " +
  "from the bottom left: write pairs such as (1,4), or chess names such as a4";

/** A run of numbers, however it is wrapped: as a grid row by row, or as cells in the order visited. */
export function runNotations(printout: Printout): Notation[] {
  const [{ numberOf }, { board, movesAlongRows, firstStep, as }] = [printout, printout.context];
  type Weigh = (numbers: number[], excerpts: Excerpt[]) => Candidate | undefined;
  const run = (form: Notation["form"], weigh: Weigh): Notation => ({
    form,
    kinds: KIND.number,
    pick(line) {
      const longest = printout.longestRun(printout.untitled(line, KIND.number | KIND.word));
      const isBare = !(printout.kinds[line] & (KIND.word | KIND.mark));
      return isBare || longest.length >= FEWEST_STEPS ? longest : [];
    },
    keyOf: numberOf,
    weigh(excerpts) {
      const numbers = itemsOf(excerpts);
      const values = numbers.map(numberOf);
      if (2 * new Set(values).size < values.length || (counts(values) && !movesAlongRows)) return;
      const best = weigh(numbers, excerpts);
      if (!best) return undefined;
      best.isPlain = false;
      best.isTourShaped &&= best.steps >= printout.smallest || !!as;
      // One number too many, alone on the last line, may be a counter.
      best.mayBeMisread = best.steps === best.area + 1 && excerpts.at(-1)?.items.length === 1;
      return best;
    },
  });
  /** The widths of the boards that have so many squares, the squarest first. */
  const widthsOf = (area: number): number[] => {
    if (board) return [board.cols];
    const widths: number[] = [];
    for (let n = movesAlongRows ? 1 : 2; n * n <= area && area <= LIMITS.boardSquares; n++) {
      if (area % n === 0) widths.unshift(area / n, n);
    }
    return widths;
  };

  function* gridsOf(numbers: number[]): Generator<Layout> {
    for (const cols of widthsOf(numbers.length)) {
      const length = Math.ceil(numbers.length / cols);
      const rows = Array.from({ length }, (_, row) => numbers.slice(row * cols, (row + 1) * cols));
      yield { rows, cols, note: `The numbers are read as a grid of ${cols} columns, row by row.` };
    }
  }
  const flat = run("grid", (numbers) => strongest(weighGrid(gridsOf(numbers), printout)));

  const cells = run("cells", (numbers, excerpts) => {
    const highest = numbers.reduce((most, item) => Math.max(most, numberOf(item) || 0), 0);
    const from = firstStep ?? (numbers.some((item) => numberOf(item) === 0) ? 0 : 1);
    const areCodes = !as && numbers.every((item) => /^[1-9]{2}$/.test(printout.textOf(item)));
    const cellsOf = (cols: number): Coordinates => {
      const x = (item: number): number => Math.floor((numberOf(item) - from) / cols);
      const y = (item: number): number => (numberOf(item) - from) % cols;
      const place: Coordinates["place"] = (bounds) => {
        if (areCodes) throw printout.ambiguous(numbers, TWO_DIGITS);
        const note = `The numbers are read as cells in the order visited: ${from} is the top left, and a row has ${cols}.`;
        return { rows: bounds.x + 1, cols, squareOf: (item) => [x(item), y(item)], note };
      };
      return { x, y, place };
    };
    const boards = (areCodes ? [10] : widthsOf(highest + 1 - from)).map(cellsOf);
    const sample =
      numbers.length > 2 * SAMPLE
        ? [{ ...excerpts[0], items: numbers.slice(0, SAMPLE) }]
        : excerpts;
    const best = strongest(boards.map((on) => ({ ...weighList(sample, on, printout), on })));
    return best && (sample === excerpts ? best : weighList(excerpts, best.on, printout));
  });
  const pick = (line: number) => printout.select(line, KIND.number).filter((_, i) => i % 2 === 1);
  /** R begins each line of a long run with its first index: [14]. */
  const indexed = (notation: Notation): Notation => ({
    ...notation,
    pick: (line) => notation.pick(line).slice(1),
    weigh(excerpts) {
      const labels = excerpts.map(({ line }) => numberOf(notation.pick(line)[0]));
      const isIndex = (label: number, i: number): boolean =>
        i === 0 ? label <= 1 : label === labels[i - 1] + excerpts[i - 1].items.length;
      return labels.every(isIndex) ? notation.weigh(excerpts) : undefined;
    },
    isPartial: true,
    note: "The first number of each line is read as its label.",
  });
  return [
    flat,
    cells,
    ...[flat, cells].map(indexed),
    ...inTables(cells, "numbers", printout),
    { ...cells, pick, isPartial: true },
  ];
}
