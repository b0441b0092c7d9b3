/** Gives the rows of a scan by their index, in any order. */
export class RowReader<Row> {
  readonly #start: () => Iterator<Row>;
  readonly #copy: ((row: Row) => Row) | undefined;
  readonly #kept: Row[] = [];
  #scan?: Iterator<Row>;
  #last?: Row;
  #read = 0;

  /** With `copy` every row is kept once read. Without it, asking for an earlier row starts the scan again. */
  constructor(start: () => Iterator<Row>, copy?: (row: Row) => Row) {
    this.#start = start;
    this.#copy = copy;
  }

  at(index: number): Row {
    if (index < this.#kept.length) return this.#kept[index];
    if (this.#scan === undefined || index < this.#read - 1) [this.#scan, this.#read] = [this.#start(), 0];
    while (this.#last === undefined || this.#read <= index) {
      const next = this.#scan.next();
      if (next.done === true) throw new RangeError("the scan ended above the row");
      this.#last = next.value;
      this.#read++;
      if (this.#copy !== undefined) this.#kept.push(this.#copy(next.value));
    }
    return this.#last;
  }
}
