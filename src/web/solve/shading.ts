/** On a board that needs one more hole, shades each cell by the number of tilings that have the hole there. */
import type { ReadonlySignal } from "@preact/signals";
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Region } from "../../engine/board/region.js";
import { least, most } from "../../engine/board/window.js";
import { Lane } from "../worker/lane.js";

/** From the fewest tilings to the most, in equal steps, each with a colour for text on it. */
export const SHADES = [
  ["#fff3c4", "#1c2330"],
  ["#fddc8a", "#1c2330"],
  ["#fbbb5c", "#1c2330"],
  ["#f4943c", "#1c2330"],
  ["#c9561d", "#ffffff"],
  ["#a13a16", "#ffffff"],
  ["#722410", "#ffffff"],
] as const;

export interface Shades {
  /** Row-major. */
  readonly counts: readonly bigint[];
  /** The range of the counts that are not 0. */
  readonly fewest: bigint;
  readonly greatest: bigint;
}

/** An index into `SHADES`, for a count that is not 0. */
export function shadeOf({ fewest, greatest }: Shades, count: bigint): number {
  const last = SHADES.length - 1;
  return count === greatest ? last : Number((BigInt(SHADES.length) * (count - fewest)) / (greatest - fewest));
}

function shadesOf(counts: readonly bigint[]): Shades {
  const greatest = counts.reduce((a, b) => most(a, b), 0n);
  return { counts, greatest, fewest: counts.reduce((a, b) => (b === 0n ? a : least(a, b)), greatest) };
}

export class Shading {
  readonly isOn = signal(false);
  readonly #lane = new Lane<typeof import("./tasks.js")>();
  readonly #counted = signal<{ readonly region: Region; readonly shades: Shades | "tooLong" } | null>(null);

  readonly isOffered = computed(() => this.#region.value.present.reduce((area, cell) => area + cell, 0) % 3 === 1);

  readonly state = computed(() => {
    if (!this.isOn.value || !this.isOffered.value || this.#stroking.value) return "off";
    return this.#counted.value?.region === this.#region.value ? this.#counted.value.shades : "counting";
  });

  readonly shown = computed(() => (typeof this.state.value === "string" ? null : this.state.value));

  readonly #region: ReadonlySignal<Region>;
  readonly #stroking: ReadonlySignal<boolean>;

  constructor(region: ReadonlySignal<Region>, stroking: ReadonlySignal<boolean>) {
    [this.#region, this.#stroking] = [region, stroking];
  }

  async #count(region: Region): Promise<void> {
    const counts = await this.#lane.run("holeCounts", region);
    if (counts !== undefined) this.#counted.value = { region, shades: counts === null ? "tooLong" : shadesOf(counts) };
  }

  /** Starts following the board, and returns the way to stop. */
  follow(): () => void {
    return effect(() => {
      const region = this.#region.value;
      if (this.state.value === "counting") untracked(() => void this.#count(region));
      return () => this.#lane.cancel();
    });
  }
}
