export { countsByStart, countTours, type ThreadOptions } from "./node/counts.js";
