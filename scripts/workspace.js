// These scripts are plain JavaScript with no dependencies, because they run before anything is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const ROOT = new URL("..", import.meta.url);

const { engines, packageManager } = JSON.parse(readFileSync(new URL("package.json", ROOT), "utf8"));

const least = engines.node.replace(">=", "");
if (process.versions.node.localeCompare(least, "en", { numeric: true }) < 0) {
  fail(`This is Node ${process.versions.node}, and the project needs ${least} or later.`);
}

Object.assign(process.env, { ASTRO_TELEMETRY_DISABLED: "1", TURBO_TELEMETRY_DISABLED: "1" });

/** Ends the script with one line that says why. */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Installs the workspace and runs turbo tasks, given nothing but Node and npm. */
export function runTasks(...tasks) {
  // The build needs the development tools even where NODE_ENV is production.
  pnpm("install", "--frozen-lockfile", "--prod=false");
  pnpm("exec", "turbo", "run", ...tasks);
}

function pnpm(...args) {
  const { status, error } = spawnSync(
    "npx",
    ["--yes", "--prefer-offline", packageManager, ...args],
    {
      cwd: ROOT,
      stdio: "inherit",
      shell: process.platform === "win32",
    },
  );
  if (error) fail(`Cannot run npx, which comes with npm: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
