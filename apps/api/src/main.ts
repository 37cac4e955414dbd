import { serve } from "./http/index.js";
import { createLog } from "./log.js";
import { readSettings, StartError } from "./settings.js";

try {
  const settings = readSettings(process.env);
  const log = createLog(settings);
  const server = await serve(settings, log);

  // A terminal and a package manager may both pass on one Ctrl-C, so a second signal is ignored.
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      if (stopping) return;
      log.info({ signal }, "stopping");
      stopping = server.stop().then(() => log.info("stopped"));
    });
  }
  log.info({ url: server.url }, "listening");
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(`knights-tour API: ${error.message}`);
  process.exitCode = 1;
}
