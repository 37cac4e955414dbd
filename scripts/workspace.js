// These scripts are plain JavaScript with no dependencies, because they run before anything is installed.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";

export const ROOT = new URL("..", import.meta.url);

const { engines, packageManager } = JSON.parse(readFileSync(new URL("package.json", ROOT), "utf8"));

const { node } = process.versions;
const isSupported = engines.node.split(" || ").some((range) => {
  const least = range.replace(/^\D+/, "");
  const isInMajor =
    range.startsWith(">=") || Number.parseInt(node, 10) === Number.parseInt(least, 10);
  return isInMajor && node.localeCompare(least, "en", { numeric: true }) >= 0;
});
if (!isSupported) fail(`This is Node ${node}, and the project needs ${engines.node}.`);

Object.assign(process.env, { ASTRO_TELEMETRY_DISABLED: "1", TURBO_TELEMETRY_DISABLED: "1" });

/** Ends the script with one line that says why. */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Installs the workspace, given nothing but Node and npm. */
export function install() {
  // The build needs the development tools even where NODE_ENV is production. The one install script
  // is the root's `prepare`, which would compile the core outside turbo's cache.
  return pnpm(["install", "--frozen-lockfile", "--prod=false", "--ignore-scripts"]);
}

/** Runs turbo tasks, until they are done or `signal` ends them. */
export function runTasks(tasks, signal) {
  return pnpm(["exec", "turbo", "run", ...tasks], signal);
}

/** Ends the script with pnpm's own status if it fails. */
function pnpm(args, signal) {
  const isWindows = process.platform === "win32";
  // npx does not pass a signal on, so work that may be stopped gets a process group of its own.
  const detached = signal !== undefined && !isWindows;
  const child = spawn("npx", ["--yes", "--prefer-offline", packageManager, ...args], {
    cwd: ROOT,
    stdio: "inherit",
    shell: isWindows,
    detached,
  });
  const stop = () => child.pid && process.kill(detached ? -child.pid : child.pid);
  signal?.addEventListener("abort", stop);
  child.on("error", ({ message }) => fail(`Cannot run npx, which comes with npm: ${message}`));
  return new Promise((resolve) =>
    child.on("exit", (status) => {
      signal?.removeEventListener("abort", stop);
      if (status === 0 || signal?.aborted) resolve();
      else process.exit(status ?? 1);
    }),
  );
}
