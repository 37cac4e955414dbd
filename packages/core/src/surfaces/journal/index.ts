export { readJournal } from "./journal-file.js";
export { type CountRequest, countRecord, countWhole } from "./journaled.js";
export { type Merged, mergeRecords } from "./merge.js";
export { parseRecords, type ShardRecord } from "./record.js";
