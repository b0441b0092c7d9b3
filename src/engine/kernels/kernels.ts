/**
 * Starts the WebAssembly loops for one large job. They reach only their own memory, so the job keeps its band of labels
 * and its text there, and nothing is copied on the way from a template to the output.
 */
import { BAND_CELLS } from "../board/window.js";
import compiled from "./assembly/loops.ts?compiled";

/** The functions of assembly/loops.ts. */
interface Loops {
  addOffsets(to: number, blocks: number, height: number, row: number, col: number, count: number): void;
  printLabels(
    to: number,
    from: number,
    count: number,
    separator: number,
    quads: number,
    mark: number,
    markLength: number,
  ): number;
}

/** The loops, and the parts of their memory. An array's `byteOffset` is its address. */
export interface Kernels {
  readonly loops: Loops;
  readonly band: Uint32Array;
  /** A tiling has at most five. */
  readonly templates: readonly Uint32Array[];
  readonly blocks: Uint32Array;
  readonly text: Uint8Array;
  readonly quads: Uint32Array;
  readonly mark: Uint8Array;
}

export const TEXT_BYTES = 2 ** 19;
/** Of 64 KB each: enough for the parts below. */
const PAGES = 49;
/** Room after each part for what a loop writes past its end. */
const SLACK = 64;

function partsOf({ buffer }: WebAssembly.Memory): Omit<Kernels, "loops"> {
  let free = 0;
  const bytes = (length: number): Uint8Array => {
    const part = new Uint8Array(buffer, free, length);
    free += length + SLACK;
    return part;
  };
  const words = (length: number): Uint32Array => new Uint32Array(buffer, bytes(4 * length).byteOffset, length);
  return {
    band: words(Number(BAND_CELLS)),
    templates: Array.from({ length: 5 }, () => words(256 * 256)),
    blocks: words(2 ** 16),
    text: bytes(TEXT_BYTES),
    quads: words(10_000),
    mark: bytes(256),
  };
}

/** Up to here the kernels save less time than a new memory costs. */
const FEW_CELLS = 2 ** 19;

/** `null` once starting has failed, which is slow enough not to try again. */
let module: WebAssembly.Module | null | undefined;
const owners = new WeakMap<ArrayBufferLike, Kernels>();

/**
 * New kernels, or `null` where the caller is to use its plain loop: for few cells, and where WebAssembly is missing,
 * forbidden by a page's policy, or denied the gigabytes of address space that V8 reserves around any memory.
 */
export function kernelsFor(cells: bigint): Kernels | null {
  if (cells <= FEW_CELLS || module === null) return null;
  try {
    // The memory comes first: under `ulimit -v` its failure can be caught, while a lack of room for code is fatal.
    const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    module ??= new WebAssembly.Module(Uint8Array.from(compiled));
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a module's exports have no types
    const kernels = { loops: exports as unknown as Loops, ...partsOf(memory) };
    owners.set(memory.buffer, kernels);
    return kernels;
  } catch {
    module = null;
    return null;
  }
}

let kept: Kernels | null = null;

/** The same for a job that ends before any other can begin. All such jobs share one memory, as a new one takes 2 ms. */
export function sharedKernelsFor(cells: bigint): Kernels | null {
  return cells <= FEW_CELLS ? null : (kept ??= kernelsFor(cells));
}

/** The kernels in whose memory a band lies, if it does. */
export function kernelsHolding(band: Uint32Array): Kernels | undefined {
  return owners.get(band.buffer);
}
