/** Why a region has no tiling. `cells` are the indices to show; none where the reason is the whole region. */
export interface Impossibility {
  /**
   * - `area`: its cells are no multiple of three.
   * - `part`: `cells` are cut off from the rest, and no multiple of three.
   * - `unreachable`: no tile fits on the one cell in `cells`.
   * - `patch`: `cells` cannot all be covered, even by tiles that reach beyond them.
   * - `door`: `cells` are a narrow passage, and no way to cover it leaves a multiple of three on each side.
   * - `colouring`: no tile covers two of `cells`, and there are more of them than tiles.
   * - `exhausted`: a complete search found no tiling, and none of the reasons above was found.
   */
  readonly code: "area" | "part" | "unreachable" | "patch" | "door" | "colouring" | "exhausted";
  readonly cells: readonly number[];
}

export const EXHAUSTED: Impossibility = { code: "exhausted", cells: [] };

/** Hears the clearest reason so far, from the moment that "no" is proved. Whoever drops the work then still has a verdict. */
export type OnProof = (obstacle: Impossibility) => void;

/** A tiling as row-major shapes (see engine/board/shape.ts), or the reason that there is none. */
export type SearchResult = { readonly shapes: Uint8Array } | { readonly obstacle: Impossibility };
