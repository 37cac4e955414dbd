import { type Browser, chromium } from "playwright-core";
import which from "which";

/** The program that a setting names, or else the first of these on PATH. */
function programOf(setting: string, ...names: string[]): string {
  const path =
    process.env[setting] ?? names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (path) return path;
  throw new Error(`${names[0]} is not on PATH: install it, or set ${setting} to its program file`);
}

export function launchChromium(...args: string[]): Promise<Browser> {
  const executablePath = programOf("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}

/** Playwright drives only its own build of Firefox, and Puppeteer any. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  const executablePath = programOf("FIREFOX", "firefox", "firefox-esr");
  return launch({ browser: "firefox", executablePath });
}
