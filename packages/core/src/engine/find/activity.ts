/** Each conflict counts this many times as much as the one before it. */
const GROWTH = 1 / 0.95;
const MAX_SCORE = 1e100;
const ABSENT = -1;

/**
 * A solver's variables in a binary heap, with the one that took part in most recent conflicts on top.
 */
export class Activity {
  readonly #scores: Float64Array;
  readonly #heap: Int32Array;
  /** By variable, its place in the heap. */
  readonly #places: Int32Array;
  #length = 0;
  #reward = 1;

  constructor(variables: number) {
    this.#scores = new Float64Array(variables);
    this.#heap = new Int32Array(variables);
    this.#places = new Int32Array(variables).fill(ABSENT);
  }

  /** Forgets the conflicts. Until there are more, the variables come out in this order. */
  reset(order: readonly number[]): void {
    this.#places.fill(ABSENT);
    this.#length = 0;
    this.#reward = 1;
    for (const [i, variable] of order.entries()) {
      this.#scores[variable] = -i / order.length / 2;
      this.push(variable);
    }
  }

  reward(variable: number): void {
    this.#scores[variable] += this.#reward;
    if (this.#places[variable] !== ABSENT) this.#rise(variable, this.#places[variable]);
  }

  /** Call after each conflict. */
  age(): void {
    this.#reward *= GROWTH;
    if (this.#reward < MAX_SCORE) return;
    for (let i = 0; i < this.#scores.length; i++) this.#scores[i] /= MAX_SCORE;
    this.#reward /= MAX_SCORE;
  }

  push(variable: number): void {
    if (this.#places[variable] === ABSENT) this.#rise(variable, this.#length++);
  }

  pop(): number {
    const [heap, scores] = [this.#heap, this.#scores];
    const top = heap[0];
    const length = --this.#length;
    let place = 0;
    for (let child = 1; child < length; child = 2 * place + 1) {
      if (child + 1 < length && scores[heap[child + 1]] > scores[heap[child]]) child++;
      this.#put(heap[child], place);
      place = child;
    }
    this.#rise(heap[length], place);
    this.#places[top] = ABSENT;
    return top;
  }

  #rise(variable: number, from: number): void {
    const [heap, scores] = [this.#heap, this.#scores];
    let place = from;
    for (
      ;
      place > 0 && scores[heap[(place - 1) >> 1]] < scores[variable];
      place = (place - 1) >> 1
    ) {
      this.#put(heap[(place - 1) >> 1], place);
    }
    this.#put(variable, place);
  }

  #put(variable: number, place: number): void {
    this.#heap[place] = variable;
    this.#places[variable] = place;
  }
}
