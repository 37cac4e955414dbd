import { oneOf, quote, requireOptions, TourError } from "./error.js";
import { LIMITS } from "./limits.js";
import type { Remedy } from "./remedy.js";
import { figure, formatBytes } from "./wording.js";

/** How much a call may spend. `Infinity` lifts a limit. */
export interface Budget {
  /** How many placements a search may make without reaching a tour. */
  placements?: number;
  /** Wall time from the call. There is no default. */
  seconds?: number;
  /** Memory for the tables of a count. */
  bytes?: number;
}

/** How far a call has come. */
export interface Progress {
  /** Time spent so far. */
  seconds: number;
  /** Placements made so far. */
  placements: number;
  /** The estimated share of the work that is done, from 0 to 1, where there is an estimate. */
  fraction?: number;
}

/** The options of every call that can take long. */
export interface WorkOptions {
  budget?: Budget;
  /** Called up to ten times a second. What it throws ends the call. */
  onProgress?: (progress: Progress) => void;
}

/** Refuses a misspelt option, where passing over it would answer another question. */
export function requireKnownOptions(options: WorkOptions, ...own: string[]): void {
  requireOptions(options, ...own, "budget", "onProgress");
}

const REPORT_EVERY_SECONDS = 0.1;

/** A checked budget, and what one call has spent of it. */
export class Meter {
  readonly budget: Required<Budget>;
  /** Whether the caller has set `seconds`, if only to `Infinity`. */
  readonly hasTimeBudget: boolean;
  /** Searches add to this. */
  placements = 0;
  readonly #onProgress: WorkOptions["onProgress"];
  readonly #started = performance.now();
  #reported = 0;
  #fraction: number | undefined;

  /** `own` names the call's other options. */
  constructor(options: WorkOptions = {}, ...own: string[]) {
    requireKnownOptions(options, ...own);
    const { budget, onProgress } = options;
    this.budget = {
      placements: budget?.placements ?? LIMITS.defaultPlacements,
      seconds: budget?.seconds ?? Number.POSITIVE_INFINITY,
      bytes: budget?.bytes ?? LIMITS.defaultBytes,
    };
    if (typeof (budget ?? {}) !== "object") {
      const message = `a budget is an object such as { seconds: 5 }, not ${quote(budget)}`;
      throw new TourError("BAD_OPTION", message);
    }
    if (onProgress != null && typeof onProgress !== "function") {
      throw new TourError("BAD_OPTION", `onProgress is a function, not ${quote(onProgress)}`);
    }
    for (const name of Object.keys(budget ?? {})) oneOf("budget", name, Object.keys(this.budget));
    for (const [name, value] of Object.entries(this.budget)) {
      if (typeof value === "number" && value >= 0) continue;
      throw new TourError("BAD_OPTION", `budget.${name} must be 0 or more, not ${quote(value)}`);
    }
    this.hasTimeBudget = budget?.seconds != null;
    this.#onProgress = onProgress;
  }

  get seconds(): number {
    return (performance.now() - this.#started) / 1000;
  }

  /** Call every millisecond or so: reports progress, and throws when the time is up. */
  tick(fraction?: number): void {
    const { seconds, placements } = this;
    if (fraction !== undefined) this.#fraction = Math.max(this.#fraction ?? 0, fraction);
    if (seconds > this.budget.seconds) throw this.spent("seconds");
    if (seconds - this.#reported < REPORT_EVERY_SECONDS) return;
    this.#reported = seconds;
    this.#onProgress?.({ seconds, placements, fraction: this.#fraction });
  }

  /** The error for a part of the budget that has run out. `others` are further ways forward. */
  spent(part: keyof Budget, ...others: Remedy[]): TourError {
    const { placements, seconds, bytes } = this.budget;
    const what = {
      placements: `made ${figure(placements)} placements without reaching a tour`,
      seconds: `needs more than ${Number(seconds.toPrecision(3))} s`,
      bytes: `needs more than ${formatBytes(bytes)} of memory`,
    }[part];
    const raise: Remedy = { action: "raise", name: `budget.${part}` };
    return new TourError("BUDGET_SPENT", `the work ${what}`, part, [raise, ...others]);
  }
}
