/** The variables of a search in a heap, with those of the latest conflicts on top. */
const DECAY = 0.8;
const LARGEST = 1e100;

export class Activity {
  private score = new Float64Array(0);
  private heap = new Int32Array(0);
  /** Where each variable is in the heap, or −1. */
  private place = new Int32Array(0);
  private size = 0;
  private step = 1;

  /** Starts afresh, with the variables in their own order. */
  reset(count: number): void {
    if (count > this.heap.length) {
      this.score = new Float64Array(2 * count);
      this.heap = new Int32Array(2 * count);
      this.place = new Int32Array(2 * count);
    }
    for (let variable = 0; variable < count; variable++) {
      this.score[variable] = -variable * 1e-9;
      this.heap[variable] = this.place[variable] = variable;
    }
    this.size = count;
    this.step = 1;
  }

  bump(variable: number, weight = 1): void {
    this.score[variable] += this.step * weight;
    if (this.place[variable] >= 0) this.raise(variable, this.place[variable]);
  }

  decay(): void {
    this.step /= DECAY;
    if (this.step < LARGEST) return;
    for (let variable = 0; variable < this.score.length; variable++) this.score[variable] /= LARGEST;
    this.step /= LARGEST;
  }

  restore(variable: number): void {
    if (this.place[variable] < 0) this.raise(variable, this.size++);
  }

  /** Takes out the most active variable. The heap must not be empty. */
  pop(): number {
    const { heap, place, score } = this;
    const top = heap[0];
    const size = --this.size;
    const last = heap[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && score[heap[child + 1]] > score[heap[child]]) child++;
      if (score[heap[child]] <= score[last]) break;
      place[(heap[at] = heap[child])] = at;
      at = child;
    }
    place[(heap[at] = last)] = at;
    place[top] = -1;
    return top;
  }

  private raise(variable: number, from: number): void {
    const { heap, place, score } = this;
    let at = from;
    while (at > 0 && score[heap[(at - 1) >> 1]] < score[variable]) {
      place[(heap[at] = heap[(at - 1) >> 1])] = at;
      at = (at - 1) >> 1;
    }
    place[(heap[at] = variable)] = at;
  }
}
