export {
  type Merged,
  mergeRecords,
  readJournal,
  type ShardRecord,
  type Shards,
} from "../journal/index.js";
export { machineBytes } from "../threads/index.js";
export {
  countSeries,
  countShard,
  countShards,
  countsByStart,
  countTours,
  estimateCount,
  type JournalOptions,
  type ShardOptions,
  type ThreadOptions,
} from "./counts.js";
