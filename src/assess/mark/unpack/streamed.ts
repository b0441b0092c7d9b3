/**
 * Reads 7z, rar and tar with libarchive. They can be read only from start to end, so all that may be work is
 * unpacked at once. The package's own front needs a worker from a file, and unpacks without any limit.
 */
import start from "libarchive.js/src/webworker/wasm-gen/libarchive.js";
import type { Libarchive } from "libarchive.js/src/webworker/wasm-gen/libarchive.js";
import { unpacked } from "../../../lang/unpacked.js";
import { Unopened, obstacleOf, partsOf, stopPast } from "../class/entry.js";
import type { Allowance, Entry, Obstacle } from "../class/entry.js";
import { isOwnPath, kindOf } from "../class/names.js";
import { decodeNames } from "./stored-names.js";

const TYPES = { file: 0o10_0000, folder: 0o04_0000 };
/** Names are given in this locale's encoding. */
const LOCALE = new TextEncoder().encode("en_US.UTF-8\0");

/** Where an entry keeps its size in this build, whose function for that drops all but the low 32 bits. */
const SIZE_AT = 104;
/** The last block of a whole rar, in versions 5 and 4. */
const RAR_ENDS = ["\u001DwVQ\u0003\u0005\u0004\0", "\u00C4={\0@\u0007\0"];

let binary: Promise<Uint8Array> | undefined;

/** One archive, in a machine of its own: its memory goes with it, and a damaged one harms no other. */
class Reader {
  readonly #wasm: Libarchive;
  readonly #archive: number;

  constructor(wasm: Libarchive, bytes: Uint8Array) {
    this.#wasm = wasm;
    this.#archive = wasm._archive_open(this.#put(bytes), bytes.length, 0, this.#put(LOCALE));
    this.#check();
  }

  #put(bytes: Uint8Array): number {
    const address = this.#wasm._malloc(bytes.length);
    if (address === 0) throw new Unopened({ code: "other-archive" });
    this.#wasm.HEAPU8.set(bytes, address);
    return address;
  }

  #string(address: number): Uint8Array {
    const { HEAPU8 } = this.#wasm;
    return address === 0 ? new Uint8Array() : HEAPU8.slice(address, HEAPU8.indexOf(0, address));
  }

  /** The build's functions give no status, so a failure shows only as the library's message. */
  #check(): void {
    const message = new TextDecoder().decode(this.#string(this.#wasm._archive_error_string(this.#archive)));
    if (/encrypt|passphrase/iu.test(message)) throw new Unopened({ code: "encrypted" });
    if (/unrecognized|unsupported|not supported|support unavailable/iu.test(message))
      throw new Unopened({ code: "other-archive" });
    if (message !== "") throw new Unopened({ code: "damaged" });
  }

  next(): { name: Uint8Array; type: number; size: number } | undefined {
    const wasm = this.#wasm;
    const entry = wasm._get_next_entry(this.#archive);
    if (entry === 0) {
      this.#check();
      return undefined;
    }
    if (wasm._archive_entry_is_encrypted(entry) !== 0) throw new Unopened({ code: "encrypted" });
    const name = this.#string(wasm._archive_entry_pathname(entry));
    const size = Number(new DataView(wasm.HEAPU8.buffer).getBigUint64(entry + SIZE_AT, true));
    return { name, type: wasm._archive_entry_filetype(entry), size };
  }

  /** Asking for one byte more reaches the entry's end, where its checksum is tested. */
  read(size: number): Uint8Array {
    const address = this.#wasm._get_filedata(this.#archive, size + 1);
    this.#check();
    const bytes = this.#wasm.HEAPU8.slice(address, address + size);
    this.#wasm._free(address);
    return bytes;
  }
}

function refusing(obstacle: Obstacle): () => never {
  return () => {
    throw new Unopened(obstacle);
  };
}

function contentOf(reader: Reader, size: number, isWanted: boolean, allowance: Allowance): Entry["read"] {
  allowance.pass(size);
  if (!isWanted) return refusing({ code: "unreadable-file" });
  try {
    allowance.hold(size);
  } catch (error) {
    return refusing(obstacleOf(error));
  }
  const bytes = reader.read(size);
  return () => bytes;
}

function entriesOf(reader: Reader, allowance: Allowance): Entry[] {
  const found = [];
  for (let header = reader.next(); header !== undefined; header = reader.next()) {
    const { name, type, size } = header;
    const parts = partsOf(new TextDecoder().decode(name));
    const isWanted = type === TYPES.file && isOwnPath(parts) && kindOf(parts.at(-1) ?? "") !== "other";
    stopPast("classEntries", found.push({ ...header, read: contentOf(reader, size, isWanted, allowance) }));
  }
  const names = decodeNames(found.map(({ name }) => ({ bytes: name, isUnicode: false })));
  return found
    .map(({ type, size, read }, at) => ({
      parts: partsOf(names[at]),
      isFolder: type === TYPES.folder,
      size,
      isHeld: true,
      read,
    }))
    .filter(({ parts }) => parts.length > 0);
}

/** libarchive takes the end of a rar or a 7z that was cut short for a proper end. */
function isCutShort(bytes: Uint8Array, entries: readonly Entry[]): boolean {
  const tail = String.fromCodePoint(...bytes.subarray(-64));
  const isRar = String.fromCodePoint(...bytes.subarray(0, 4)) === "Rar!";
  return entries.length === 0 || (isRar && !RAR_ENDS.some((end) => tail.includes(end)));
}

/** It may throw `Unopened`. */
export async function streamedEntries(bytes: Uint8Array, allowance: Allowance): Promise<Entry[]> {
  const wasmBinary = await (binary ??= unpacked(import("libarchive.js/dist/libarchive.wasm?packed")));
  const silent = (): void => undefined;
  const wasm = await start({ wasmBinary, locateFile: () => "", print: silent, printErr: silent });
  try {
    const entries = entriesOf(new Reader(wasm, bytes), allowance);
    if (!isCutShort(bytes, entries)) return entries;
  } catch (error) {
    if (error instanceof Unopened) throw error;
  }
  throw new Unopened({ code: "damaged" });
}
