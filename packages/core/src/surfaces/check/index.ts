export { type CheckReport, checkTour, checkTours, parseTours } from "./check.js";
export { Checker, type Judged } from "./checker.js";
export { type ParseOptions, TEXT_FORMS, type TextForm } from "./context.js";
export type { Fault, FaultCode } from "./fault.js";
export { formatVerdict } from "./format.js";
export type { CheckOptions, Missing } from "./optional-answers.js";
export { pathFault, withoutReturn } from "./path-fault.js";
export type { ParsedTour } from "./reading.js";
export type { Verdict } from "./verdict.js";
