import { type Tour, tourAt } from "@knights-tour/core";

/** The site's emblem: the knight's way round a 3×3 board with no centre is an eight-pointed star. */
export const EMBLEM = tourAt({ rows: 3, holes: ["b2"] }, 1) as Tour;
