export type { GraphOrBox } from "./graph.js";
export type { ListedTour, PageInput } from "./page.js";
export { Pool } from "./pool.js";
export { formatCells, type Position } from "./position.js";
export { type Question, RequestBudget } from "./request-budget.js";
