import { isNumber, pairOf, type Token } from "./tokens.js";

/** Two numbers in a bracket are a square, even as {"x": 2, "y": 1}. */
export function asPair(cells: Token[], text: string): Token[][] | undefined {
  const numbers = cells.filter((cell) => isNumber(cell) || !/["':]/.test(text[cell.end] ?? ""));
  if (numbers.length !== 2 || !numbers.some(isNumber)) return undefined;
  const pair = pairOf(numbers[0], numbers[1]);
  return [[numbers.every(isNumber) ? pair : { ...pair, value: Number.NaN }]];
}

/** The squares of a line such as `1. 0,0 2. 2,1`, whose move numbers count on. */
function numberedPairs(cells: Token[], text: string): Token[] | undefined {
  const pairs: Token[] = [];
  for (let i = 0; i + 2 < cells.length; i += 3) {
    const [move, row, col] = cells.slice(i, i + 3);
    const numbered = /^\d+[.:] +\d+, ?\d+$/.test(text.slice(move.at, col.end));
    if (!numbered || move.value !== cells[0].value + pairs.length) return undefined;
    pairs.push(pairOf(row, col));
  }
  return pairs.length > 0 && pairs.length * 3 === cells.length ? pairs : undefined;
}

/** The parts of a line such as `1 4 7; 2 5 8` or `0,0 2,1`, where a second separator recurs. */
export function likeParts(cells: Token[], text: string): Token[][] | undefined {
  const numbered = numberedPairs(cells, text);
  if (numbered) return [numbered];
  const between = (i: number): string => {
    const separator = text.slice(cells[i - 1].end, cells[i].at);
    return separator === "," ? "tight" : separator.trim();
  };
  if (cells.length < 4) return undefined;
  const inner = between(1);
  let size = 2;
  while (size < cells.length && between(size) === inner) size++;
  if (size === cells.length || cells.length % size > 0) return undefined;
  // Bars and padded commas part the squares of one row.
  if (!(size === 2 ? /^[^|│┃║]*$/ : /[;/\\]/).test(between(size))) return undefined;
  for (let i = size; i < cells.length; i++) {
    if ((between(i) === inner) === (i % size === 0)) return undefined;
  }
  const parts = Array.from({ length: cells.length / size }, (_, i) =>
    cells.slice(i * size, (i + 1) * size),
  );
  if (size > 2) return parts;
  // 1,0;6,0 has decimal commas.
  if (parts.length > 2 && parts.every(([, decimals]) => decimals.value === 0)) {
    return [parts.map(([whole]) => whole)];
  }
  // So can ` 1,12, 3,14` look like pairs, but a column's width keeps its commas in step.
  const padded =
    between(2) === "," &&
    cells.every((cell, i) => i < 2 || cell.end - cells[i - 1].end === cells[1].end - cells[0].end);
  if (padded || (inner === "," && between(2) === "tight")) return undefined;
  return [parts.map(([first, second]) => pairOf(first, second))];
}
