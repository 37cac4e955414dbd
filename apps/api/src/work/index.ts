export { Budget, type Question } from "./budget.js";
export type { Finding, JobInput, JobResult } from "./jobs.js";
export { cellsOf, type PackedTour } from "./packed-tour.js";
export { Pool } from "./pool.js";
