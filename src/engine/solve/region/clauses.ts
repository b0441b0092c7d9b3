/**
 * The constraints of a search, in one flat array that is reused from one window to the next.
 * Literal 2v says that variable v is true, and 2v + 1 that it is false.
 */

// A clause is the next link for each of its two watched literals, its size, its glue, and its literals.
export const SIZE = 2;
const GLUE = 3;
export const FIRST = 4;
/** Clauses that tie this few levels of decisions together are never forgotten. Given ones have glue 0. */
const PRECIOUS = 2;

export class Clauses {
  data = new Int32Array(1024);
  /** For each literal, its first watch: 2 × clause + which of the two watched literals it is. 0 ends a list. */
  watches = new Int32Array(0);
  /** For each variable, its first membership of a group: the next membership, then where the group is. */
  memberships = new Int32Array(0);
  private end = 1;
  private all: number[] = [];

  reset(count: number): void {
    if (count > this.memberships.length) {
      this.watches = new Int32Array(4 * count);
      this.memberships = new Int32Array(2 * count);
    }
    this.watches.fill(0, 0, 2 * count);
    this.memberships.fill(0, 0, count);
    this.end = 1;
    this.all = [];
  }

  /** At least one of two or more literals holds. */
  add(literals: readonly number[], glue: number): number {
    const clause = this.reserve(FIRST + literals.length);
    const { data } = this;
    data[clause + SIZE] = literals.length;
    data[clause + GLUE] = glue;
    for (let index = 0; index < literals.length; index++) data[clause + FIRST + index] = literals[index];
    this.watch(clause);
    return clause;
  }

  /** At most one of the literals, all positive, holds. A group stands for a clause on every pair of them. */
  addGroup(literals: readonly number[]): void {
    const size = literals.length;
    const group = this.reserve(1 + 3 * size);
    const { data, memberships } = this;
    data[group] = size;
    for (let index = 0, link = group + 1 + size; index < size; index++, link += 2) {
      data[group + 1 + index] = literals[index];
      data[link] = memberships[literals[index] >> 1];
      data[link + 1] = group;
      memberships[literals[index] >> 1] = link;
    }
  }

  /** Drops the worse half of the learnt clauses. The rest move, so none may be in use as a reason. */
  forget(): void {
    const { data, all } = this;
    const learnt = all.filter((clause) => data[clause + GLUE] > 0);
    if (learnt.length === 0) return;
    const ranked = learnt.toSorted((a, b) => data[a + GLUE] - data[b + GLUE] || b - a);
    const dropped = new Set(ranked.slice(ranked.length >> 1).filter((clause) => data[clause + GLUE] > PRECIOUS));
    this.watches.fill(0);
    this.all = [];
    this.end = learnt[0];
    for (const clause of all) {
      if (clause < learnt[0]) this.watch(clause);
      else if (!dropped.has(clause)) {
        const length = FIRST + data[clause + SIZE];
        data.copyWithin(this.end, clause, clause + length);
        this.watch(this.end);
        this.end += length;
      }
    }
  }

  private watch(clause: number): void {
    const { data, watches } = this;
    for (let side = 0; side < 2; side++) {
      const literal = data[clause + FIRST + side];
      data[clause + side] = watches[literal];
      watches[literal] = 2 * clause + side;
    }
    this.all.push(clause);
  }

  private reserve(length: number): number {
    if (this.end + length > this.data.length) {
      const larger = new Int32Array(2 * (this.end + length));
      larger.set(this.data);
      this.data = larger;
    }
    this.end += length;
    return this.end - length;
  }
}
