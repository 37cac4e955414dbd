export { type Merged, mergeRecords, readJournal, type ShardRecord } from "../journal/index.js";
export { machineBytes } from "../threads/index.js";
export {
  countSeries,
  countShard,
  countsByStart,
  countTours,
  estimateCount,
  type JournalOptions,
  type ShardOptions,
  type ThreadOptions,
} from "./counts.js";
