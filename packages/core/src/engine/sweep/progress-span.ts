import type { Meter } from "../budget.js";

/** The stretch of a call's progress, from 0 to 1, that one task covers. */
export class ProgressSpan {
  readonly meter: Meter;
  readonly from: number;
  readonly width: number;

  constructor(meter: Meter, from = 0, width = 1) {
    this.meter = meter;
    this.from = from;
    this.width = width;
  }

  /** The span of a task that takes this one from one fraction to another. */
  part(from: number, to: number): ProgressSpan {
    return new ProgressSpan(this.meter, this.from + from * this.width, (to - from) * this.width);
  }

  /** The spans of tasks that follow each other, and whose costs are in these proportions. */
  split(costs: readonly number[]): ProgressSpan[] {
    const total = costs.reduce((sum, cost) => sum + cost, 0) || 1;
    let done = 0;
    return costs.map((cost) => {
      done += cost;
      return this.part((done - cost) / total, done / total);
    });
  }

  /** Reports how much of the task is done, and throws when the time is up. */
  tick(fraction = 0): void {
    this.meter.tick(Math.min(1, this.from + fraction * this.width));
  }
}
