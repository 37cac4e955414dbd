import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { publishedAnswer, startsOn } from "../src/counts/answers";
import { isCounted, keyOf, TABLE_QUERIES } from "../src/counts/queries";
import { TABLES } from "../src/counts/tables";
import { figure } from "../src/wording";
import { Build } from "./built";

const { document } = parseHTML(`${new Build().read("counts/")}`);
const figureIn = (td: Element) => td.firstChild?.textContent?.trim();

function rowOf(kind: string, board: string) {
  const heading = [...document.querySelectorAll(`#counts-${kind} tbody th`)].find(
    (th) => th.textContent?.trim() === board,
  );
  return [...heading.parentElement.querySelectorAll("td")];
}

/** Each cell of a table that shows a count as it is, in the order of `TABLE_QUERIES`. */
const shown = TABLE_QUERIES.map(({ puzzle: { rows, cols, kind }, upTo }) => {
  const { columns } = TABLES.find((table) => table.kind === kind);
  return rowOf(kind, `${rows}×${cols}`)[columns.findIndex((it) => it.upTo === upTo && !it.of)];
});

// From OEIS A165134 and A001230, and the published shapes.
test("6×6 has every convention, for all its tours and for the closed ones", () => {
  expect(rowOf("any", "6×6").map(figureIn)).toEqual(["6,637,920", "3,318,960", "414,870"]);
  expect(rowOf("closed", "6×6").map(figureIn)).toEqual(["19,724", "9,862", "1,245", "710,064"]);
});

test("every count in the table agrees with its published value, where there is one", () => {
  const compared = TABLE_QUERIES.filter((query, i) => {
    const published = publishedAnswer(query);
    if (published) expect(figureIn(shown[i]), keyOf(query)).toBe(figure(published.count));
    return published && isCounted(query);
  });
  expect(compared.length).toBeGreaterThan(80);
});

test("a count that we did not compute is marked, with its source", () => {
  for (const [i, query] of TABLE_QUERIES.entries()) {
    const note = shown[i].querySelector("a")?.getAttribute("href");
    const source = note ? document.querySelector(note)?.textContent?.trim() : undefined;
    expect(source, keyOf(query)).toBe(
      isCounted(query) ? undefined : publishedAnswer(query)?.source,
    );
  }
});

// KeyTo9_Fans, 2015.
test("the journal of closed 9×10 adds up to the reported figure", () => {
  expect(document.querySelector("#count-9x10").textContent).toBe("19,381,952,998,732,022,416,892");
});

// OEIS A165134.
test.each([
  [5, 1728n],
  [6, 6637920n],
  [7, 165575218320n],
  [8, 19591828170979904n],
])("the heat map of side %i adds up to the published total", (side, total) => {
  expect(startsOn(side)).toHaveLength(side * side);
  expect(startsOn(side).reduce((sum, count) => sum + count)).toBe(total);
});
