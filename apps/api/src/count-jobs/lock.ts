// Node has no file locks, but a listening socket serves as one: the operating system closes it when
// its process ends, however that ends, and keeps it while the process is busy or suspended.
//
// Each server listens on a socket of its own in DATA_DIR/locks, and only then tries the others. So
// of two that start at once, at least one finds the other. A socket that does not answer was left
// by a kill. Windows keeps sockets apart from files, so there the folder has one name for all.
import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { access, constants, mkdir, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";

/** A socket's address has room for 104 bytes, and Node cuts a longer one short without a word. */
const LONGEST_FOLDER = 90;

/** Either the lock, or word of when its holder lets go. */
export type Lock = { unlock(): void } | { released: Promise<unknown> };

export async function lockFolder(dataDir: string, log: Logger): Promise<Lock> {
  const [folder, own] = [join(dataDir, "locks"), randomBytes(4).toString("hex")];
  await mkdir(folder, { recursive: true });
  await access(folder, constants.W_OK);
  if (process.platform === "win32") {
    const pipe = `\\\\.\\pipe\\knights-tour-${hash("sha256", await realpath(folder))}`;
    return listen(pipe).catch(async () => (await holderAt(pipe)) ?? lockFolder(dataDir, log));
  }
  const isLong = Buffer.byteLength(folder) > LONGEST_FOLDER;
  const shortPath = isLong ? join(tmpdir(), `knights-tour-${own}`) : folder;
  try {
    if (isLong) await symlink(await realpath(folder), shortPath);
    return await lockAmong(shortPath, own);
  } catch (error) {
    const cause = (error as Error).message;
    log.warn({ cause }, "DATA_DIR's file system cannot hold a lock: give each server its own");
    return { unlock() {} };
  } finally {
    if (isLong) await rm(shortPath, { force: true });
  }
}

async function lockAmong(folder: string, own: string): Promise<Lock> {
  const lock = await listen(join(folder, own));
  for (const name of (await readdir(folder)).filter((name) => name !== own)) {
    const holder = await holderAt(join(folder, name));
    if (holder) {
      lock.unlock();
      return holder;
    }
    await rm(join(folder, name), { force: true });
  }
  return lock;
}

async function listen(path: string): Promise<{ unlock(): void }> {
  const waiting: Socket[] = [];
  const server = createServer((socket) => waiting.push(socket.unref().on("error", () => {})));
  await once(server.listen({ path, writableAll: true }).unref(), "listening");
  return {
    unlock() {
      server.close();
      for (const socket of waiting) socket.destroy();
    },
  };
}

/** Nothing, if no process listens there. */
async function holderAt(path: string): Promise<Lock | undefined> {
  const socket = connect(path).on("error", () => {});
  const released = new Promise((resolve) => socket.resume().on("close", resolve));
  const isListening = await once(socket, "connect").then(Boolean, () => false);
  socket.unref();
  return isListening ? { released } : undefined;
}
