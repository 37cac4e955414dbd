/** The piece, as an SVG path in a box 24 units each way. */
export const KNIGHT =
  "M6.5 22h13v-2.2h-1.2c.9-6 .4-13-7-15.3L9.8 2 8.7 4.8 7 6.2l-3.7 6.1.5 1.5 2 .9 1.7-1.8 2-.2 2-1.4c.2 3.2-3.7 4.4-3.8 8.5H6.5z";
