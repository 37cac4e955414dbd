export { ArenaFull, Lease } from "./arena.js";
export { type Cut, type Division, divide, narrow } from "./cut.js";
export { type Executor, THIS_THREAD } from "./executor.js";
export { forecast, type LayerForecast } from "./forecast.js";
export { Kernel } from "./kernel.js";
export { ENTRY, type Layer } from "./layer.js";
export { pairingsOf } from "./pairing.js";
export {
  type Automorphism,
  type Half,
  isJoined,
  type Partition,
  sharedVertices,
  verticesOf,
} from "./partition.js";
export { MAX_FRONTIER } from "./pattern.js";
export { type HalfPlan, makePlan, type Plan } from "./plan.js";
export { ProgressSpan } from "./progress-span.js";
export { batchWriter, type Round } from "./round.js";
export { type Checkpoint, sweep } from "./sweep.js";
