/** The script of a Web Worker. */
import { type Port, serve } from "../ask/index.js";

serve(globalThis as unknown as Port);
