import { renderSvg } from "@knights-tour/core";
import type { APIContext } from "astro";
import { type Entry, tourRoutes } from "../../../tours/catalogue";

export const getStaticPaths = tourRoutes;

export function GET({ props: { tour, number } }: APIContext<Entry>): Response {
  const svg = renderSvg(tour, { title: `Knight’s tour ${number} of the 5×5 board` });
  return new Response(svg, { headers: { "Content-Type": "image/svg+xml" } });
}
