import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./workspace.js";

async function occupyPort() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: server.address().port, release: () => once(server.close(), "close") };
}

async function freePorts() {
  const [api, site] = [await occupyPort(), await occupyPort()];
  await Promise.all([api.release(), site.release()]);
  return { PORT: api.port, SITE_PORT: site.port };
}

const optionsWith = (settings) => ({
  cwd: ROOT,
  env: { ...process.env, HOST: "127.0.0.1", ...settings },
  encoding: "utf8",
  timeout: 120_000,
});

// `npm start` less its install and build, which would rewrite files that other tests are reading.
const SERVE = ["-e", 'import("./scripts/serve.js").then(({ serve }) => serve(() => {}))'];

async function printedUpTo(child, words) {
  let printed = "";
  for await (const text of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += text;
    if (printed.includes(words)) break;
  }
  return printed;
}

async function addressesFrom(child) {
  const printed = await printedUpTo(child, "Ctrl-C");
  return /Site +(\S+)\s+API +(\S+)/.exec(printed).slice(1);
}

// On Windows one process cannot interrupt another, and a child never learns that its parent has gone.
const WITH_SIGNALS = { skip: process.platform === "win32", timeout: 120_000 };

test("both addresses answer once printed, and an interrupt ends both", WITH_SIGNALS, async (t) => {
  const child = spawn(process.execPath, SERVE, optionsWith(await freePorts()));
  t.after(() => child.kill());
  const [site, api] = await addressesFrom(child);

  assert.match(await (await fetch(`${site}tours/304/`)).text(), /<title>[^<]*304/);
  const reply = await fetch(`${api}?query={ count(puzzle: {rows: 5, start: "a5"}) }`);
  assert.deepEqual(await reply.json(), { data: { count: "304" } });

  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [0, null]);
  for (const address of [site, api]) await assert.rejects(fetch(address));
});

test("the API answers while the site is built, and a signal ends both", WITH_SIGNALS, async (t) => {
  // This npx builds nothing, and like the real one it does not pass a signal on.
  const folder = mkdtempSync(join(tmpdir(), "npx-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const npx = '#!/bin/sh\ncase "$*" in *apps/site*) echo begun; sleep 600; exit;; esac\n';
  writeFileSync(join(folder, "npx"), npx, { mode: 0o755 });
  const settings = { ...(await freePorts()), PATH: `${folder}:${process.env.PATH}` };
  const child = spawn(process.execPath, ["scripts/start.js"], optionsWith(settings));
  t.after(() => child.kill());

  const [api] = /http\S+/.exec(await printedUpTo(child, "begun"));
  const reply = await fetch(`${api}?query={ __typename }`);
  assert.deepEqual(await reply.json(), { data: { __typename: "Query" } });
  child.kill();
  // The output closes only when the build, which shares it, has ended too.
  assert.deepEqual(await once(child, "close"), [0, null]);
  await assert.rejects(fetch(api));
});

test("both end when the shell that npm runs is killed", WITH_SIGNALS, async () => {
  const args = ["-c", '"$@"; exit', "sh", process.execPath, ...SERVE];
  const shell = spawn("sh", args, optionsWith(await freePorts()));
  const addresses = await addressesFrom(shell);
  shell.kill();
  await once(shell, "close");
  for (const address of addresses) await assert.rejects(fetch(address));
});

for (const setting of ["PORT", "SITE_PORT"]) {
  test(`a busy ${setting} gets one line, before anything is installed`, async (t) => {
    const { port, release } = await occupyPort();
    t.after(release);
    const options = optionsWith({ ...(await freePorts()), [setting]: port });
    const { status, stdout, stderr } = spawnSync(process.execPath, ["scripts/start.js"], options);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, new RegExp(`^Port ${port}, .* in use: .* ${setting}=\\d+ npm start\\n$`));
  });
}
