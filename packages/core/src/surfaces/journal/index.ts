export { readJournal } from "./journal-file.js";
export { type CountRequest, countRecords, countWhole, type Shards } from "./journaled.js";
export { type Merged, mergeRecords } from "./merge.js";
export { parseRecords, type ShardRecord } from "./record.js";
