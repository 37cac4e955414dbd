/** One tour, printed as programs, spreadsheets and people print it. Each takes steps from 1. */

const pad = (width) => (step) => `${step}`.padStart(width);
const table = (grid, cell, between, before = "", after = "") =>
  grid.map((row) => before + row.map((step) => cell(step)).join(between) + after);
const plain = (grid) => table(grid, pad(3), "");
const upTo = (count, from) => Array.from({ length: count }, (_, i) => i + from);
const files = (grid) => [..."abcdefghijkl".slice(0, grid[0].length)];
const nested = (grid, cell, between, rows, [open, close] = "[]") =>
  open + table(grid, cell, between, open, close).join(rows) + close;
const boxed = (lines, rule) => [rule, ...lines.flatMap((line) => [line, rule])];
const sum = (steps) => steps.reduce((total, step) => total + step);
const wrap = (items, count, between) =>
  upTo(Math.ceil(items.length / count), 0).map((i) =>
    items.slice(i * count, (i + 1) * count).join(between),
  );

export const GRIDS = {
  aligned: plain,
  unaligned: (g) => table(g, String, " "),
  "left-aligned": (g) => table(g, (n) => `${n}`.padEnd(4), ""),
  "from 0": (g) => table(g, (n) => pad(3)(n - 1), ""),
  "zero-padded": (g) => table(g, (n) => `${n - 1}`.padStart(2, "0"), "  "),
  "first indent lost": (g) => table(g, pad(4), "", "    ").join("\n").trim(),
  "double spaced": (g) => plain(g).join("\n\n"),
  "an empty row": (g) => plain(g).toSpliced(2, 0, ""),
  "tabs, trailing": (g) => table(g, String, "\t", "", "\t"),
  "Excel CSV": (g) =>
    `\ufeffTour 7,,,\r\n,,,\r\n${table(g, String, ",", ",", ",,").join("\r\n")}\r\n,,,\r\n`,
  "quoted CSV": (g) => table(g, (n) => `"${n}"`, ","),
  "padded CSV": (g) => table(g, pad(2), ","),
  semicolons: (g) => ["sep=;", ...table(g, String, ";")],
  "decimal commas": (g) => table(g, (n) => `${n},00`, ";"),
  "with sums": (g) =>
    [...g, g[0].map((_, col) => sum(g.map((row) => row[col])))].map((row, i) =>
      (i < g.length ? [...row, sum(row)] : row).join("\t"),
    ),
  "a remark": (g) => plain(g).with(1, `${plain(g)[1]}  <- look here`),
  Python: (g) => `board = ${nested(g, String, ", ", ", ")}`,
  pprint: (g) => nested(g, String, ", ", ",\n "),
  tuples: (g) => nested(g, String, ", ", ", ", "()"),
  strings: (g) => nested(g, (n) => `'${n}'`, ", ", ", "),
  "numpy floats": (g) => nested(g, (n) => `${pad(2)(n)}.`, " ", "\n "),
  "numpy repr": (g) => `array(${nested(g, pad(2), ", ", ",\n       ")}, dtype=int32)`,
  "numpy scalars": (g) => nested(g, (n) => `np.int64(${n})`, ", ", ", "),
  "numpy wrapped": (g) => `[${g.map((row) => `[${wrap(row, 3, " ").join("\n  ")}]`).join("\n ")}]`,
  savetxt: (g) => table(g, (n) => n.toExponential(18).replace("+", "+0"), " "),
  pandas: (g) => [` ${plain([upTo(g[0].length, 0)])}`, ...plain(g).map((line, i) => i + line)],
  "pandas CSV": (g) => [
    `,${upTo(g[0].length, 0)}`,
    ...g.map((row, i) => `${i},${row.map((n) => `${n}.0`)}`),
  ],
  R: (g) => [
    `     ${upTo(g[0].length, 1)
      .map((n) => `[,${n}]`)
      .join(" ")}`,
    ...table(g, pad(5), "").map((line, i) => `[${i + 1},]${line}`),
  ],
  "R CSV": (g) => [
    `"",${upTo(g[0].length, 1).map((n) => `"V${n}"`)}`,
    ...g.map((row, i) => `"${i + 1}",${row}`),
  ],
  MATLAB: (g) => ["ans =", "", ...table(g, pad(6), "")],
  "MATLAB literal": (g) => `M = [${table(g, String, " ").join("; ")}];`,
  Julia: (g) => [`${g.length}×${g[0].length} Matrix{Int64}:`, ...plain(g)],
  "Java rows": (g) => table(g, String, ", ", "[", "]"),
  C: (g) =>
    `int board[${g.length}][${g[0].length}] = {\n${table(g, pad(2), ", ", "  {", "},").join("\n")}\n};`,
  "C, flat": (g) => `int b[] = {\n${table(g, pad(2), ", ").join(",\n")}\n};`,
  Haskell: (g) => nested(g, String, ",", "\n,"),
  Lisp: (g) => `#2A${nested(g, String, " ", " ", "()")}`,
  "indented JSON": (g) => JSON.stringify({ size: g.length, board: g }, null, 2),
  "a bracket a square": (g) => table(g, (n) => `[${pad(2)(n)}]`, ""),
  "Unicode box": (g) =>
    boxed(table(g, pad(2), " │ ", "║ ", " ║"), `╟${"────┼".repeat(g[0].length)}╢`),
  "ASCII box with labels": (g) =>
    boxed(
      [["", ...upTo(g[0].length, 1)], ...g.map((row, i) => [i + 1, ...row])].map(
        (row) => `|${row.map(pad(2)).join("|")}|`,
      ),
      `${"+--".repeat(g[0].length + 1)}+`,
    ),
  "console.table": (g) => [
    `│ (index) │ ${upTo(g[0].length, 0).join(" │ ")} │`,
    "├───┼───┤",
    ...g.map((row, i) => `│ ${i} │ ${row.join(" │ ")} │`),
  ],
  Markdown: (g) => [
    `| |${files(g).join("|")}|`,
    `|-${"|-".repeat(g[0].length)}|`,
    ...g.map((row, i) => `|**${g.length - i}**|${row.join("|")}|`),
  ],
  "Markdown, no header": (g) =>
    table(g, String, " | ", "| ", " |").toSpliced(1, 0, `${"| -- ".repeat(g[0].length)}|`),
  "code fence": (g) => ["```text", ...plain(g), "```"],
  LaTeX: (g) => [
    "\\begin{tabular}{|c|c|}",
    ...table(g, String, " & ", "", " \\\\ \\hline"),
    "\\end{tabular}",
  ],
  "ranks on both sides": (g) => [
    ...plain(g).map((line, i) => `${g.length - i} ${line}  ${g.length - i}`),
    `    ${files(g).join("  ")}`,
  ],
  "lettered rows": (g) => [
    plain([upTo(g[0].length, 1)]),
    ...plain(g).map((line, i) => "ABCDEFGH"[i] + line),
  ],
  "named rows": (g) => plain(g).map((line, i) => `Row ${i + 1}: ${line}`),
  "commented out": (g) => table(g, pad(3), "", "# "),
  quoted: (g) => table(g, pad(3), "", "> "),
  coloured: (g) => table(g, (n) => `\x1b[1;32m${pad(3)(n)}\x1b[0m`, ""),
  "full-width": (g) =>
    table(g, (n) => `${n}`.replace(/\d/g, (d) => "０１２３４５６７８９"[d]), "\u3000"),
  "size first": (g) => [`${g.length} ${g[0].length}`, ...table(g, String, " ")],
  "input echoed": (g) => ["n = 5, m = 6, x = 0", "9 9", ...plain(g), "6,637,920 tours", "* *"],
  "a sentence with squares": (g) => ["Tour from a1 to b2 by way of c3", ...plain(g)],
  "dashes between": (g) => table(g, String, " - "),
  "count last": (g) => [...table(g, String, " "), "304"],
  chatter: (g) => [
    "$ ./tour 5 6",
    "Run 2024-01-15 10:30:00",
    "Enter the size: 5",
    "Start (0, 0), that is a5",
    ...plain(g),
    "Placements: 1,735,079",
    "Done in 0.003 s",
  ],
};

/** Each takes the chess names, and the pairs from 0. */
export const LISTS = {
  spaces: (n) => n.join(" "),
  capitals: (n) => n.join(",").toUpperCase(),
  "capital N": (n) =>
    n
      .map((name) => `N${name}`)
      .join(" ")
      .toUpperCase(),
  figurines: (n) => n.map((name) => `♘${name}`).join(" → "),
  dashes: (n) => n.join("-"),
  "run together": (n) => n.join(""),
  wrapped: (n) => wrap(n, 7, " - "),
  "one a line": (n) => n,
  "double spaced names": (n) => n.join("\n\n"),
  JSON: (n) => JSON.stringify(n, null, 1),
  PGN: (n) => [
    '[Event "Tour"]',
    '[Date "2024.01.15"]',
    "",
    ...wrap(
      n.map((name, i) => `${i + 1}.N${name}`),
      6,
      " ",
    ),
    "*",
  ],
  "bare move numbers": (n) => n.map((name, i) => `${i + 1}.${name}`).join(" "),
  "long algebraic": (n) => n.slice(1).map((name, i) => `${i + 1}. N${n[i]}-${name}`),
  UCI: (n) =>
    n
      .slice(1)
      .map((name, i) => n[i] + name)
      .join(" "),
  sentences: (n) => n.slice(1).map((name, i) => `Move ${i + 1}: knight from ${n[i]} to ${name}`),
  "start apart": (n) => [`Start at ${n[0]}`, ...n.slice(1).map((name) => `Jump to ${name}`)],
  "CSV of steps": (n) => ["step,square", ...n.map((name, i) => `${i + 1},${name}`)],
  "titled with a square": (n) => [`Tour from ${n[0]}`, n.join(" "), `It ends at ${n.at(-1)}.`],
  "titled on its line": (n) => `Tour 1 from ${n[0]}: ${n.join(" ")}`,
  "Python pairs": (_, p) => `path = [${p.map(([r, c]) => `(${r}, ${c})`).join(", ")}]`,
  "pairs from 1": (_, p) => p.map(([r, c]) => `(${r + 1},${c + 1})`).join(" -> "),
  "numbered pairs": (_, p) => p.map((pair, i) => `${i + 1}: (${pair})`),
  "step by step": (_, p) => p.map(([r, c], i) => `Step ${i + 1}: row ${r}, col ${c}`),
  "pair to pair": (_, p) => p.slice(1).map((pair, i) => `Move ${i + 1}: (${p[i]}) -> (${pair})`),
  "bare pairs": (_, p) => p.join(" "),
  "bare pairs, semicolons": (_, p) => p.join(";"),
  "bare pairs, commas": (_, p) => p.join(", "),
  "bare pairs, wrapped": (_, p) => wrap(p, 7, " -> "),
  "a pair a line": (_, p) => p.map((pair) => pair.join(" ")),
  "count first": (_, p) => [p.length, ...p.map((pair) => pair.join(" "))],
  assignments: (_, p) => p.map(([r, c]) => `x=${r} y=${c}`),
  "CSV of pairs": (_, p) => ["row,col", ...p],
  "CSV of numbered pairs": (_, p) => ["step,row,col", ...p.map((pair, i) => `${i},${pair}`)],
  "CSV with the step last": (_, p) => ["x,y,step", ...p.map((pair, i) => `${pair},${i + 1}`)],
  "numbered pairs, double spaced": (_, p) => p.map((pair, i) => `${i + 1},${pair}`).join("\n\n"),
  "numpy pairs": (_, p) => nested(p, String, " ", "\n "),
  "numpy scalar pairs": (_, p) =>
    `[${p.map(([r, c]) => `(np.int64(${r}), np.int64(${c}))`).join(", ")}]`,
  objects: (_, p) =>
    JSON.stringify(
      p.map(([row, col]) => ({ row, col })),
      null,
      2,
    ),
  points: (_, p) => `[${p.map(([r, c]) => `Point(x=${r}, y=${c})`).join(", ")}]`,
  "JSON with a start": (_, p) => JSON.stringify({ start: p[0], path: p }),
};

const cellsOf = (p, cols, from = 0) => p.map(([row, col]) => row * cols + col + from);
const moves = (items) => items.slice(1).map((item, i) => [items[i], item, i + 1]);

/** Printouts whose reading rests on evidence. Each takes the names, the pairs, and the grid. */
export const UNPLAIN = {
  cells: (_, p, g) => cellsOf(p, g[0].length).join(" "),
  "cells from 1, arrows": (_, p, g) => `Path: ${cellsOf(p, g[0].length, 1).join(" -> ")} (done)`,
  "cells, wrapped like the board": (_, p, g) => wrap(cellsOf(p, g[0].length), g[0].length, " "),
  "cells, wrapped in a list": (_, p, g) =>
    `[${wrap(cellsOf(p, g[0].length), 7, ", ").join(",\n ")}]`,
  "cells, a solver's array": (_, p, g) =>
    `x = array1d(1..${p.length}, [${cellsOf(p, g[0].length, 1).join(", ")}]);\n----------`,
  "a cell a line": (_, p, g) => cellsOf(p, g[0].length, 1),
  "cells by step": (_, p, g) =>
    cellsOf(p, g[0].length).map((cell, i) => `Zug ${i + 1}: Feld ${cell}`),
  "cell to cell": (_, p, g) =>
    moves(cellsOf(p, g[0].length)).map(([a, b, i]) => `${i}. ${a} -> ${b}`),
  "flat grid": (_, __, g) => g.flat().join(" "),
  "flat grid, a case": (_, __, g) => `Case #1: ${g.flat().map((n) => n - 1)}`,
  "flat grid, a number a line": (_, __, g) => g.flat(),
  "name then pair": (n, p) => n.map((name, i) => `${name} (${p[i][1] + 1}, ${p[i][0] + 1})`),
  "pair then name": (n, p) => n.map((name, i) => `#${i} [${p[i].join(" ")}] = ${name}`),
  "name twice": (n) => n.map((name) => `${name} ${name.toUpperCase()}`),
  "pair twice": (_, p) => p.map(([r, c]) => `(${r}, ${c}) or, from 1, (${r + 1}, ${c + 1})`),
  "bare pair and cell": (_, p, g) =>
    p.map(([r, c], i) => `${i + 1} ${r} ${c} ${r * g[0].length + c}`),
  "bare pair and name": (n, p) => [
    "step,row,col,square",
    ...p.map((pair, i) => `${i},${pair},${n[i]}`),
  ],
  "table of moves": (n) => [
    "| # | From | To | Move |",
    "|---|---|---|---|",
    `| 0 | - | ${n[0]} | start |`,
    ...moves(n).map(([a, b, i]) => `| ${i} | ${a} | ${b} | N${a}-${b} |`),
  ],
  "table with the square before": (n) =>
    n.map((name, i) => `${i + 1}\t${name}\t${n[i - 1] ?? "-"}`),
  "table with options": (n) =>
    n.map(
      (name, i) =>
        `${i + 1}. ${name} [${n
          .slice(i + 1, i + 4)
          .sort()
          .join(" ")}]`,
    ),
  "table of bare moves": (_, p) => [
    "n,r1,c1,r2,c2,ms",
    ...moves(p).map(([a, b, i]) => `${i},${a},${b},${(i * 7) % 5}`),
  ],
  "table of pairs and leaps": (_, p) =>
    p.map(
      ([r, c], i) =>
        `${i}: (${r},${c}) by (${r - (p[i - 1]?.[0] ?? r)},${c - (p[i - 1]?.[1] ?? c)})`,
    ),
  Japanese: (n) => n.map((name, i) => `${i + 1}手目は${name}です`),
  Chinese: (_, p) => p.map(([r, c], i) => `第${i + 1}步：第${r + 1}行第${c + 1}列`),
  Russian: (n) => [`Начало ${n[0]}`, ...moves(n).map(([, b, i]) => `Ход ${i}: конь на ${b}`)],
  ordinals: (n) => n.map((name, i) => `${i + 1}${["st", "nd", "rd"][i] ?? "th"} square: ${name}`),
  "Korean rows": (_, __, g) => g.map((row, i) => `${i + 1}행 ${row.join(" ")}`),
  "Spanish pairs": (_, p) => [
    `Inicio: fila ${p[0][0]} y columna ${p[0][1]}`,
    ...moves(p).map(([, b, i]) => `Paso ${i}: fila ${b[0]} y columna ${b[1]}`),
  ],
  "line numbers": (_, __, g) => plain(g).map((line, i) => `${i + 41}\t${line}`),
  "a log": (_, __, g) => plain(g).map((line) => `2024-01-15 10:30:00 INFO ${line}`),
};

const numbered = (items, between) => items.map((item, i) => `${pad(3)(i + 1)}${between}${item}`);
const inColumns = (items, count) => {
  const height = Math.ceil(items.length / count);
  return upTo(height, 0).map((row) => items.filter((_, i) => i % height === row).join("    "));
};
const bySquare = (g, print) => g.flatMap((row, y) => row.map((step, x) => print(y, x, step)));
const bands = (g, width, print) =>
  upTo(Math.ceil(g[0].length / width), 0).flatMap((i) => {
    const band = g.map((row) => row.slice(i * width, (i + 1) * width));
    return print(band, i * width + 1, i * width + band[0].length);
  });
const octave = (band, from, to) => [
  from === to ? ` Column ${to}:` : ` Columns ${from} through ${to}:`,
  "",
  ...table(band, pad(5), ""),
  "",
];
const inR = (band, from, to) => [
  upTo(to + 1 - from, from)
    .map((n) => `[,${n}]`)
    .join(" "),
  ...table(band, pad(5), "").map((line, i) => `[${i + 1},]${line}`),
];
const inPandas = (band, from, to) => [
  `  ${upTo(to + 1 - from, from - 1)
    .map(pad(5))
    .join("")}  \\`,
  ...table(band, pad(5), "").map((line, i) => pad(2)(i) + line),
  "",
];

/** How Octave, R and pandas print a grid that is wider than the screen. */
export const IN_BANDS = [octave, inR, inPandas].map((print) => (g) => bands(g, 13, print));

const blank = (g, mark, start = mark) => g.map((row) => row.map((n) => (n === 1 ? start : mark)));
const beside = (left, right, gutter) => left.map((line, i) => line + gutter + right[i]);
const mirrored = (g) => g.map((row) => row.toReversed());
const DX = [2, 1, -1, -2, -2, -1, 1, 2];
const DY = [1, 2, 2, 1, -1, -2, -2, -1];
const degrees = (g) =>
  g.map((row, y) => row.map((_, x) => DX.filter((dx, i) => g[y + DY[i]]?.[x + dx]).length));

/** Whole printouts as students' programs and judges make them. Each takes what `UNPLAIN` does. */
export const PROGRAMS = {
  "names in three columns": (n) => inColumns(numbered(n, ". "), 3),
  "names in two columns, with words": (n) =>
    inColumns(
      n.map((s, i) => `Move ${i}: ${s}`),
      2,
    ),
  "pairs in columns": (_, p) =>
    inColumns(
      numbered(
        p.map((pair) => `(${pair})`),
        ": ",
      ),
      4,
    ),
  "bare pairs in columns": (_, p) =>
    inColumns(
      numbered(
        p.map((pair) => pair.join(" ")),
        ": ",
      ),
      3,
    ),
  "moves in columns": (n) =>
    inColumns(
      moves(n).map(([a, b, i]) => `${i}. ${a}-${b}`),
      3,
    ),
  "cells in columns": (_, p, g) => inColumns(numbered(cellsOf(p, g[0].length), ": "), 3),
  "an assignment a square": (_, __, g) => bySquare(g, (y, x, n) => `board[${y}][${x}] = ${n}`),
  "an assignment a step": (_, p) => p.map(([y, x], i) => `board[${y}][${x}] = ${i}`),
  "a dictionary of pairs": (_, __, g) => bySquare(g, (y, x, n) => `(${y}, ${x}): ${n},`),
  "a step for each name": (_, __, g) =>
    wrap(
      bySquare(g, (y, x, n) => `${files(g)[x]}${g.length - y}=${n}`),
      g[0].length,
      " ",
    ),
  "leaps echoed as lists": (_, __, g) => [`dx = [${DX}]`, `dy = [${DY}]`, ...plain(g)],
  "leaps echoed in C": (_, __, g) => [`int dx[8] = {${DX}};`, `int dy[8] = {${DY}};`, ...plain(g)],
  "leaps echoed bare": (_, __, g) => [...plain([DX, DY]), ...plain(g)],
  "leaps echoed as pairs": (_, __, g) => [
    `moves: ${DX.map((x, i) => `(${x}, ${DY[i]})`)}`,
    ...plain(g),
  ],
  r1c1: (_, p) =>
    wrap(
      p.map(([r, c]) => `r${r + 1}c${c + 1}`),
      8,
      " ",
    ),
  "R1C1, numbered": (_, p) =>
    numbered(
      p.map(([r, c]) => `R${r + 1}C${c + 1}`),
      ". ",
    ),
  "(a,5)": (n) => n.map((name) => `(${name[0]},${name.slice(1)})`).join(" -> "),
  "('a', 5)": (n) => `[${n.map((name) => `('${name[0]}', ${name.slice(1)})`).join(", ")}]`,
  "a counter under pairs": (_, p) => [...p.map((pair) => pair.join(" ")), "1,735"],
  "a counter under numbered pairs": (_, p) => [...p.map(([r, c], i) => `${i + 1} ${r} ${c}`), 37],
  "two counters under numbered pairs": (_, p) => [...p.map(([r, c], i) => `${i} ${r} ${c}`), "1 3"],
  "a long counter under a table": (_, p) => [
    ...p.map(([r, c], i) => `${i} ${r} ${c}`),
    "8,250,733",
  ],
  "a counter under numbered cells": (_, p, g) => [...numbered(cellsOf(p, g[0].length), " "), 7351],
  "their count under cells": (_, p, g) => [...cellsOf(p, g[0].length), p.length],
  "a counter under a grid": (_, __, g) => [...plain(g), "   12"],
  "a judge's sample": (_, __, g) => [
    "Sample Input",
    1,
    `${g.length} 1 1`,
    "Sample Output",
    "Case #1:",
    ...table(g, String, " "),
  ],
  "a judge's scenario": (n) => [
    "Scenario #1:",
    n.join("").toUpperCase(),
    "",
    "Scenario #2:",
    "impossible",
  ],
  "a judge's YES and pairs": (_, p, g) => [
    `${g.length} ${g[0].length}`,
    "YES",
    ...p.map(([r, c]) => `${r + 1} ${c + 1}`),
  ],
  "prompts and a clock": (_, __, g) => [
    "Fri Mar  3 14:07:21 2023",
    "Rows? 8",
    "Start x y: 1 1",
    ...plain(g),
    "real 0m0.012s",
    "Process exited after 1.52 seconds with return value 0",
  ],
  "dates around cells": (_, p, g) => [
    "12/03/2021 14:07",
    cellsOf(p, g[0].length, 1).join(", "),
    "2021.03.12",
    "calls = 8250733",
  ],
  "cells under their size": (_, p, g) => [
    g.length,
    ...wrap(cellsOf(p, g[0].length).map(pad(3)), 10, ""),
  ],
  "cells with dashes": (_, p, g) => `Recorrido: ${cellsOf(p, g[0].length, 1).join("-")}`,
  "cells under a key": (_, p, g) => [
    ...plain(g.map((row, y) => upTo(row.length, y * row.length))),
    "",
    "Path:",
    cellsOf(p, g[0].length).join(" "),
  ],
  "headings in rules": (_, __, g) => [
    "===== 1 =====",
    ...plain(g),
    "--- No. 2 ---",
    ...plain(mirrored(g)),
    "[3]",
    ...plain(g),
    "#4",
    ...plain(g),
  ],
  "a starting board, then the tour": (_, __, g) => [
    "Initial:",
    ...plain(blank(g, 0, 1)),
    "Final:",
    ...plain(g),
  ],
  "a starting board on one line": (_, __, g) => [
    blank(g, 0, 1).flat().join(" "),
    g.flat().join(" "),
  ],
  "a starting board as a list": (_, __, g) => [JSON.stringify(blank(g, -1, 0)), JSON.stringify(g)],
  "a board of degrees first": (_, __, g) => [
    "Accessibility",
    ...plain(degrees(g)),
    "Tour",
    ...plain(g),
  ],
  "a flat grid with bars": (_, __, g) => g.map((row) => row.join(" ")).join(" | "),
  "a flat grid after its size": (_, __, g) => [
    `${g.length} ${g[0].length}`,
    `${g.flat().join(",")},`,
  ],
  "two titled grids side by side": (_, __, g) => [
    "Tour 1            Tour 2",
    ...beside(plain(g), plain(mirrored(g)), "   |"),
  ],
  "start and end side by side": (_, __, g) => beside(plain(blank(g, 0, 1)), plain(g), "      "),
  "a grid and then its moves": (n, __, g) => [...plain(g), "", ...wrap(n, 10, " ")],
  "name, pair and degree": (n, p) =>
    n.map((name, i) => `${i + 1}) ${name} (${p[i]}) exits=${(i * 5) % 7}`),
  "moves in both notations": (n, p) =>
    moves(n).map(([a, b, i]) => `${a} (${p[i - 1]}) -> ${b} (${p[i]})`),
  "a table with a total": (_, p) => [
    "Step | X | Y | Options",
    "-----+---+---+--------",
    ...p.map(([r, c], i) => `${i + 1} | ${r} | ${c} | ${(i * 3) % 8}`),
    `Total: ${p.length}`,
  ],
  "a table with times": (n) => [
    "no;square;seconds",
    ...n.map((name, i) => `${i};${name};0.${100 + i}`),
  ],
  "remarks with numbers": (_, __, g) =>
    plain(g).map((line, i) => `${line}   <- this is row ${i + 1} of ${g.length}`),
  "comments in C": (_, __, g) =>
    table(g, pad(3), ",", "", ",").map((line, i) => `${line} // row ${i}`),
  "German rows": (_, __, g) => plain(g).map((line, i) => `Zeile ${i + 1} von ${g.length} |${line}`),
  "Portuguese moves": (_, p) =>
    p.map(([r, c], i) => `${i + 1}º movimento: linha ${r + 1} e coluna ${c + 1}`),
  "Arabic moves": (n) => n.map((name, i) => `الخطوة ${i + 1}: ${name}`),
  "file, dash and rank": (n) => n.map((name) => `${name[0]}-${name.slice(1)}`).join(" "),
  "file, dash and rank, numbered": (n) =>
    numbered(
      n.map((name) => `${name[0]}-${name.slice(1)}`),
      ": ",
    ),
  "files typed in Cyrillic": (n) =>
    n.join(" ").replace(/[ace]/g, (file) => ({ a: "\u0430", c: "\u0441", e: "\u0435" })[file]),
  "bands with titles": (_, __, g) => ["board =", "", ...bands(g, 2 + (g[0].length % 2), octave)],
  "bands with no titles": (_, __, g) => bands(g, g[0].length - 2, (band) => [...plain(band), ""]),
  "a vector in R": (_, __, g) =>
    wrap(g.flat(), 13, " ").map((line, i) => `[${13 * i + 1}] ${line}`),
  "a solver's facts, sorted as text": (_, p) =>
    p.map((pair, i) => `visit(${i + 1},${pair})`).sort(),
  "a dictionary sorted by name": (n) =>
    `{${n
      .map((name, i) => `'${name}': ${i + 1}`)
      .sort()
      .join(", ")}}`,
  "a prompt with examples": (n) => [
    `Enter start (e.g. a1, b2, c3): ${n[0]}`,
    "",
    ...wrap(n, 8, " "),
  ],
  "a board of degrees last": (_, __, g) => [
    "Tour",
    ...plain(g),
    "Accessibility",
    ...plain(degrees(g)),
  ],
  "Hindi moves": (_, p) => p.map((pair, i) => `चाल ${i + 1} - [${pair}]`),
  "bands of 4 columns": (_, __, g) => ["board =", "", ...bands(g, 4, octave)],
  "bands in R": (_, __, g) => bands(g, g[0].length % 3 ? g[0].length : 3, inR),
  "a trace of the search first": (_, p, g) => [
    ...[...p.slice(0, 12), ...p.slice(9, 15)].map((pair) => `Trying (${pair})`),
    ...plain(g),
  ],
  "the board after every move": (n, __, g) =>
    n.flatMap((_, i) => [
      ...plain(g.map((row) => row.map((step) => (step > i + 1 ? 0 : step)))),
      "",
    ]),
  "source code first": (_, __, g) => [
    "int dx[] = {2, 1, -1, -2, -2, -1, 1, 2};",
    "for (i = 0; i < 8; i++) if (free(x + dx[i], y + 2)) go(1, 2, 3);",
    ...plain(g),
  ],
  "input as wide as the grid": (_, __, g) => [
    g[0].map((_, i) => 3 - (i % 2)).join(" "),
    ...plain(g),
  ],
  "input, then a wrapped run": (_, __, g) => ["3 2", "", ...wrap(g.flat(), 13, " ")],
};

const withMark = (g, step, mark) => plain(g.map((row) => row.map((n) => (n === step ? mark : n))));
const renumbered = (print) => (_, __, g) => table(g, (n) => pad(5)(print(n)), "");

/** Right tours that get no verdict, each with what its refusal says. They are printed on 8×8. */
export const REFUSED = {
  "the knight on its start": [(_, __, g) => withMark(g, 1, "♞"), /"♞" may stand for a step/],
  "the knight on its end": [(_, __, g) => withMark(g, 64, "N"), /"N" may stand for a step/],
  "a star for step 0": [renumbered((n) => n - 1 || "*"), /"\*" may stand for a step/],
  "a word for a step": [renumbered((n) => (n === 64 ? "END" : n)), /"END" is among/],
  "a failed formula": [renumbered((n) => (n === 9 ? " #DIV/0!" : n)), /"#DIV\/0!" is among/],
  "hexadecimal steps": [renumbered((n) => n.toString(16)), /"\w+" (may stand|is among)/],
  "octal steps": [renumbered((n) => n.toString(8)), /from 1 to 100, with 8 gaps/],
  "steps from 2": [renumbered((n) => n + 1), /run from 2 to 65/],
  "steps from 10": [renumbered((n) => n + 9), /run from 10 to 73/],
  "steps from 1000": [renumbered((n) => n + 999), /run from 1000 to 1063/],
  "steps padded with dots": [
    (_, __, g) => table(g, (n) => `${n}`.padStart(3, "."), ""),
    /no tour|is among/,
  ],
  "pairs from 2": [(_, p) => p.map(([r, c]) => `(${r + 2},${c + 2})`), /not from its corner/],
  "ranks from 0": [(n) => n.map((name) => name[0] + (name[1] - 1)), /not from its corner/],
  "moves sorted by square": [
    (n) =>
      moves(n)
        .map(([a, b]) => `${a} -> ${b}`)
        .sort(),
    /as to "moves"/,
  ],
  "unnumbered names in columns": [(n) => inColumns(n, 2), /part of a tour/],
  "unnumbered pairs in columns": [
    (_, p) =>
      inColumns(
        p.map((pair) => `(${pair})`),
        3,
      ),
    /part of a tour/,
  ],
  "assignments, a row a line": [
    (_, __, g) =>
      wrap(
        bySquare(g, (y, x, n) => `b[${y}][${x}]=${n}`),
        8,
        "; ",
      ),
    /would be legal|no tour|is among/,
  ],
  "file and rank apart": [(n) => n.map((name) => `${name[0]} ${name[1]}`), /no tour/],
  "file and rank apart, numbered": [
    (n) =>
      numbered(
        n.map((name) => `${name[0]} ${name[1]}`),
        ": ",
      ),
    /would be legal|no tour/,
  ],
  "rows, then columns": [
    (_, p) => [`x: ${p.map(([r]) => r).join(" ")}`, `y: ${p.map(([, c]) => c).join(" ")}`],
    /no tour/,
  ],
  "a small counter under cells": [(_, p) => [...cellsOf(p, 8), 3], /one number too many/],
  "leaps in place of squares": [
    (_, p) => moves(p).map(([a, b]) => `(${b[0] - a[0]}, ${b[1] - a[1]})`),
    /no tour/,
  ],
  "the next cell of each cell": [
    (_, p, g) => `next = [${g.flatMap((row) => row.map((n) => cellsOf(p, 8, 1)[n % 64]))}]`,
    /as to "successors"/,
  ],
};

/** What programs print beside a tour. Each takes the grid. */
export const DECORATIONS = {
  date: () => "03-11-2019",
  "spaced date": () => "3 11 2019",
  counter: () => "118,402,733",
  count: (g) => `${g.flat().length + 1}`,
  heading: (g) => `*** ${g.flat().length + 1} ***`,
  "short heading": () => "-- 7 --",
  "echoed input": (g) => `Input\n${g.length} ${g[0].length}\n0 2 1\nOutput`,
  title: (g) => `Tour 3 of the ${g.length} by ${g[0].length} board, found in 12 ms`,
  "foreign title": () => "\ufffdi\ufffdC\ufffdg\ufffdE\ufffdc\ufffdA\ufffd[ 26",
  squares: () => "From b2 (1, 1), looking for c3",
  rule: () => "=".repeat(30),
  timings: () => "size\tms\n5\t120\n6\t3400\n7\t81000\n",
  "empty board": (g) => `${textOf(table(g, () => " 0", " "))}\n`,
  "dotted board": (g) =>
    `${textOf(table(g, () => ".", " ").map((line, i) => `${g.length - i} ${line}`))}\n`,
  "board of marks": (g) => `${textOf(table(g, (n) => (n === 1 ? "K" : "-"), " "))}\n`,
};

/** Each takes a grid with 0 for a hole. */
export const HOLED_GRIDS = {
  ...Object.fromEntries(
    [".", "#", "X", "--", "*", "-1", "0", "·", "■", "__", ""].map((mark) => [
      `marked "${mark}"`,
      (g) => table(g, (n) => pad(3)(n || mark), "").map((line) => line.trimEnd()),
    ]),
  ),
  "from 0, marked -1": (g) => nested(g, (n) => n - 1, ", ", ",\n"),
  None: (g) => nested(g, (n) => n || "None", ", ", ", "),
  nan: (g) => nested(g, (n) => (n ? `${n}.` : "nan"), " ", "\n"),
  "empty fields": (g) => table(g, (n) => n || "", ","),
  "empty tabs": (g) => table(g, (n) => n || "", "\t").map((line) => line.trimEnd()),
  "empty boxes": (g) =>
    boxed(
      table(g, (n) => pad(2)(n || ""), "|", "|", "|"),
      "+--+--+",
    ),
  "blank, with ranks": (g) =>
    table(g, (n) => pad(3)(n || ""), "").map((line, i) => `${g.length - i} ${line}`),
};

export const textOf = (printed) => [printed].flat().join("\n");

export function gridOf({ rows, cols, path }) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
  for (const [i, [row, col]] of path.entries()) grid[row][col] = i + 1;
  return grid;
}
