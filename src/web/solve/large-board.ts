/** Keeps the latest board that is too large for a link in the browser's tab, so that a reload finds it. */
import type { ReadonlySignal } from "@preact/signals";
import { effect, signal, untracked } from "@preact/signals";
import type { Region } from "../../engine/board/region.js";
import { keepInTab, keptInTab, newId } from "../shell/places.js";
import { Lane } from "../worker/lane.js";

const KEY = "large-board";

interface Painted {
  readonly region: ReadonlySignal<Region>;
  readonly code: ReadonlySignal<string | undefined>;
  readonly stroking: ReadonlySignal<boolean>;
}

export class LargeBoard {
  /** Tells this board from that of any other link which says only that its board was too large. */
  readonly id = signal(newId());
  /** Whether the tab's storage refused the board. */
  readonly isAtRisk = signal(false);
  readonly #lane = new Lane<typeof import("./tasks.js")>();

  constructor(solve: Painted) {
    effect(() => {
      if (solve.stroking.value || solve.code.value !== undefined) return;
      const id = this.id.value;
      const region = solve.region.value;
      void untracked(() => this.#keep(id, region));
    });
  }

  async #keep(id: string, region: Region): Promise<void> {
    const code = await this.#lane.run("wholeCode", region);
    if (code !== undefined) this.isAtRisk.value = !keepInTab(KEY, `${id} ${code}`);
  }

  /** The code of the board that was kept under `id`. */
  kept(id: string): string | undefined {
    const [keptId, code] = keptInTab(KEY)?.split(" ") ?? [];
    return keptId === id ? code : undefined;
  }
}
