// The manual's app, built as its reader would: from the packed core, by the manual's own commands.
import { execSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { isUnderSubPath, test } from "./harness";

const CORE = fileURLToPath(new URL("../../../../packages/core", import.meta.url));
const MANUAL = readFileSync(
  new URL("../../src/content/docs/docs/apps.md", import.meta.url),
  "utf8",
);
const BUNDLERS = "vite@7 esbuild@0.25 webpack@5 webpack-cli@6";
const ON_LOOPBACK = { host: "127.0.0.1", port: 0 };

const fromManual = (pattern: RegExp) => pattern.exec(MANUAL)?.[1] ?? expect.fail(`no ${pattern}`);
const commandOf = (bundler: string) => fromManual(new RegExp(`^(npx ${bundler} .*)`, "m"));

/** The count is long enough to start a second thread, which warns if it cannot load. */
const FOR_NODE = `
import { countTours } from "@knights-tour/core/node";
import { connect } from "@knights-tour/core/worker";
process.on("warning", ({ message }) => console.log(message));
console.log((await connect().findTour({ rows: 8 })).status);
console.log(\`\${await countTours({ rows: 7, cols: 8, kind: "closed" }, { threads: 2, upTo: "reversal" })}\`);
`;

describe.skipIf(isUnderSubPath)("the manual's app", () => {
  let root: string;
  const run = (command: string, cwd = root) =>
    execSync(command, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

  beforeAll(() => {
    root = realpathSync(mkdtempSync(join(tmpdir(), "knights-tour-app-")));
    for (const [, name, text] of MANUAL.matchAll(/^```\w+ title="([^"]+)"\n(.*?)^```/gms)) {
      writeFileSync(join(root, name), text);
    }
    const own = fromManual(/^(const own = .*?)^```/ms);
    appendFileSync(join(root, "main.js"), `${own}Object.assign(window, { solver, own });`);
    writeFileSync(join(root, "package.json"), '{ "type": "module" }');
    const tarball = run(`npm pack --silent --ignore-scripts --pack-destination "${root}"`, CORE);
    run(`npm install --prefer-offline --no-audit --no-fund ./${tarball} ${BUNDLERS}`);
  }, 240_000);
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  /** The page as a command builds it, or with no command as Vite's development server has it. */
  async function open(browser: Browser, command?: string) {
    const dist = join(root, "dist");
    rmSync(dist, { recursive: true, force: true });
    if (command) run(command);
    cpSync(join(root, "index.html"), join(dist, "index.html"), { force: false });
    const vite = await import(
      pathToFileURL(join(root, "node_modules/vite/dist/node/index.js")).href
    );
    const config = { root, logLevel: "error", server: ON_LOOPBACK, preview: ON_LOOPBACK };
    const server = await (command
      ? vite.preview(config)
      : (await vite.createServer(config)).listen());
    const page = await browser.newPage();
    onTestFinished(() => page.close().then(() => server.close()));
    await page.goto(server.resolvedUrls.local[0]);
    return page;
  }

  test.for([
    ["Vite in development", undefined],
    ["Vite", commandOf("vite")],
    ["webpack", commandOf("webpack")],
    ["esbuild", `${commandOf("esbuild")} solver.js`],
  ])("makes, draws, solves and cancels, with %s", async ([, command], { browser }) => {
    const page = await open(browser, command);
    const status = () => expect.poll(() => page.textContent("#status"));
    const numbers = (layer: string) =>
      page.$$eval(`#board ${layer} > g`, (steps) =>
        steps.map((step) => `${step.textContent} ${step.getAttribute("transform")}`),
      );

    await page.click("#play");
    await status().toMatch(/^\d+ clues$/);
    const [clues, steps] = [await numbers(".clues"), await numbers("svg + svg .steps")];
    expect(`${clues.length} clues`).toBe(await page.textContent("#status"));
    expect(steps).toHaveLength(36);
    expect(steps).toEqual(expect.arrayContaining(clues));

    // Both clicks come in one task, so the worker cannot answer between them.
    await page.evaluate("for (const button of document.querySelectorAll('button')) button.click()");
    await status().toMatch(/abort/);
    await expect.poll(() => page.workers().length).toBe(0);

    expect(await page.evaluate("own.countTours({ rows: 5 })")).toBe(1728n);
    const inProgress = `new Promise((onProgress) => solver.countTours({ rows: 7, cols: 8 }, { onProgress }))`;
    expect(await page.evaluate(inProgress)).toHaveProperty("seconds");
  });

  test("names the script when esbuild was not given it", async ({ browser }) => {
    const page = await open(browser, commandOf("esbuild").replace(/worker=\S+/, "solver.js"));
    await page.click("#play");
    await expect.poll(() => page.textContent("#status")).toMatch("core/worker/script");
    expect(await page.evaluate("own.countTours({ rows: 5 })")).toBe(1728n);
  });

  test("esbuild bundles the Node entry with its threads, to run with nothing installed", () => {
    const away = mkdtempSync(join(tmpdir(), "knights-tour-bot-"));
    onTestFinished(() => rmSync(away, { recursive: true }));
    writeFileSync(join(root, "bot.js"), FOR_NODE);
    run(`${commandOf("esbuild").replace("main.js", "bot.js")} --platform=node`);
    for (const file of ["dist/bot.js", "dist/worker.js", "package.json"]) {
      cpSync(join(root, file), join(away, file));
    }
    // 7×8 has 34,524,432,316 closed tours (OEIS A193054).
    expect(run("node dist/bot.js", away)).toBe("found\n34524432316");
    rmSync(join(away, "dist/worker.js"));
    expect(() => run("node dist/bot.js", away)).toThrow(/worker\/script.*WORKER_FAILED/s);
  });
});
