import { closeSync, fsyncSync, openSync } from "node:fs";
import { dirname } from "node:path";

export function withFile<T>(path: string, flags: string, use: (file: number) => T): T {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** The name of a new or renamed file outlasts a power cut only once its folder is synced. */
export function syncFolderOf(path: string): void {
  try {
    withFile(dirname(path), "r", fsyncSync);
  } catch {
    // Windows and some network file systems cannot sync a folder.
  }
}
