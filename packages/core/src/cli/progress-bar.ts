import type { Progress } from "../budget.js";
import { figure } from "../wording.js";

const CELLS = 24;
const SHOW_AFTER_SECONDS = 0.5;
/** Before this share of the work, a forecast is mostly noise. */
const FORECAST_FROM = 0.05;
const CLEAR_LINE = "\r\x1b[K";

/** Runs a task with a progress bar on standard error, if that is a terminal. */
export function withProgressBar<T>(task: (onProgress?: (progress: Progress) => void) => T): T {
  if (!process.stderr.isTTY) return task();
  try {
    return task((progress) => {
      if (progress.seconds < SHOW_AFTER_SECONDS) return;
      const width = (process.stderr.columns || 80) - 1;
      process.stderr.write(CLEAR_LINE + progressLine(progress).slice(0, width));
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}

export function progressLine({ fraction, seconds, placements }: Progress): string {
  if (fraction === undefined) return `${duration(seconds)}, ${figure(placements)} placements`;
  const bar = "█".repeat(Math.floor(fraction * CELLS)).padEnd(CELLS, "░");
  const left = (seconds * (1 - fraction)) / fraction;
  const forecast = fraction < FORECAST_FROM ? "" : `, about ${duration(left)} left`;
  return `${bar} ${Math.floor(fraction * 100)}%  ${duration(seconds)}${forecast}`;
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
