/** Unpacks the part for assignments and classes when it is first needed. */
import { signal } from "@preact/signals";
import { unpack } from "../worker/packed.js";
import { Host, KEPT_KEY } from "./host.js";
import * as lent from "./lent.js";
import type * as Part from "./part.js";

const importPart: (address: string) => Promise<{ readonly default: (modules: typeof lent) => typeof Part }> = (
  address,
) => import(/* @vite-ignore */ address);

function isClassKept(): boolean {
  try {
    return localStorage.getItem(KEPT_KEY) !== null;
  } catch {
    return false;
  }
}

export class Course extends Host {
  readonly tools = signal<Part.Tools | null>(null);
  #unpacking?: Promise<Part.Tools>;

  unpack(): Promise<Part.Tools> {
    return (this.#unpacking ??= unpack("course")
      .then(importPart)
      .then((part) => (this.tools.value = part.default(lent).toolsFor(this))));
  }

  readonly openForm = (): void => void this.unpack().then(() => (this.isStating.value = true));

  /** A link with an assignment or with code sets a class aside. Any other shows the class that is kept. */
  openLink(field: string | undefined, hasCode: boolean): void {
    if (field === undefined && this.#unpacking === undefined && !isClassKept()) return;
    if (field !== undefined || hasCode) this.isMarking.value = false;
    if (field !== this.field.value && !this.isMarking.value) {
      this.field.value = field;
      this.assignment.value = field === undefined ? undefined : null;
    }
    this.isStating.value = false;
    void this.unpack().then((tools) => tools.arrive(field === undefined && !hasCode));
  }
}
