/** The outline of each icon, in a square of side 24. */
export const ICONS = {
  play: "M7 4v16l13-8z",
  pause: "M6 4h4v16H6zm8 0h4v16h-4z",
  back: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  forward: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  download: "M11 3h2v9l3-3 1.5 1.5L12 16l-5.5-5.5L8 9l3 3zM4 19h16v2H4z",
  search:
    "M10 2a8 8 0 1 0 4.9 14.3l5.7 5.7 1.4-1.4-5.7-5.7A8 8 0 0 0 10 2zm0 2a6 6 0 1 1 0 12 6 6 0 0 1 0-12z",
  theme: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 2a8 8 0 0 1 0 16z",
  knight:
    "M6.5 22h13v-2.2h-1.2c.9-6 .4-13-7-15.3L9.8 2 8.7 4.8 7 6.2l-3.7 6.1.5 1.5 2 .9 1.7-1.8 2-.2 2-1.4c.2 3.2-3.7 4.4-3.8 8.5H6.5z",
};
