/** The one place where users' bytes become text. */
import { analyse } from "chardet";

/** GB18030 includes GBK. */
const ENCODINGS = new Set(["UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"]);
/** Detection takes a quarter of a second a megabyte, so it sees this much, from the first byte that is not ASCII. */
const SAMPLE_BYTES = 2 ** 14;

export function decodeText(bytes: Uint8Array | string): string {
  if (typeof bytes === "string") return bytes;
  const start = Math.max(
    0,
    bytes.findIndex((byte) => byte > 127),
  );
  const match = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).find(({ name }) => ENCODINGS.has(name));
  return new TextDecoder(match?.name).decode(bytes);
}
