import type { Meter } from "../budget.js";
import { type Arena, Lease } from "./arena.js";
import { type Cut, narrow } from "./cut.js";
import type { Plan } from "./plan.js";

/** Memory is short once the plans take this share of it. */
const SHORT_SHARE = 1 / 4;

/**
 * Owns the memory of a plan, which it makes when asked. Where memory is short, a narrowed plan is
 * written over the one that it comes from, and that is made again for the next part.
 */
export class PlanHolder {
  readonly #lease: Lease;
  readonly #make: (lease: Lease) => Plan;
  #plan: Plan | undefined;

  constructor(arena: Arena, make: (lease: Lease) => Plan) {
    this.#lease = new Lease(arena);
    this.#make = make;
  }

  /** Its patterns are good until a narrowed plan is asked for, or `end`. */
  get plan(): Plan {
    this.#plan ??= this.#make(this.#lease);
    return this.#plan;
  }

  narrowed(cut: Cut, range: { from: number; to: number }, meter: Meter): PlanHolder {
    const { arena } = this.#lease;
    return new PlanHolder(arena, (lease) => {
      const { plan } = this;
      if (arena.usedBytes > SHORT_SHARE * arena.bytes) {
        lease.takeOver(this.#lease);
        this.#plan = undefined;
      }
      return narrow(plan, cut, range, lease, meter);
    });
  }

  end(): void {
    this.#lease.end();
    this.#plan = undefined;
  }
}
