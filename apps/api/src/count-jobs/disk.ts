import { mkdir, open, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** A new name in a folder outlasts a power cut only once that is synced. Windows cannot do it. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r").catch(() => {});
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** Makes the folders on the way to a file, whose path is absolute. */
export async function makeFolderOf(path: string): Promise<void> {
  const top = await mkdir(dirname(path), { recursive: true });
  for (let made = dirname(path); top && made.length >= top.length; made = dirname(made)) {
    await syncFolder(dirname(made));
  }
}

/** After a crash, the file has all of its old text or all of the new. */
export async function replaceFile(path: string, text: string): Promise<void> {
  await makeFolderOf(path);
  await writeFile(`${path}.new`, text, { flush: true });
  await rename(`${path}.new`, path);
  await syncFolder(dirname(path));
}
