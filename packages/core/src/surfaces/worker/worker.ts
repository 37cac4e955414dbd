/** The script of a Web Worker. */
import { FUNCTIONS, type Port, serveOn } from "../ask/index.js";

serveOn(globalThis as unknown as Port, FUNCTIONS);
