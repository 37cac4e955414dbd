export type { Finding } from "./check";
export { type Hint, hints } from "./hints";
export { type Listeners, Runner } from "./runner";
export type { Input, JobName, Result } from "./worker";
