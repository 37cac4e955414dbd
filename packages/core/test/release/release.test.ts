// What a release offered and wrote. The file beside this one came from that release: never edit it.
import { describe, expect, test } from "vitest";
import { checkTour, formatTour, LIMITS, parseTours, renderSvg, tourAt } from "../../src/index.js";
import { PUBLIC_NAMES } from "../manual/public-names.js";
import { run } from "../run.js";
import release from "./0.1.0.json" with { type: "json" };

const including = (words) => expect.arrayContaining(words.split(" "));

test.each(Object.entries(release.exports))("%s exports all that it did", (entry, names) => {
  const exported = PUBLIC_NAMES.filter(({ from }) => from === entry).map(({ name }) => name);
  expect(exported).toEqual(including(names));
});

test("LIMITS has every limit that it had", () => {
  expect(Object.keys(LIMITS)).toEqual(including(release.limits));
});

test.each(Object.entries(release.flags))(
  "%s has every flag that it had",
  async (command, flags) => {
    expect((await run([command, "--help"])).stdout.match(/--[a-z-]+/g)).toEqual(including(flags));
  },
);

describe.each(release.tours)("tour $number of $puzzle", ({ puzzle, number, texts, svg }) => {
  const tour = tourAt(puzzle, number);

  test.each(Object.entries(texts))("is written and read as %s", (format, text) => {
    expect(formatTour(tour, format, { number })).toBe(text);
    expect(parseTours(text, { puzzle })).toMatchObject([{ path: tour.path }]);
    expect(checkTour(text, { puzzle })).toMatchObject({ valid: true, number: BigInt(number) });
  });

  test("is drawn as it was", () => {
    expect(renderSvg(tour, { numbers: svg.includes('class="steps"') })).toBe(svg);
  });
});
