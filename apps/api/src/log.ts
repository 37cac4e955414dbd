import { type Logger, pino } from "pino";
import { MB } from "./limits.js";
import type { Settings } from "./settings.js";

/**
 * Lines of JSON on standard output, written in batches and in the background so that the log never
 * holds up a reply. If nobody reads them, they are dropped rather than hoarded.
 */
export function createLog({ LOG_LEVEL }: Settings): Logger {
  const options = { sync: false, minLength: 8192, maxLength: 16 * MB, periodicFlush: 100 };
  const output = pino.destination(options);
  const log = pino({ level: LOG_LEVEL }, output);
  // Unhandled, a full disk would end the server, and pino's last flush would then retry for ever.
  output.on("error", ({ message }: Error) => {
    if (log.level === "silent") return;
    log.level = "silent";
    output.destroy();
    console.error(`knights-tour API: logging has stopped (${message})`);
  });
  return log;
}
