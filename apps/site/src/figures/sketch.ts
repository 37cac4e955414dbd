import type { Square, Tour } from "@knights-tour/core";

/** As many colours as `.sketch` has in figure.css. */
const BANDS = 6;

/**
 * A tour's bare line, from a dot to a ring. It is a fraction of `renderSvg`'s elements and bytes,
 * so that one page can hold all 1,728. It has no text: name it from outside.
 */
export function sketch({ rows, cols, path, closed }: Tour): string {
  const stops = closed ? [...path, path[0]] : path;
  const moves = path.slice(0, stops.length - 1).map(([row, col], i) => {
    const [toRow, toCol] = stops[i + 1];
    return `${toCol - col} ${toRow - row}`;
  });
  let bands = "";
  for (let band = 0; band < BANDS; band++) {
    const [from, to] = [band, band + 1].map((edge) => Math.round((edge * moves.length) / BANDS));
    const [row, col] = stops[from];
    const line = moves.slice(from, to).join(" ").replaceAll(" -", "-");
    bands += `<path d="M${col} ${row}l${line}"/>`;
  }
  const circle = ([row, col]: Square): string => `<circle cx="${col}" cy="${row}" r=".18"/>`;
  const ends = closed ? "" : circle(path[0]) + circle(path[path.length - 1]);
  return `<svg class="sketch" viewBox="-.5 -.5 ${cols} ${rows}" aria-hidden="true">${bands}${ends}</svg>`;
}
