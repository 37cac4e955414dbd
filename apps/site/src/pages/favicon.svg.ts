import { EMBLEM } from "../figures/emblem";

export function GET(): Response {
  const points = EMBLEM.path.map(([row, col]) => `${col},${row}`).join(" ");
  return new Response(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.4 -.4 2.8 2.8">` +
      `<rect x="-.4" y="-.4" width="2.8" height="2.8" rx=".6" fill="#191b33"/>` +
      `<polygon points="${points}" fill="none" stroke="#ffb454" stroke-width=".16" stroke-linejoin="round"/></svg>`,
    { headers: { "Content-Type": "image/svg+xml" } },
  );
}
