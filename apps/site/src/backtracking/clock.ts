/** A PlayButton.astro, and the animation frames that run while it is on. */
export class Clock {
  readonly #button: HTMLElement;
  readonly #tick: (seconds: number) => void;
  #frame: number | undefined;

  /** `tick` is given the time since the frame before. */
  constructor(button: HTMLElement, tick: (seconds: number) => void) {
    this.#button = button;
    this.#tick = tick;
  }

  get running(): boolean {
    return this.#frame !== undefined;
  }

  start(): void {
    this.stop();
    let before: number | undefined;
    const frame = (now: number): void => {
      this.#frame = requestAnimationFrame(frame);
      // A hidden tab gets no frames, and should go on from where it was left.
      this.#tick(Math.min(now - (before ?? now), 250) / 1000);
      before = now;
    };
    this.#frame = requestAnimationFrame(frame);
    this.#label();
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#label();
  }

  #label(): void {
    this.#button.classList.toggle("running", this.running);
    this.#button.querySelector("span")?.replaceChildren(this.running ? "Pause" : "Play");
  }
}
