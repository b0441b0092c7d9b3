/** A student's source with what they said about it, and its form in a link. */
import type { SourceLanguage } from "../../lang/file-names.js";
import { LANGUAGE_TITLES } from "../../words/web/debug-view-words.js";
import { bytesOfBase64 } from "../worker/packed.js";

export interface Draft {
  readonly source: string;
  /** Each is left out where it is to be worked out from the source. */
  readonly fileName?: string;
  readonly language?: SourceLanguage;
  readonly call?: string;
}

export const SOURCE_LANGUAGES = Object.keys(LANGUAGE_TITLES).filter(
  (name): name is SourceLanguage => name in LANGUAGE_TITLES,
);

const LINK_VERSION = 1;
/** A short link can unpack to a great deal. */
const MOST_UNPACKED_BYTES = 2 ** 20;

/** The editor has one kind of line end, and a verdict must be about the very text that it shows. */
export function withPlainLines(draft: Draft): Draft {
  return { ...draft, source: draft.source.replaceAll(/\r\n?/gu, "\n") };
}

export function fieldsIn(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === "object" ? { ...value } : {};
}

export function draftIn(value: unknown): Draft | undefined {
  const { source, fileName, language, call } = fieldsIn(value);
  if (typeof source !== "string") return undefined;
  return withPlainLines({
    source,
    fileName: typeof fileName === "string" ? fileName : undefined,
    language: SOURCE_LANGUAGES.find((name) => name === language),
    call: typeof call === "string" ? call : undefined,
  });
}

/** The version, a dot, and the draft's JSON, deflated, in the base64 of addresses. */
export async function linkOfDraft({ source, fileName, language, call }: Draft): Promise<string> {
  // A file's name may be a student's, and only its ending says anything about the code.
  const json = JSON.stringify({ source, fileName: fileName?.match(/\.\w+$/u)?.[0], language, call });
  const packed = new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("deflate")));
  const text = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  return `${LINK_VERSION}.${btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function draftOfLink(field: string): Promise<Draft | "newerCode" | "damagedCode"> {
  const [version, text = ""] = field.split(".");
  if (version !== String(LINK_VERSION)) return Number(version) > LINK_VERSION ? "newerCode" : "damagedCode";
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) =>
      (size += chunk.length) > MOST_UNPACKED_BYTES ? stream.error() : stream.enqueue(chunk),
  });
  try {
    const packed = new Blob([bytesOfBase64(text.replaceAll("-", "+").replaceAll("_", "/"))]).stream();
    const json = new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit));
    return draftIn(await json.json()) ?? "damagedCode";
  } catch {
    return "damagedCode";
  }
}
