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

const BYTE_ORDER_MARKS = { "239,187": "utf-8", "255,254": "utf-16le", "254,255": "utf-16be" };

function strictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Chinese takes its high bytes in pairs, and the accents of Western languages mostly stand alone. */
function legacyEncodingOf(bytes: Uint8Array): string {
  const isHigh = (at: number): boolean => bytes[at] > 127;
  const high = bytes.filter((_, at) => isHigh(at));
  const lone = bytes.filter((_, at) => isHigh(at) && !isHigh(at - 1) && !isHigh(at + 1));
  return lone.length * 2 > high.length && !/\p{Script=Han}{2}/u.test(strictly(bytes, "gb18030") ?? "")
    ? "windows-1252"
    : "gb18030";
}

/**
 * A spreadsheet's CSV. It will be written again, so bytes that fit no encoding give `undefined`, and no stand-ins.
 * `isBare` is UTF-8 with no byte order mark.
 */
export function decodeSheet(bytes: Uint8Array | string): { text: string; isBare: boolean } | undefined {
  if (typeof bytes === "string") return { text: bytes.replace(/^\uFEFF/u, ""), isBare: !bytes.startsWith("\uFEFF") };
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => mark === bytes.subarray(0, 2).join())?.[1];
  const zeroAt = bytes.indexOf(0);
  const known = marked ?? (zeroAt === -1 ? undefined : zeroAt % 2 === 1 ? "utf-16le" : "utf-16be");
  const bare = known === undefined ? strictly(bytes, "utf-8") : undefined;
  const text = bare ?? strictly(bytes, known ?? legacyEncodingOf(bytes));
  return text === undefined ? undefined : { text, isBare: bare !== undefined };
}
