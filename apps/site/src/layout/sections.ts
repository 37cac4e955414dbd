/** The site's sections, in the order of its menu. */
export const SECTIONS = [
  { path: "/gallery/", name: "Gallery" },
  { path: "/backtracking/", name: "Backtracking" },
  { path: "/playground/", name: "Playground" },
  { path: "/counts/", name: "Counts" },
  { path: "/history/", name: "History" },
  { path: "/docs/", name: "Manual" },
] as const;
