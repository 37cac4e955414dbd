import type { Progress } from "../../engine/budget.js";
import { duration, figure } from "../../engine/wording.js";

const CELLS = 24;
const SHOW_AFTER_SECONDS = 0.5;
/** Before this share of the work, a forecast is mostly noise. */
const FORECAST_FROM = 0.05;
const CLEAR_LINE = "\r\x1b[K";

/** Draws a progress bar on standard error, if that is a terminal. */
export function showProgressBar(progress: Progress): void {
  if (!process.stderr.isTTY || progress.seconds < SHOW_AFTER_SECONDS) return;
  const width = (process.stderr.columns || 80) - 1;
  process.stderr.write(CLEAR_LINE + progressLine(progress).slice(0, width));
}

export function clearProgressBar(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

export function progressLine({ fraction, seconds, placements }: Progress): string {
  if (fraction === undefined) return `${duration(seconds)}, ${figure(placements)} placements`;
  const bar = "█".repeat(Math.floor(fraction * CELLS)).padEnd(CELLS, "░");
  const left = (seconds * (1 - fraction)) / fraction;
  const forecast = fraction < FORECAST_FROM ? "" : `, about ${duration(left)} left`;
  return `${bar} ${Math.floor(fraction * 100)}%  ${duration(seconds)}${forecast}`;
}
