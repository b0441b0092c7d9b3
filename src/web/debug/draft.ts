/** A student's source with what they said about it, and its form in a link. */
import type { SourceLanguage } from "../../lang/file-names.js";
import { listingOf } from "../../lang/listing.js";
import type { SourceFile } from "../../lang/listing.js";
import { LANGUAGE_TITLES } from "../../words/web/debug-view-words.js";
import { packedText, unpackedText } from "../shell/link-text.js";

export interface Draft {
  /** The text of the file that is run. */
  readonly source: string;
  /** The program's other files, if it has any. */
  readonly others?: readonly SourceFile[];
  /** Each is left out where it is to be worked out from the source. */
  readonly fileName?: string;
  readonly language?: SourceLanguage;
  readonly call?: string;
}

export const SOURCE_LANGUAGES = Object.keys(LANGUAGE_TITLES).filter(
  (name): name is SourceLanguage => name in LANGUAGE_TITLES,
);

/** Of saves and links alike. Version 2 added `others`. */
export const VERSIONS: readonly unknown[] = [1, 2];

/** The oldest version that holds them, so that an older copy of the page opens all that it can. */
export function versionFor(drafts: readonly (Draft | null)[]): number {
  return drafts.some((draft) => draft?.others !== undefined) ? 2 : 1;
}

export function filesOf({ source, fileName = "", others = [] }: Draft): SourceFile[] {
  return [{ name: fileName, text: source }, ...others];
}

export function draftOfFiles([{ name, text }, ...others]: readonly SourceFile[]): Draft {
  return { source: text, fileName: name, others: others.length > 0 ? others : undefined };
}

/** All the code of a draft as one text. */
export function codeOf(draft: Draft | null): string {
  return draft === null ? "" : listingOf(filesOf(draft));
}

export const hasCode = (draft: Draft | null): boolean => /\S/u.test(codeOf(draft));

/** The draft with another text in one of its files. */
export function withText(draft: Draft, file: number, text: string): Draft {
  if (file === 0) return { ...draft, source: text };
  return { ...draft, others: draft.others?.map((other, at) => (at === file - 1 ? { ...other, text } : other)) };
}

const plainLines = (text: string): string => text.replaceAll(/\r\n?/gu, "\n");

/** The editor has one kind of line end, and a verdict must be about the very text that it shows. */
export function withPlainLines(draft: Draft): Draft {
  const others = draft.others?.map(({ name, text }) => ({ name, text: plainLines(text) }));
  return { ...draft, source: plainLines(draft.source), others };
}

export function fieldsIn(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === "object" ? { ...value } : {};
}

function isFile(value: unknown): value is SourceFile {
  const { name, text } = fieldsIn(value);
  return typeof name === "string" && typeof text === "string";
}

export function draftIn(value: unknown): Draft | undefined {
  const { source, others = [], fileName, language, call } = fieldsIn(value);
  if (typeof source !== "string" || !Array.isArray(others) || !others.every(isFile)) return undefined;
  return withPlainLines({
    source,
    others: others.length > 0 ? others : undefined,
    fileName: typeof fileName === "string" ? fileName : undefined,
    language: SOURCE_LANGUAGES.find((name) => name === language),
    call: typeof call === "string" ? call : undefined,
  });
}

/** The version, a dot, and the draft's JSON, deflated, in the base64 of addresses. */
export async function linkOfDraft(draft: Draft): Promise<string> {
  // A lone file's name may be a student's, and only its ending says anything about the code. Several name each other.
  const fileName = draft.others === undefined ? draft.fileName?.match(/\.\w+$/u)?.[0] : draft.fileName;
  return `${versionFor([draft])}.${await packedText(JSON.stringify({ ...draft, fileName }))}`;
}

export async function draftOfLink(field: string): Promise<Draft | "newerCode" | "damagedCode"> {
  const [version, text = ""] = field.split(".");
  if (!VERSIONS.includes(Number(version))) return Number(version) > VERSIONS.length ? "newerCode" : "damagedCode";
  try {
    return draftIn(JSON.parse((await unpackedText(text)) ?? "")) ?? "damagedCode";
  } catch {
    return "damagedCode";
  }
}
