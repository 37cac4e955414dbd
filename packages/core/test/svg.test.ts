import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS, renderSvg, tours } from "../src/index.js";
import { smallBoards } from "./puzzles.js";

function parse(svg) {
  const onError = (_level, message) =>
    /replacement character/.test(message) || onWarningStopParsing();
  const document = new DOMParser({ onError }).parseFromString(svg, "image/svg+xml");
  const all = (tag, within = document) => [...within.getElementsByTagName(tag)];
  return { all, part: (name) => document.getElementsByClassName(name)[0] };
}

/** The squares that a path of the form `M x y l dx dy dx dy …` passes through. */
function squaresOf(path) {
  const [x, y, ...moves] = path
    .getAttribute("d")
    .match(/-?[\d.]+/g)
    .map(Number);
  const squares = [[y - 0.5, x - 0.5]];
  for (let i = 0; i < moves.length; i += 2) {
    squares.push([squares.at(-1)[0] + moves[i + 1], squares.at(-1)[1] + moves[i]]);
  }
  return squares;
}

function drawnPath({ all, part }) {
  const bands = all("path", part("path")).filter((band) => band !== part("closing"));
  return bands.flatMap((band, i) => squaresOf(band).slice(i === 0 ? 0 : 1));
}

/** A wazir's tour, to and fro along the rows. */
function snake(rows, cols) {
  const path = Array.from({ length: rows * cols }, (_, i) => {
    const row = Math.floor(i / cols);
    return [row, row % 2 === 0 ? i % cols : cols - 1 - (i % cols)];
  });
  return { rows, cols, leaper: "wazir", path };
}

test("the picture holds the tour's path, steps, holes and closing move", () => {
  const seen = { holes: 0, closed: 0 };
  fc.assert(
    fc.property(smallBoards, (puzzle) => {
      const [tour] = tours(puzzle);
      fc.pre(tour?.path.length > 1);
      const picture = parse(renderSvg(tour));
      const { all, part } = picture;
      expect(drawnPath(picture)).toEqual(tour.path);
      expect(
        all("g", part("steps")).map((step) => [step.textContent, step.getAttribute("transform")]),
      ).toEqual(
        tour.path.map(([row, col], i) => [
          `${i + 1}`,
          expect.stringContaining(`translate(${col + 0.5} ${row + 0.5})`),
        ]),
      );
      const holes = [...(part("holes")?.getAttribute("d") ?? "").matchAll(/M(\d+) (\d+)/g)];
      expect(holes.map(([, col, row]) => [Number(row), Number(col)])).toEqual(tour.holes);
      expect(part("closing") && squaresOf(part("closing"))).toEqual(
        tour.closed ? [tour.path.at(-1), tour.path[0]] : undefined,
      );
      seen.holes += holes.length;
      seen.closed += Number(tour.closed);
    }),
  );
  expect(Math.min(seen.holes, seen.closed)).toBeGreaterThan(0);
});

test.each([
  [4, 3],
  [5, 4],
])("%ix%i is chequered, with a1 dark", (rows, cols) => {
  const tour = snake(rows, cols);
  const dark = parse(renderSvg(tour)).part("dark");
  const stripes = dark.getAttribute("d").match(/M[^M]+/g);
  const covers = (row, col) =>
    stripes.filter((stripe) =>
      [`M0 ${row}h${cols}v1H0z`, `M${col} 0v${rows}h1V0z`].includes(stripe),
    );
  expect(dark.getAttribute("fill-rule")).toBe("evenodd");
  for (const [row, col] of tour.path) {
    expect(covers(row, col).length % 2).toBe((rows - row + col) % 2);
  }
});

test.each([true, false])("1x1 is drawn, with numbers %s", (numbers) => {
  const svg = renderSvg(snake(1, 1), { numbers });
  expect(svg).not.toMatch(/NaN|undefined/);
  expect(parse(svg).all("circle").length).toBeGreaterThan(0);
});

test("a title stays text, and never spoils the XML", () => {
  const titleOf = (title) => parse(renderSvg(snake(1, 2), { title })).all("title")[0].textContent;
  const markup = `</title><script>alert("♞ 🐴")</script> &amp; ]]>`;
  expect(titleOf(markup)).toBe(markup);
  expect(titleOf("a\0b\x1bc\ud800d\uffff")).toBe("a\ufffdb\ufffdc\ufffdd\ufffd");
});

test("without numbers, the two ends are marked", () => {
  const { part } = parse(renderSvg(snake(3, 4), { numbers: false }));
  const centre = (name) => ["cx", "cy"].map((axis) => Number(part(name).getAttribute(axis)));
  expect([part("steps"), centre("first"), centre("last")]).toEqual([
    undefined,
    [0.5, 0.5],
    [3.5, 2.5],
  ]);
});

test("a large board takes few elements and a few bytes a square, and is still exact", () => {
  const tour = snake(200, 200);
  const svg = renderSvg(tour);
  const picture = parse(svg);
  expect(picture.all("*").length).toBeLessThan(150);
  expect(svg.length).toBeLessThan(6 * 200 * 200);
  expect(drawnPath(picture).join(" ")).toBe(tour.path.join(" "));
});

test("the numbers of a long strip are large enough to read", () => {
  const [svg] = parse(renderSvg(snake(3, 300))).all("svg");
  expect(svg.getAttribute("height") / 3).toBeGreaterThanOrEqual(40);
});

test("numbers on too large a board are refused", () => {
  expect(() => renderSvg(snake(1, LIMITS.numberedSvgSquares + 1), { numbers: true })).toThrow(
    expect.objectContaining({ code: "PAST_LIMIT", message: expect.stringContaining("numbers") }),
  );
});
