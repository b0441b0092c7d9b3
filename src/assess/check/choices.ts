/**
 * What a simulated program leaves open: its hole, the order of its quadrants, its habits. Each is chosen only
 * when a run first needs it, so a run that fails early rules out every program that differs later.
 */

/** Walks through all sequences of choices, depth first, by running again from the start. */
export class Choices {
  readonly #taken: number[] = [];
  readonly #options: number[] = [];
  #at = 0;

  /** One of 0 to `options` - 1. */
  choose(options: number): number {
    if (options === 1) return 0;
    if (this.#at === this.#taken.length) {
      this.#taken.push(0);
      this.#options.push(options);
    }
    return this.#taken[this.#at++];
  }

  /** Moves on to the next sequence. After the last it returns false, and is as new. */
  next(): boolean {
    this.#at = 0;
    for (let last = this.#taken.length - 1; last >= 0; last--) {
      if (++this.#taken[last] < this.#options[last]) return true;
      this.#taken.pop();
      this.#options.pop();
    }
    return false;
  }
}

/** Stand for the hole's row and, one more, its column, while they are only known to lie in a range. */
export const HOLE_ROW = 2 ** 24;

/** A hole somewhere in a rectangle, which shrinks with each question about it. */
export class OpenHole {
  /** The first row and column, then those past the last. */
  readonly bounds = new Int32Array(4);
  readonly #choices: Choices;

  constructor(choices: Choices) {
    this.#choices = choices;
  }

  isBelow(value: number, bound: number): boolean {
    if (value < HOLE_ROW) return value < bound;
    const axis = value - HOLE_ROW;
    if (this.bounds[axis + 2] <= bound) return true;
    if (this.bounds[axis] >= bound) return false;
    const below = this.#choices.choose(2) === 0;
    this.bounds[below ? axis + 2 : axis] = bound;
    return below;
  }

  isIn(top: number, left: number, bottom: number, right: number): boolean {
    const { bounds } = this;
    if (bounds[0] >= bottom || bounds[1] >= right || bounds[2] <= top || bounds[3] <= left) return false;
    return (
      !this.isBelow(HOLE_ROW, top) &&
      this.isBelow(HOLE_ROW, bottom) &&
      !this.isBelow(HOLE_ROW + 1, left) &&
      this.isBelow(HOLE_ROW + 1, right)
    );
  }

  /** The plain number that a value stands for. */
  exact(value: number): number {
    if (value < HOLE_ROW) return value;
    const axis = value - HOLE_ROW;
    this.bounds[axis] += this.#choices.choose(this.bounds[axis + 2] - this.bounds[axis]);
    this.bounds[axis + 2] = this.bounds[axis] + 1;
    return this.bounds[axis];
  }
}
