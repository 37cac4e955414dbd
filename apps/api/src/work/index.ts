export { type CursorFields, formatCells } from "./cursor-fields.js";
export type { GraphOrBox } from "./graph.js";
export type { ListedTour, PageInput } from "./page.js";
export { Pool } from "./pool.js";
export { type Question, RequestBudget } from "./request-budget.js";
