export type { Crew } from "./crew.js";
export { Gatherer, type GatherJob } from "./gather.js";
export { APEX, type Edge, type Network } from "./network.js";
export { chooseOrder, type Order } from "./order.js";
export { sweep } from "./sweep.js";
export { Workshop } from "./workshop.js";
