/** Opens an archive by what it holds, since students rename a rar or a 7z when a zip is asked for. */
import type { Allowance, Entry } from "../class/entry.js";
import { zipEntries } from "./zip.js";

/** How 7z, rar, gzip, bzip2 and xz begin. */
const SIGNATURE = /^(?:7z\u00BC\u00AF|Rar!|.\u008B|BZh|\u00FD7zXZ)/su;
const TAR_MARK_AT = 257;

/** It may throw `Unopened`. */
export async function archiveEntries(entry: Entry, allowance: Allowance): Promise<Entry[]> {
  const bytes = allowance.read(entry);
  const head = String.fromCodePoint(...bytes.subarray(0, 512));
  if (!SIGNATURE.test(head) && !head.startsWith("ustar", TAR_MARK_AT)) return zipEntries(bytes);
  const { streamedEntries } = await import("./streamed.js");
  return streamedEntries(bytes, allowance);
}
