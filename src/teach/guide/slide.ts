/** One page of the guide. All that it shows follows from the cells that have been clicked on it, in order. */
import type { Place, Placement } from "../../engine/board/grid.js";
import type { GuideScript } from "./script.js";

export interface Square {
  readonly top: number;
  readonly left: number;
  readonly size: number;
}

/** A square of cells that is outlined, split by dashed lines, or tinted. */
export interface Highlight extends Square {
  readonly look: "frame" | "split" | "fault" | "picked" | "share0" | "share1" | "share2";
  readonly label?: string;
}

export interface Piece extends Placement {
  readonly colour: string;
}

export interface Picture {
  readonly k: number;
  readonly hole: Place;
  /** How many levels of quadrants stand apart. */
  readonly apart?: number;
  /** Leaves room for this many levels to stand apart, so that the cells keep their size while they slide. */
  readonly room?: number;
  readonly tiles?: readonly Piece[];
  readonly standIns?: readonly Place[];
  readonly areas?: readonly Highlight[];
  /** A note beside each quadrant of the board. */
  readonly notes?: readonly { readonly text: string; readonly isFault: boolean }[];
  /** The call whose values are marked. */
  readonly call?: Square & { readonly hole: Place; readonly withHalf: boolean };
}

/** What stands under a page's text. */
export type Exhibit =
  | { readonly kind: "tiles"; readonly gapsLaid: readonly number[] }
  | { readonly kind: "sum"; readonly text: string }
  | { readonly kind: "code"; readonly lines: readonly string[] }
  | { readonly kind: "table"; readonly rows: readonly (readonly string[])[] }
  | { readonly kind: "onward" };

interface Slide {
  readonly words: { readonly title: string; readonly text: readonly string[]; readonly task: string };
  readonly picture: Picture;
  readonly exhibit?: Exhibit;
  /** The answer to the last click. */
  readonly reply?: string | undefined;
  readonly isWrong?: boolean;
  /** The clicks that do the next part of the task. There are none once it is done. */
  readonly solution: readonly Place[];
  /** What a click does: it picks a tile's cell, so that a drag picks three, or it explores, even after the task. */
  readonly clicks?: "lay" | "explore";
}

export type Page = (clicks: readonly Place[], script: GuideScript) => Slide;
