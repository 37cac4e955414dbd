/**
 * A satisfiability solver that learns clauses from conflicts (Marques-Silva and Sakallah, 1996).
 *
 * Idea: decide a variable, and follow up what that implies. When a clause fails, trace the failure
 * back through the reasons until only one literal of the last decision's level is to blame. That
 * gives a new clause, which spares every later branch the same failure.
 *
 * Invariant: every learnt clause follows from those given, so a failure with no decision is a proof.
 *
 * Example: deciding a and then b implies c by (¬b c), and (¬a ¬b ¬c) fails. It learns (¬a ¬b).
 */
import { Activity } from "./activity.js";
import { Assignment, type Clause, type Constraints } from "./assignment.js";

/** Past this many learnt clauses the longer half is forgotten, and the number grows by a tenth. */
const FIRST_CAPACITY = 4000;

export class Solver {
  readonly assignment: Assignment;
  readonly #activity: Activity;
  /** By variable: the literal that it last had, which it is given again when it is decided. */
  readonly #phases: Uint8Array;
  readonly #isBlamed: Uint8Array;
  readonly #learnt: Clause[] = [];
  #capacity = FIRST_CAPACITY;
  #isRefuted = false;

  constructor(variables: number, constraints: Constraints) {
    this.assignment = new Assignment(variables, constraints);
    this.#activity = new Activity(variables);
    this.#phases = new Uint8Array(variables);
    this.#isBlamed = new Uint8Array(variables);
  }

  /** Takes back every decision, and requires a clause from now on. */
  add(literals: Clause): void {
    const { assignment } = this;
    this.#backtrack(0);
    const clause = literals.filter((literal) => assignment.values[literal] >= 0);
    if (clause.length === 0) this.#isRefuted = true;
    else if (clause.length > 1) assignment.watch(clause);
    else if (assignment.values[clause[0]] === 0) assignment.imply(clause[0], undefined);
  }

  /** Takes back every decision. The next ones set all the variables to `value`, in this order. */
  restart(order: readonly number[], value: boolean): void {
    this.#backtrack(0);
    this.#activity.reset(order);
    this.#phases.fill(Number(!value));
    if (this.#learnt.length < this.#capacity) return;
    this.#learnt.sort((x, y) => x.length - y.length);
    for (const clause of this.#learnt.splice(this.#learnt.length >> 1)) clause.length = 0;
    this.#capacity *= 1.1;
  }

  /** Decides variables until all have values, or up to the next conflict, from which it learns. */
  advance(): "satisfied" | "refuted" | "conflict" {
    const { assignment } = this;
    while (!this.#isRefuted) {
      const conflict = assignment.propagate();
      if (conflict && assignment.level === 0) this.#isRefuted = true;
      else if (conflict) {
        this.#learn(this.#blame(conflict));
        return "conflict";
      } else if (assignment.trail.length === this.#phases.length) return "satisfied";
      else {
        let variable = this.#activity.pop();
        while (assignment.values[2 * variable] !== 0) variable = this.#activity.pop();
        assignment.decide(2 * variable + this.#phases[variable]);
      }
    }
    return "refuted";
  }

  /** The clause to learn from a conflict. Only its first literal is of the present level. */
  #blame(conflict: Clause): Clause {
    const { levels, reasons, trail, level } = this.assignment;
    const isBlamed = this.#isBlamed;
    const blamed: number[] = [];
    const earlier: Clause = [];
    let at = trail.length;
    for (let reason = conflict, present = 0; ; reason = reasons[trail[at] >> 1] as Clause) {
      for (const literal of reason) {
        const variable = literal >> 1;
        if (isBlamed[variable] || levels[variable] === 0) continue;
        isBlamed[variable] = 1;
        blamed.push(variable);
        this.#activity.reward(variable);
        if (levels[variable] === level) present++;
        else earlier.push(literal);
      }
      do at--;
      while (!isBlamed[trail[at] >> 1]);
      if (--present === 0) break;
    }
    // A literal adds nothing if the others already imply that it fails.
    const isCovered = (literal: number) => isBlamed[literal >> 1] || levels[literal >> 1] === 0;
    const needed = earlier.filter((literal) => !reasons[literal >> 1]?.every(isCovered));
    for (const variable of blamed) isBlamed[variable] = 0;
    this.assignment.work += blamed.length;
    return [trail[at] ^ 1, ...needed.sort((x, y) => levels[y >> 1] - levels[x >> 1])];
  }

  /** Goes back to the level at which the clause first implies its first literal. */
  #learn(clause: Clause): void {
    const { assignment } = this;
    this.#backtrack(clause.length > 1 ? assignment.levels[clause[1] >> 1] : 0);
    assignment.imply(clause[0], clause);
    this.#activity.age();
    if (clause.length === 1) return;
    assignment.watch(clause);
    this.#learnt.push(clause);
  }

  #backtrack(level: number): void {
    this.assignment.backtrack(level, (literal) => {
      this.#phases[literal >> 1] = literal & 1;
      this.#activity.push(literal >> 1);
    });
  }
}
