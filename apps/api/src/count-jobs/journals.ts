// The folders under DATA_DIR/journals. Each holds a journal, and beside it whatever the core saves
// of a shard that is not finished. `ID` has the records of a job of this server. `ID-SHARD` has a
// worker's shard until Redis has its record.
import { readdir, rm, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Settings } from "../settings.js";
import { isId, isUnfinished } from "./job.js";
import type { StepContext } from "./step.js";

const JOURNAL = "journal.jsonl";
const HOUR_MS = 3_600_000;
/** How long the saved work of a cancelled or failed job waits for another start. */
const KEEP_MS = 7 * 24 * HOUR_MS;

export function journalPath(dataDir: string, id: string, shard?: number): string {
  return resolve(dataDir, "journals", shard ? `${id}-${shard}` : id, JOURNAL);
}

/** Anybody may read why a job failed, so that must not show where the server keeps its files. */
export function withoutDataDir(message: string, { DATA_DIR }: Settings): string {
  return message.replaceAll(resolve(DATA_DIR), "DATA_DIR");
}

/** Removes saved work that is of no more use, now and every hour. A layer can take gigabytes. */
export function keepJournalsTidy(context: StepContext): void {
  if (context.stopping.aborted) return;
  const root = resolve(context.settings.DATA_DIR, "journals");
  const warn = ({ code, message }: NodeJS.ErrnoException): void => {
    if (code !== "ENOENT") context.log.warn({ cause: message }, "cannot remove old saved work");
  };
  readdir(root).then(async (names) => {
    for (const name of names) await tidy(root, name, context).catch(warn);
  }, warn);
  setTimeout(keepJournalsTidy, HOUR_MS, context).unref();
}

async function tidy(root: string, name: string, { store }: StepContext): Promise<void> {
  const [id, shard] = name.split("-");
  if (!isId(id)) return;
  const [folder, job] = [join(root, name), await store.read(id)];
  if (job && shard in job.finished) return rm(folder, { recursive: true });
  if (job && isUnfinished(job)) return;
  for (const file of await readdir(folder)) {
    const path = join(folder, file);
    if (file !== JOURNAL && Date.now() - (await stat(path)).mtimeMs > KEEP_MS) await rm(path);
  }
}
