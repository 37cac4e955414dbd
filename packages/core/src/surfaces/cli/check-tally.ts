import { formatSquare } from "../../boards/square.js";
import { figure } from "../../engine/wording.js";
import type { FaultCode, Judged, Missing, Verdict } from "../check/index.js";

/** In a file of many, this many tours with each kind of fault are drawn. */
const EXAMPLES = 3;

/** So many repeats are named, and so many different notes on right tours given. */
const SHOWN = 10;

/** What the command says of a file's verdicts, in memory that hardly grows with them. */
export class Tally {
  count = 0;
  wrong = 0;
  repeated = 0;
  first: Verdict | undefined;
  /** Each kind of fault, in the order in which they first came. */
  readonly faults = new Map<FaultCode, { count: number; examples: Judged[] }>();
  /** The first few repeats in words, and the first few notes with the index of their first tour. */
  readonly repeats: string[] = [];
  readonly notes = new Map<string, number>();
  /** The squares on which right tours start, until there are two. */
  readonly starts = new Set<string>();
  missing: Missing = {};
  readonly #lines: (number | undefined)[] = [];

  add(judged: Judged): void {
    const { verdict, index, sameAs } = judged;
    this.count = this.#lines.push(verdict.line);
    this.first ??= verdict;
    if (!verdict.valid) {
      const kind = this.faults.get(verdict.problem.code) ?? { count: 0, examples: [] };
      this.faults.set(verdict.problem.code, kind);
      if (++kind.count <= EXAMPLES) kind.examples.push(judged);
      this.wrong++;
      return;
    }
    const { rows, cols, cells } = verdict.tour;
    const start = cells[0];
    if (this.starts.size < 2)
      this.starts.add(formatSquare([Math.floor(start / cols), start % cols], rows));
    for (const note of verdict.notes) {
      if (this.notes.size < SHOWN && !this.notes.has(note)) this.notes.set(note, index);
    }
    if (sameAs === undefined || ++this.repeated > SHOWN) return;
    const [again, first] = [index, sameAs].map((i) => `${figure(i + 1)} (line ${this.#lines[i]})`);
    this.repeats.push(`Tour ${again} repeats tour ${first}.`);
  }
}
