/** One puzzle in play: what is saved of it, what follows from that, and the visitor's actions. */
import { boardOf, checkTour, type Puzzle, type Rating } from "@knights-tour/core";
import { computed, signal } from "@preact/signals";
import { formatAddress } from "../address";
import { squareOf } from "../squares";
import { sentence } from "../wording";
import { type Advice, adviceOf } from "./advice";
import { promptAbout, promptFor } from "./prompt";
import { refresh, type Saved, save, savedPuzzles, type Writing } from "./saved";
import { solver } from "./solver";
import { type Placed, Worksheet } from "./worksheet";

const UNDO_DEPTH = 200;

export class Game {
  readonly puzzle: Puzzle;
  readonly address: string;
  /** Undefined until it is solved in the worker, and for good unless it has exactly one tour. */
  readonly rating = signal<Rating | undefined>(undefined);
  readonly rated: Promise<Rating | undefined>;
  readonly isPencil = signal(false);
  readonly #closing = new AbortController();
  /** A hint, a refusal or the visitor's own choice of step. It lapses when the steps change. */
  readonly #said = signal<{ about: string; advice: Advice } | undefined>(undefined);

  readonly saved = computed((): Saved => {
    const { address } = this;
    return savedPuzzles.value.find((it) => it.address === address) ?? { address, filled: [] };
  });
  readonly worksheet = computed(() => new Worksheet(this.puzzle, this.saved.value.filled));
  readonly #position = computed(() => `${this.saved.value.filled}`);

  /** Whether the steps are a tour of the puzzle. Undefined while any is missing or illegal. */
  readonly verdict = computed(() => {
    const worksheet = this.worksheet.value;
    if (worksheet.stepsLeft > 0) return undefined;
    const path = worksheet.steps.map((step) => squareOf(worksheet, worksheet.cellOf(step) ?? 0));
    // Its number would take a count, on the thread that draws the page.
    return checkTour({ ...boardOf(this.puzzle), path }, { puzzle: this.puzzle, number: false });
  });

  readonly advice = computed((): Advice => {
    const [said, verdict] = [this.#said.value, this.verdict.value];
    if (said?.about === this.#position.value) return said.advice;
    if (verdict && !verdict.valid) return { tone: "bad", words: sentence(verdict.problem.message) };
    return promptFor(this.worksheet.value, this.rating.value?.difficulty);
  });

  constructor(puzzle: Puzzle) {
    this.puzzle = new Worksheet(puzzle).puzzle;
    this.address = formatAddress(this.puzzle);
    // A puzzle that is too hard to rate can still be played.
    const rating = solver.ratePuzzle(this.puzzle, { signal: this.#closing.signal });
    this.rated = rating.catch(() => undefined).then((it) => (this.rating.value = it));
  }

  close(): void {
    this.#closing.abort();
  }

  choose(step: number): void {
    this.#say(promptAbout(this.worksheet.value, step));
  }

  /** An empty square takes the chosen step, a filled one is rubbed out, and a clue is gone on from. */
  press(cell: number): void {
    const worksheet = this.worksheet.value;
    const [step, chosen] = [worksheet.stepOn(cell), this.advice.value.step];
    if (!step) {
      if (chosen) this.write(chosen, cell);
    } else if (worksheet.given.has(step)) {
      const open = [step + 1, step - 1].filter((other) => worksheet.isMissing(other));
      if (open.length > 0) this.choose(open[(open.indexOf(chosen ?? 0) + 1) % open.length]);
    } else if (!this.verdict.value?.valid) this.erase(cell);
  }

  write(step: number, cell: number): void {
    const refusal = this.worksheet.value.refusalOf(step, cell);
    if (refusal) this.#say({ step: this.advice.value.step, tone: "bad", words: refusal });
    else if (this.isPencil.value) this.#togglePencil(step, cell);
    else {
      const isKept = ([other, its]: Placed): boolean => other !== step && its !== cell;
      this.#edit(({ filled }) => ({ filled: [...filled.filter(isKept), [step, cell]] }));
    }
  }

  /** Rubs out a square's step and chooses it again, or else its pencil marks. */
  erase(cell: number): void {
    const worksheet = this.worksheet.value;
    const step = worksheet.stepOn(cell) ?? 0;
    const isElsewhere = ([, its]: Placed): boolean => its !== cell;
    if (worksheet.filled.has(step)) {
      this.#edit(({ filled }) => ({ filled: filled.filter(isElsewhere) }));
      this.choose(step);
    } else this.#edit(({ pencil }) => ({ pencil: pencil.filter(isElsewhere) }));
  }

  startAgain(): void {
    this.#edit(() => ({ filled: [], pencil: [] }));
  }

  /** Undo takes from the `past`, and Redo from the `future`. */
  restore(from: "past" | "future"): void {
    refresh();
    const to = from === "past" ? "future" : "past";
    const { filled, pencil, [from]: source = [], [to]: target = [] } = this.saved.value;
    const writing = source.at(-1);
    if (!writing) return;
    this.#save(writing, { [from]: source.slice(0, -1), [to]: [...target, { filled, pencil }] });
  }

  async hint(): Promise<void> {
    const [worksheet, about] = [this.worksheet.value, this.#position.value];
    this.#say({ step: this.advice.value.step, words: "Thinking…" });
    const rating = await this.rated;
    const filled = worksheet.cluesOf(worksheet.filled);
    const advice = await solver
      .nextHint(this.puzzle, { filled, tour: rating?.tour, signal: this.#closing.signal })
      .then((hint) => adviceOf(hint, worksheet, rating))
      .catch(({ message }: Error): Advice => ({ tone: "bad", words: sentence(message) }));
    if (this.#closing.signal.aborted || about !== this.#position.value) return;
    this.#say({ step: this.advice.value.step, ...advice });
    this.isPencil.value = false;
    save(this.address, { hints: (this.saved.value.hints ?? 0) + 1 });
  }

  #togglePencil(step: number, cell: number): void {
    this.#edit(({ pencil }) => {
      const others = pencil.filter((mark) => `${mark}` !== `${[step, cell]}`);
      return { pencil: others.length < pencil.length ? others : [...pencil, [step, cell]] };
    });
  }

  #say(advice: Advice): void {
    this.#said.value = { about: this.#position.value, advice };
  }

  #edit(change: (before: Required<Writing>) => Partial<Writing>): void {
    refresh();
    const { filled, pencil = [], past = [] } = this.saved.value;
    const before = { filled, pencil };
    const after = { ...before, ...change(before) };
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    this.#save(after, { past: [...past, before].slice(-UNDO_DEPTH), future: [] });
  }

  #save({ filled, pencil }: Writing, history: Pick<Saved, "past" | "future">): void {
    const { stepsLeft } = new Worksheet(this.puzzle, filled);
    if (`${filled}` !== this.#position.value) this.#said.value = undefined;
    save(this.address, { filled, pencil, stepsLeft, ...history });
  }
}
