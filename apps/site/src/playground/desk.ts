/** The place where one question at a time is worked on, with progress and Cancel, and answered. */
import type { Progress } from "@knights-tour/core";
import { byId } from "../dom";
import { counted } from "../wording";
import { type Input, type JobName, type Result, Runner } from "./jobs";
import { lead, notice, sentence } from "./notices";

export class Desk {
  readonly #runner = new Runner();
  readonly #working = byId("working");
  readonly #bar = byId<HTMLProgressElement>("progress");
  readonly #answer = byId("answer");
  readonly #extras = byId("answer-extras");
  #asker: Element | null = null;

  constructor() {
    byId("cancel").addEventListener("click", () => {
      this.#stop();
      this.say(notice("", lead("Cancelled."), "The work stopped before it had an answer."));
    });
  }

  /** Starts a job. `onDone` is called only if it ends well. */
  run<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    onResult: (result: Result<Name>) => void,
    onDone?: () => void,
  ): void {
    this.say();
    this.#asker = document.activeElement;
    this.#working.hidden = false;
    this.#report({ seconds: 0, placements: 0 });
    this.#runner.run(name, input, {
      onResult,
      onProgress: (progress) => this.#report(progress),
      onDone: (failure) => {
        this.#stop();
        if (failure) this.say(notice("bad", lead("No answer."), sentence(failure)));
        else onDone?.();
      },
    });
  }

  /** The answer in words, which a screen reader announces. */
  say(...nodes: Node[]): void {
    this.#answer.replaceChildren(...nodes);
  }

  /** What goes under the answer: lists and buttons. */
  attach(...nodes: Node[]): void {
    this.#extras.replaceChildren(...nodes);
  }

  clear(): void {
    this.#stop();
    this.say();
    this.attach();
  }

  #stop(): void {
    this.#runner.cancel();
    const hadFocus = this.#working.contains(document.activeElement);
    if (hadFocus && this.#asker instanceof HTMLElement) this.#asker.focus();
    this.#working.hidden = true;
  }

  #report({ seconds, placements, fraction }: Progress): void {
    if (fraction === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
    const done =
      fraction === undefined
        ? counted(placements, "placement")
        : `about ${Math.floor(100 * fraction)}%`;
    byId("elapsed").textContent = seconds > 0 ? `${seconds.toFixed(1)} s, ${done}` : "Working…";
  }
}
