/**
 * Lists a zip, and unpacks one entry at a time. fflate does the inflating. Its own reader does not tell of a
 * password, a wrong checksum or a name's encoding, and works through all of an entry that lies about its size.
 */
import { Inflate } from "fflate";
import { crcOf } from "../../../engine/formats/crc.js";
import { Unopened, partsOf, stopPast } from "../class/entry.js";
import type { Entry } from "../class/entry.js";
import { decodeNames } from "./stored-names.js";
import type { StoredName } from "./stored-names.js";

const SIGNS = { local: 0x04_03_4b_50, central: 0x02_01_4b_50, end: 0x06_05_4b_50, end64: 0x07_06_4b_50 };
const FIELDS = { zip64: 1, unicodePath: 0x70_75 };
const STORED = 0;
const DEFLATED = 8;
const IN_EXTRA = 0xff_ff_ff_ff;
/** Deflate grows at most a thousandfold, so this bounds what is unpacked past a declared size. */
const CHUNK = 2 ** 14;

/** Reading past the end, and bad compressed data, both throw. */
function orDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Unopened ? error : new Unopened({ code: "damaged" });
  }
}

function inflated(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += CHUNK)
    stream.push(packed.subarray(at, at + CHUNK), at + CHUNK >= packed.length);
  return bytes;
}

class Zip {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  readonly #u16 = (at: number): number => this.#view.getUint16(at, true);
  readonly #u32 = (at: number): number => this.#view.getUint32(at, true);
  readonly #u64 = (at: number): number => Number(this.#view.getBigUint64(at, true));

  entries(): Entry[] {
    let end = this.#bytes.length - 22;
    while (this.#u32(end) !== SIGNS.end) end = this.#bytes.length - end > 2 ** 17 ? -1 : end - 1;
    const end64 = end >= 20 && this.#u32(end - 20) === SIGNS.end64 ? this.#u64(end - 12) : undefined;
    const count = end64 === undefined ? this.#u16(end + 10) : this.#u64(end64 + 32);
    stopPast("classEntries", count);
    const places: number[] = [];
    let at = end64 === undefined ? this.#u32(end + 16) : this.#u64(end64 + 48);
    for (; this.#u32(at) === SIGNS.central; at += 46 + this.#u16(at + 28) + this.#u16(at + 30) + this.#u16(at + 32))
      stopPast("classEntries", places.push(at));
    if (places.length < count) throw new Unopened({ code: "damaged" });
    const names = decodeNames(places.map((place) => this.#name(place)));
    return places.map((place, nth) => this.#entry(place, names[nth])).filter(({ parts }) => parts.length > 0);
  }

  /** Where the extra field of this kind begins, if the entry has one. */
  #field(at: number, kind: number): number | undefined {
    let extra = at + 46 + this.#u16(at + 28);
    const end = extra + this.#u16(at + 30);
    while (extra + 4 <= end && this.#u16(extra) !== kind) extra += 4 + this.#u16(extra + 2);
    return extra + 4 <= end ? extra : undefined;
  }

  /** The size, the packed size and the offset. Zip64 moves any of them to an extra field. */
  #numbers(at: number): number[] {
    const extra = this.#field(at, FIELDS.zip64);
    let moved = 0;
    return [24, 20, 42]
      .map((field) => this.#u32(at + field))
      .map((value) => (value === IN_EXTRA && extra !== undefined ? this.#u64(extra + 4 + 8 * moved++) : value));
  }

  /** The Unicode path counts only while its checksum is that of the plain name, which an older tool may have changed. */
  #name(at: number): StoredName {
    const bytes = this.#bytes.subarray(at + 46, at + 46 + this.#u16(at + 28));
    const extra = this.#field(at, FIELDS.unicodePath);
    const length = extra === undefined ? 0 : this.#u16(extra + 2);
    if (extra !== undefined && length > 5 && this.#bytes[extra + 4] === 1 && this.#u32(extra + 5) === crcOf(bytes))
      return { bytes: this.#bytes.subarray(extra + 9, extra + 4 + length), isUnicode: true };
    return { bytes, isUnicode: (this.#u16(at + 8) & 0x800) !== 0 };
  }

  #entry(at: number, name: string): Entry {
    const flags = this.#u16(at + 8);
    const method = this.#u16(at + 10);
    const crc = this.#u32(at + 16);
    const [size, packedSize, local] = this.#numbers(at);
    const read = (): Uint8Array => {
      if (flags & 1) throw new Unopened({ code: "encrypted" });
      if (method !== STORED && method !== DEFLATED) throw new Unopened({ code: "other-archive" });
      const start = local + 30 + this.#u16(local + 26) + this.#u16(local + 28);
      // No packer makes data much larger, and a run of empty blocks would cost time that no size accounts for.
      const packed = this.#bytes.subarray(start, start + Math.min(packedSize, 2 * size + 1024));
      const bytes = method === STORED ? packed : inflated(packed, size);
      if (this.#u32(local) !== SIGNS.local || bytes.length !== size || crcOf(bytes) !== crc)
        throw new Unopened({ code: "damaged" });
      return bytes;
    };
    return { parts: partsOf(name), isFolder: /[/\\]$/u.test(name), size, read: () => orDamaged(read) };
  }
}

/** It may throw `Unopened`. */
export function zipEntries(bytes: Uint8Array): Entry[] {
  return orDamaged(() => new Zip(bytes).entries());
}
