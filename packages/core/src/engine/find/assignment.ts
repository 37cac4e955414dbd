/**
 * Truth values for some of a solver's variables, and all that follows from them.
 *
 * A **literal** is `2 * variable` for "true", and one more for "false", so `literal ^ 1` negates it.
 * A **clause** is a list of literals of which one must hold. Its first two are watched: the clause
 * is looked at only when one of those fails, and then either another takes its place, or the other
 * watched literal must hold (Moskewicz and others, 2001).
 */

export type Clause = number[];

/** Constraints that are not clauses, but that can give a clause as the reason for what they imply. */
export interface Constraints {
  /** Is told that a literal holds, and may `imply` others. Returns a clause that now fails, if any. */
  assigned(literal: number, assignment: Assignment): Clause | undefined;
  unassigned(literal: number): void;
}

export class Assignment {
  /** By literal: 1 if it holds, -1 if it fails, and 0 if it is open. */
  readonly values: Int8Array;
  /** By variable: how many decisions were made before it was set, and the clause that implied it. */
  readonly levels: Int32Array;
  readonly reasons: (Clause | undefined)[];
  /** The literals that hold, in the order in which they were set. */
  readonly trail: number[] = [];
  /** Grows with the literals that are followed up and the clauses looked at. Its reader resets it. */
  work = 0;
  readonly #constraints: Constraints;
  readonly #watchers: Clause[][];
  /** For each decision, its place in the trail. */
  readonly #decisions: number[] = [];
  #followed = 0;

  constructor(variables: number, constraints: Constraints) {
    this.values = new Int8Array(2 * variables);
    this.levels = new Int32Array(variables);
    this.reasons = new Array(variables).fill(undefined);
    this.#constraints = constraints;
    this.#watchers = Array.from({ length: 2 * variables }, () => []);
  }

  get level(): number {
    return this.#decisions.length;
  }

  /** For a clause of two literals or more. To be rid of it, empty it. */
  watch(clause: Clause): void {
    this.#watchers[clause[0]].push(clause);
    this.#watchers[clause[1]].push(clause);
  }

  decide(literal: number): void {
    this.#decisions.push(this.trail.length);
    this.imply(literal, undefined);
  }

  /** All the reason's literals fail, but for this one, which it need not have. */
  imply(literal: number, reason: Clause | undefined): void {
    this.values[literal] = 1;
    this.values[literal ^ 1] = -1;
    this.levels[literal >> 1] = this.level;
    this.reasons[literal >> 1] = reason;
    this.trail.push(literal);
  }

  /** Follows up the literals that have been set. Returns a clause that fails, if it meets one. */
  propagate(): Clause | undefined {
    while (this.#followed < this.trail.length) {
      const literal = this.trail[this.#followed++];
      const conflict = this.#constraints.assigned(literal, this) ?? this.#visit(literal ^ 1);
      if (conflict) return conflict;
    }
    return undefined;
  }

  /** Takes back all but the first `level` decisions, and tells of each literal that is open again. */
  backtrack(level: number, onOpen: (literal: number) => void): void {
    const { trail, values } = this;
    if (level >= this.level) return;
    const [kept] = this.#decisions.splice(level);
    while (trail.length > kept) {
      const literal = trail.pop() as number;
      if (trail.length < this.#followed) this.#constraints.unassigned(literal);
      values[literal] = values[literal ^ 1] = 0;
      onOpen(literal);
    }
    this.#followed = kept;
  }

  #visit(failed: number): Clause | undefined {
    const { values } = this;
    const watchers = this.#watchers[failed];
    let conflict: Clause | undefined;
    let kept = 0;
    this.work += 1 + (watchers.length >> 2);
    for (const clause of watchers) {
      if (clause.length === 0) continue;
      const other = clause[0] ^ clause[1] ^ failed;
      if (!conflict && values[other] <= 0) {
        let spare = 2;
        while (spare < clause.length && values[clause[spare]] < 0) spare++;
        this.work += spare >> 5;
        if (spare < clause.length) {
          clause[0] = other;
          clause[1] = clause[spare];
          clause[spare] = failed;
          this.#watchers[clause[1]].push(clause);
          continue;
        }
        if (values[other] < 0) conflict = clause;
        else this.imply(other, clause);
      }
      watchers[kept++] = clause;
    }
    watchers.length = kept;
    return conflict;
  }
}
