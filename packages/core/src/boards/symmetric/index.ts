export { actionsOf, impliedPins, obstacleTo, withImpliedPins } from "./actions.js";
export { Drawing } from "./drawing.js";
export { lacksSymmetry, type Orbits, orbitsOf } from "./orbits.js";
