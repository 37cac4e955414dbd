// Installs the workspace and runs turbo tasks, given nothing but Node and npm.
// Plain JavaScript, because it runs before there is a compiler.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", TURBO_TELEMETRY_DISABLED: "1" };

function pnpm(...args) {
  const { status } = spawnSync("npx", ["-y", packageManager, ...args], {
    cwd: root,
    env,
    stdio: "inherit",
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

pnpm("install", "--frozen-lockfile");
pnpm("exec", "turbo", "run", ...process.argv.slice(2));
