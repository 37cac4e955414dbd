/** The colours of a picture. `black` uses nothing but black and white, for print. */
export type Ink = "colour" | "black";

export const INKS: readonly Ink[] = ["colour", "black"];

/** The path's first, middle and last colour. White text can be read on every blend of them. */
const PATH_COLOURS = [
  [42, 69, 196],
  [171, 42, 143],
  [200, 67, 10],
];

/** The attributes that colour a part of the path, from 0 at the first step to 1 at the last. */
export function paint(attribute: "fill" | "stroke", at: number, ink: Ink): string {
  const colour = ink === "black" ? "#000" : pathColour(at);
  return `${attribute}="${colour}" style="--at:${Number(at.toFixed(2))}"`;
}

function pathColour(at: number): string {
  const half = at < 0.5 ? 0 : 1;
  const channels = PATH_COLOURS[half].map((from, i) =>
    Math.round(from + (PATH_COLOURS[half + 1][i] - from) * (at * 2 - half)),
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
