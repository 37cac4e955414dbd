export { actionsOf, impliedPins, obstacleTo, possibleActions, withImpliedPins } from "./actions.js";
export { Drawing } from "./drawing.js";
export { lacksSymmetry, type Orbits, orbitsOf } from "./orbits.js";
export { SymmetryRule } from "./rule.js";
