export { CountJobs, noSuchJob } from "./count-jobs.js";
export type { CountName } from "./job.js";
export { hasToken, requirePermission, takesJobs } from "./permission.js";
export type { JobView } from "./progress.js";
