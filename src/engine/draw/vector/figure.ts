/** A vector picture as a list of layers. SVG, TikZ and PNG only spell it out. */
import type { Caption } from "../layout.js";

export type Point = readonly [x: number, y: number];
export type Path = readonly Point[];

export interface Stroke {
  readonly colour: string;
  readonly width: number;
  readonly dashed?: boolean;
}

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Layer =
  | { readonly kind: "polygons"; readonly fill?: string; readonly stroke?: Stroke; readonly paths: readonly Path[] }
  | { readonly kind: "lines"; readonly stroke: Stroke; readonly paths: readonly Path[] }
  | { readonly kind: "dots"; readonly fill: string; readonly radius: number; readonly centres: readonly Point[] }
  | {
      readonly kind: "texts";
      readonly fill: string;
      readonly captions: readonly Caption[];
      /** The end of each caption that is at its `x`, if not its middle. */ readonly anchor?: "start" | "end";
    }
  | { readonly kind: "clipped"; readonly area: Bounds; readonly layers: readonly Layer[] };

export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly paper: string;
  readonly layers: readonly Layer[];
}

/** Moves a text down from its centre to its baseline, as a share of its size. */
export const BASELINE = 0.36;

/** A dashed line's dashes and gaps, in widths of the line. */
export const DASH = { on: 4, off: 3 };

/** Room enough for a text in the usual fonts: Chinese characters are a full em wide, and others about half. */
export function textWidth(text: string, size: number): number {
  return size * (0.56 * text.length + 0.44 * (text.match(/[^\0-\u2FFF]/gu)?.length ?? 0));
}

export function rectangle(x: number, y: number, width: number, height: number): Path {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** Items by a key, in order of first appearance. */
export function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups];
}

export function isEmpty(layer: Layer): boolean {
  if (layer.kind === "clipped") return layer.layers.length === 0;
  return (layer.kind === "dots" ? layer.centres : layer.kind === "texts" ? layer.captions : layer.paths).length === 0;
}

/** A coordinate with no more digits than anyone can see. */
export function short(value: number): string {
  return String(Math.round(value * 100) / 100);
}
