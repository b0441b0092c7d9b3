/** The tiling that was asked for by its number. It belongs to one board, so an edit leaves it behind. */
import type { ReadonlySignal } from "@preact/signals";
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Region } from "../../engine/board/region.js";
import type { ColouredTiles } from "../../engine/solve/region-facts.js";
import type { Shell } from "../shell/shell.js";
import { Lane } from "../worker/lane.js";

interface TilingWanted {
  readonly region: Region;
  readonly nth: bigint;
}

export class ChosenTiling {
  readonly #lane = new Lane<typeof import("./tasks.js")>();
  readonly #asked = signal<TilingWanted | null>(null);
  readonly #found = signal<(TilingWanted & { readonly count: bigint; readonly tiles: ColouredTiles }) | null>(null);

  /** The number that was last asked for on this board. */
  readonly nth = computed(() => this.#onBoard(this.#asked.value)?.nth);
  /** The tiling on show, which stays until the next has come. */
  readonly shown = computed(() => (this.nth.value === undefined ? null : this.#onBoard(this.#found.value)));
  readonly isAwaited = computed(() => this.nth.value !== this.shown.value?.nth);

  readonly #region: ReadonlySignal<Region>;
  readonly #shell: Shell;

  constructor(region: ReadonlySignal<Region>, shell: Shell) {
    [this.#region, this.#shell] = [region, shell];
  }

  #onBoard<Thing extends TilingWanted>(thing: Thing | null): Thing | null {
    return thing?.region === this.#region.value ? thing : null;
  }

  choose(nth: bigint | undefined): void {
    this.#asked.value = nth === undefined ? null : { region: this.#region.value, nth };
  }

  readonly cancel = (): void => this.choose(this.shown.value?.nth);

  async #find(asked: TilingWanted): Promise<void> {
    try {
      const found = await this.#lane.run("nthTiles", asked);
      if (found === null) this.cancel();
      else if (found !== undefined) this.#found.value = { ...asked, ...found };
    } catch (error) {
      this.cancel();
      this.#shell.notice.value = () => this.#shell.sentenceFor(error);
    }
  }

  /** Starts finding what is asked for, and returns the way to stop. */
  follow(): () => void {
    return effect(() => {
      const asked = this.#asked.value;
      if (asked !== null && this.isAwaited.value) untracked(() => void this.#find(asked));
      return () => this.#lane.cancel();
    });
  }
}
