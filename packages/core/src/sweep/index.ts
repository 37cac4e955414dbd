export type { Crew } from "./crew.js";
export type { Order } from "./estimate.js";
export { Gatherer, type GatherJob } from "./gather.js";
export { APEX, type Edge, type Network } from "./network.js";
export { chooseOrder } from "./order.js";
export { sweep } from "./sweep.js";
export { Workshop } from "./workshop.js";
