/** What the writers of all text and binary formats take and give. */
import type { Tiling } from "../board/tiling.js";
import type { Window } from "../board/window.js";

/** What a writer is asked to write. All of it has been checked. */
export interface WriteRequest {
  readonly tiling: Tiling;
  readonly window: Window;
  readonly oneBased: boolean;
  /** As in C's `%4d` and `%-4d`; 0 for no padding. */
  readonly width: number;
  readonly holeMark: string | undefined;
  /** Told how many more cells are done, now and then. */
  readonly advance: (cells: number) => void;
}

/** A writer's output. A chunk of bytes is good only until the next chunk is asked for. */
export type Chunks = Iterable<Uint8Array | string>;

/** Passes bands through, and reports each once it has been used. */
export function* reporting<Band extends { length: number }>(
  bands: Iterable<Band>,
  request: WriteRequest,
): Generator<Band> {
  for (const band of bands) {
    yield band;
    request.advance(band.length);
  }
}

const CHUNK_CHARACTERS = 2 ** 16;

/** A line for each item, gathered into chunks that are worth a write. */
export function* batched<Item>(items: Iterable<Item>, lineOf: (item: Item) => string): Generator<string> {
  let text = "";
  for (const item of items) {
    text += lineOf(item);
    if (text.length < CHUNK_CHARACTERS) continue;
    yield text;
    text = "";
  }
  yield text;
}

/** Returns a function to call with each further amount of work done. */
export function progressOver(total: number, onProgress?: (done: number) => void): (amount: number) => void {
  let done = 0;
  return (amount) => {
    done += amount;
    onProgress?.(Math.min(1, done / total));
  };
}
