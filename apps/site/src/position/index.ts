export { drawMarks, drawPosition, type Mark, type Position } from "./draw";
