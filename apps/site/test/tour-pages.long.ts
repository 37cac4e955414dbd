import { readFileSync } from "node:fs";
import { formatSquare, formatTour, type Square, tours } from "@knights-tour/core";
import { buildSchema, parse, validate } from "graphql";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { parseAddress } from "../src/address";
import { Build } from "./built";

const build = new Build();
const all = [...tours({ rows: 5 })];
const open = (path: string) => parseHTML(`${build.read(path)}`).document;
const numberIn = (link: Element | null) =>
  link ? Number(link.getAttribute("href")?.match(/\/tours\/(\d+)\/$/)?.[1]) : undefined;

/** The squares that a picture's lines pass through. `offset` is where a square's centre lies. */
function drawn(picture: string, offset: number) {
  const squares: Square[] = [];
  for (const [, line] of picture.matchAll(/ d="(M[\d. ]+l[\d -]+)"/g)) {
    const [x, y, ...moves] = Array.from(line.matchAll(/-?[\d.]+/g), Number);
    let at: Square = [y - offset, x - offset];
    if (`${at}` !== `${squares.at(-1)}`) squares.push(at);
    for (let i = 0; i < moves.length; i += 2) {
      at = [at[0] + moves[i + 1], at[1] + moves[i]];
      squares.push(at);
    }
  }
  return squares.join(" ");
}

const IMAGES: Record<string, (square: Square) => Square> = {
  "As it is": ([row, col]) => [row, col],
  "Turned right": ([row, col]) => [col, 4 - row],
  "Turned half way": ([row, col]) => [4 - row, 4 - col],
  "Turned left": ([row, col]) => [4 - col, row],
  "Mirrored left to right": ([row, col]) => [row, 4 - col],
  "Mirrored top to bottom": ([row, col]) => [4 - row, col],
  "Mirrored in a5–e1": ([row, col]) => [col, row],
  "Mirrored in a1–e5": ([row, col]) => [4 - col, 4 - row],
};

test("there are 1,728 tours, and no page before or after them", () => {
  expect(all).toHaveLength(1728);
  expect(build.has("tours/0/") || build.has("tours/1729/")).toBe(false);
});

// A batch is far within the time that one test may take, on a slow and busy machine too.
const BATCH = 144;
const firsts = Array.from({ length: 1728 / BATCH }, (_, batch) => batch * BATCH + 1);

test.each(firsts)(`each of ${BATCH} pages from number %i shows its own tour`, (first) => {
  for (let number = first; number < first + BATCH; number++) {
    const tour = all[number - 1];
    const page = open(`tours/${number}/`);
    const main = page.querySelector("main") as Element;
    const one = (selector: string) => main.querySelector(selector) as HTMLElement;
    const texts = (selector: string) =>
      Array.from(main.querySelectorAll(selector), (it) => it.textContent?.trim()).join(" ");
    const names = tour.path.map((square) => formatSquare(square, 5)).join(" ");
    const href = (selector: string) => one(selector).getAttribute("href") as string;

    expect({
      heading: texts("h1"),
      line: drawn(one(".figure .path").outerHTML, 0.5),
      steps: texts(".figure .steps text"),
      grid: one("#grid").textContent,
      names: texts("#squares li"),
      neighbours: [numberIn(one("[rel=prev]")), numberIn(one("[rel=next]"))],
      download: drawn(`${build.read(href("[download]"))}`, 0.5),
      playground: parseAddress(href("[href*='#v=']").split("#")[1]).puzzle.prefix?.join(" "),
      recipes: texts("#command-line, #library, #graphql").match(/(?<=5x5 |}, |number: )\d+/g),
    }).toEqual({
      heading: `Tour ${number} of 1,728`,
      line: tour.path.join(" "),
      steps: tour.path.map((_, step) => step + 1).join(" "),
      grid: formatTour(tour),
      names,
      neighbours: [number > 1 ? number - 1 : undefined, number < 1728 ? number + 1 : undefined],
      download: tour.path.join(" "),
      playground: names,
      recipes: [`${number}`, `${number}`, `${number}`],
    });

    const relatives = Array.from(main.querySelectorAll("#relatives a"), (link) => [
      link.textContent?.replace(/^\s*\d+/, "").trim(),
      all[(numberIn(link) as number) - 1].path.join(" "),
    ]);
    expect(relatives).toEqual(
      [tour.path, tour.path.toReversed()].flatMap((path, reversed) =>
        Object.entries(IMAGES).map(([words, image]) => [
          reversed ? words.replace("As it is", "Walked backwards") : words,
          path.map(image).join(" "),
        ]),
      ),
    );
  }
});

test("tour 1 is the classic printout's first", () => {
  expect(open("tours/1/").querySelector("#grid")?.textContent).toBe(
    " 1  6 15 10 21\n14  9 20  5 16\n19  2  7 22 11\n 8 13 24 17  4\n25 18  3 12 23",
  );
});

test("the gallery draws every tour in order, and links to its page", () => {
  const tiles = open("gallery/").querySelectorAll(".tiles a");
  expect(Array.from(tiles, (tile) => [numberIn(tile), drawn(tile.innerHTML, 0)])).toEqual(
    all.map((tour, i) => [i + 1, tour.path.join(" ")]),
  );
});

test.each(["", "tours/304/"])("the query on /%s is valid for the API", (path) => {
  const sdl = readFileSync(new URL("../../api/schema.graphql", import.meta.url), "utf8");
  const query = open(path).querySelector("#graphql")?.textContent as string;
  expect(validate(buildSchema(sdl), parse(query))).toEqual([]);
});
