export { IS_HELPER } from "./helper-thread.js";
export { machineBytes, THREAD_OPTIONS } from "./machine.js";
export { openThreads } from "./open.js";
