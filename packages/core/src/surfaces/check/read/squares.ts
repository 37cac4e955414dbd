import { isLeap } from "../../../boards/leaper.js";
import { counts, MOST, STRONG, WEAK } from "./evidence.js";
import { type Coordinates, weighList } from "./list.js";
import { type Excerpt, inTables, itemsOf, type Notation } from "./notation.js";
import type { Printout } from "./printout.js";
import { KIND } from "./tokens.js";

/** One number for each square. It stays a small integer, which is what sets hold fastest. */
const keyOfSquare = (x: number, y: number): number => Math.abs(x + y * 40_503) % 2 ** 30;

/** Squares by two coordinates: as chess names, and as pairs in brackets or bare. */
export function squareNotations(printout: Printout): Notation[] {
  const [{ value, second }, { movesAlongRows, as }] = [printout.tokens, printout.context];
  const isMove = ({ items: [from, to] }: Excerpt): boolean =>
    isLeap(printout.context.leapers, value[to] - value[from], second[to] - second[from]);
  const listOf = (kinds: number, coordinates: Coordinates): Notation => ({
    form: kinds === KIND.name ? "names" : "pairs",
    kinds,
    pick(line) {
      const items = printout.untitled(line, kinds);
      // A spreadsheet's V1 V2 V3 heads columns.
      const isHeader =
        kinds === KIND.name &&
        items.length > 2 &&
        /^[VX]1\W+[VX]2$/.test(printout.textOf(items[0], items[1]));
      return isHeader && !movesAlongRows ? [] : items;
    },
    keyOf: (item) => keyOfSquare(value[item], second[item]),
    weigh(excerpts) {
      const list = weighList(excerpts, coordinates, printout);
      const isTable = excerpts.length > 2 && excerpts.at(-1)?.wording === excerpts.at(-2)?.wording;
      const isBare = excerpts[0].wording === "";
      const { legal, steps, area } = list;
      // Pairs that mostly repeat may be the leaps, and two squares a line the moves in any order.
      const mayBeLeaps =
        kinds !== KIND.name &&
        legal <= WEAK * steps &&
        steps > Math.max(area, printout.smallest) + 1;
      const isUnchained = steps === 2 * excerpts.length && legal < STRONG * (steps - 1);
      list.mayBeMisread = mayBeLeaps || (isUnchained && excerpts.every(isMove));
      list.isPlain = list.isTourShaped || isBare;
      list.isTourShaped &&= isBare || isTable || printout.isData(excerpts[0].line);
      return list;
    },
  });
  const names = listOf(KIND.name, {
    x: (name) => value[name],
    y: (name) => second[name] - 1,
    place: ({ x, y }) => ({
      rows: y + 1,
      cols: x + 1,
      squareOf: (name, rows) => [rows - second[name], value[name]],
    }),
  });
  const pairs = listOf(KIND.pair, pairCoordinates(printout));

  /** Every `size` numbers end in a pair. They count from the end, as a move's number comes first. */
  const everyGroup = (size: number) => (line: number) =>
    printout
      .untitled(line, KIND.number)
      .filter((_, i, all) => (all.length - i) % size === 2 % size);
  const isPlainPair = ({ line }: Excerpt): boolean =>
    printout.select(line, KIND.number).length === 2 ||
    /(?<![\d,])\d+,\d+(?!,?\d)/.test(
      printout.textOf(printout.starts[line], printout.ends[line] - 1),
    );
  const bare: Notation = {
    ...pairs,
    kinds: KIND.number,
    pick: everyGroup(2),
    weigh(excerpts) {
      // A column of move numbers is no coordinate, though half its moves may look legal.
      const items = itemsOf(excerpts);
      const isCounter = [value, second].some((of) => counts(items.map((item) => of[item])));
      const list =
        isCounter && items.length > printout.smallest && !movesAlongRows
          ? undefined
          : pairs.weigh(excerpts);
      if (!list) return undefined;
      const { legal, steps } = list;
      list.isPlain =
        (list.isPlain && excerpts.every(isPlainPair)) || legal >= Math.max(2, MOST * (steps - 1));
      list.isTourShaped &&=
        as === "pairs" || (list.isPlain && (legal > 0 || steps >= printout.smallest));
      return list;
    },
  };
  return [
    names,
    ...inTables(names, "names", printout),
    pairs,
    ...inTables(pairs, "pairs", printout),
    bare,
    { ...bare, pick: everyGroup(3), isPartial: true },
    ...inTables(bare, "numbers", printout),
  ];
}

/** Pairs are a row and then a column, unless only the other order fits the given board. */
function pairCoordinates(printout: Printout): Coordinates {
  const [{ value, second }, { board, firstStep }] = [printout.tokens, printout.context];
  const place: Coordinates["place"] = ({ least, x, y }, squares) => {
    const mayCountFromEither = least === 1 && !(board && (x >= board.rows || y >= board.cols));
    const fits = (n: number) =>
      squares.every((pair) => board?.has(value[pair] - n, second[pair] - n));
    if (mayCountFromEither && board && firstStep === undefined && fits(0) === fits(1)) {
      const readings = "the pairs may count rows and columns from 0 or from 1";
      throw printout.ambiguous(squares, `${readings}: say which (firstStep)`);
    }
    const from = mayCountFromEither ? (firstStep ?? (fits(0) ? 0 : 1)) : least;
    const [rows, cols] = [x + 1 - from, y + 1 - from];
    const turned = rows !== cols && rows === board?.cols && cols === board.rows;
    const [row, col] = turned ? [second, value] : [value, second];
    const note = `Pairs are read as ${turned ? "column and row" : "row and column"}, from ${from},${from} at the top left.`;
    return { rows, cols, squareOf: (pair) => [row[pair] - from, col[pair] - from], note };
  };
  return { x: (pair) => value[pair], y: (pair) => second[pair], place };
}
