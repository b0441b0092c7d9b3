/** Unpacks one student's work in memory. Whatever goes wrong with it stays with that student. */
import { LIMITS } from "../../../engine/board/limits.js";
import { decodeText } from "../../../engine/formats/decode.js";
import { languageOfSource } from "../../../lang/languages.js";
import type { SourceFile } from "../../../lang/listing.js";
import { isSource } from "../../read/not-output.js";
import { OF_THE_PUZZLE, outlineOf } from "../../sources/outline.js";
import { archiveEntries } from "../unpack/archive.js";
import { Allowance, obstacleOf, stopPast } from "./entry.js";
import type { Entry, Obstacle } from "./entry.js";
import type { Identity, Remark } from "./identity.js";
import { inNameOrder, isOwnPath, kindOf } from "./names.js";

/** A file of a class. A path that ends in `/` is a folder, which may be empty. */
export interface ClassFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** What one student handed in, as plain data. */
export interface Submission extends Identity {
  /** What may be a source or an output. */
  readonly files: readonly ClassFile[];
  /** The paths of those `files` that were cut out of a report, and so may lack a part. */
  readonly excerpts: readonly string[];
  /** The paths of reports, pictures and binaries. */
  readonly others: readonly string[];
  readonly unopened: readonly { readonly path: string; readonly obstacle: Obstacle }[];
}

/** Moodle's and Canvas's names for what was typed into the browser. */
const ONLINE_TEXT = /(?:^|\/)(?:onlinetext|text)\.html$/u;
/** A source that is shorter, and has nothing of the puzzle, is some other exercise. */
const LEAST_LINES = 20;

/** A binary may have any name. UTF-16 has zero bytes too, but never three in a row. */
const isBinary = (bytes: Uint8Array): boolean =>
  bytes.subarray(0, 1024).some((byte, at) => byte + bytes[at + 1] + bytes[at + 2] === 0);

function mayBeTheProgram({ path, bytes }: ClassFile): boolean {
  if (bytes.length > LIMITS.sourceBytes) return false;
  const text = decodeText(bytes);
  if (kindOf(path) !== "source" && !isSource(text)) return false;
  const isLong = text.split("\n").length >= LEAST_LINES;
  return isLong || OF_THE_PUZZLE.test(text) || outlineOf(text, languageOfSource(text, path)).hasRecursion;
}

const within = (path: string, { name, text }: SourceFile): ClassFile => ({
  path: `${path}/${name}`,
  bytes: new TextEncoder().encode(text),
});

class Unpacking {
  readonly files: ClassFile[] = [];
  readonly others: string[] = [];
  readonly unopened: { path: string; obstacle: Obstacle }[] = [];
  readonly reports: { path: string; programs: ClassFile[] }[] = [];
  readonly #allowance = new Allowance("studentBytes");
  #entries = 0;

  async takeAll(all: readonly Entry[], folder: string, depth: number): Promise<void> {
    const own = all.filter(({ parts, isFolder }) => !isFolder && isOwnPath(parts));
    stopPast("studentEntries", (this.#entries += own.length));
    // Reports are large, and must not use up what the sources need.
    const isReport = ({ parts }: Entry): number => Number(kindOf(parts.at(-1) ?? "") === "document");
    for (const entry of own.toSorted((a, b) => isReport(a) - isReport(b))) {
      const path = folder + entry.parts.join("/");
      try {
        await this.#take(entry, path, depth);
      } catch (error) {
        const obstacle = obstacleOf(error);
        if (isReport(entry)) this.others.push(path);
        else this.unopened.push({ path, obstacle });
      }
    }
  }

  async #take(entry: Entry, path: string, depth: number): Promise<void> {
    const kind = kindOf(entry.parts.at(-1) ?? "");
    if (kind === "other") return void this.others.push(path);
    if (kind === "archive") {
      stopPast("archiveDepth", depth + 1);
      return this.takeAll(await archiveEntries(entry, this.#allowance), `${path}/`, depth + 1);
    }
    if (kind === "source") stopPast("sourceBytes", entry.size);
    const bytes = this.#allowance.read(entry);
    if (kind === "notebook") return this.#takeNotebook(bytes, path);
    if (kind === "document") return this.#takeDocument(bytes, path);
    if (isBinary(bytes)) this.others.push(path);
    else this.files.push({ path, bytes: new Uint8Array(bytes) });
  }

  async #takeNotebook(bytes: Uint8Array, path: string): Promise<void> {
    const { sourcesInNotebook } = await import("../unpack/documents.js");
    const files = sourcesInNotebook(bytes).map((source) => within(path, source));
    stopPast("studentEntries", (this.#entries += files.length));
    for (const file of files) stopPast("sourceBytes", file.bytes.length);
    if (files.length === 0) this.others.push(path);
    this.files.push(...files);
  }

  async #takeDocument(bytes: Uint8Array, path: string): Promise<void> {
    const { programsInDocument, textOfDocument } = await import("../unpack/documents.js");
    const text = textOfDocument(path, bytes, this.#allowance);
    const programs = programsInDocument(text).map((source) => within(path, source));
    const rowsOfNumbers = text.match(/^[ \t\u00A0]*-?\d+[ \t\u00A0,]+-?\d/gmu)?.length ?? 0;
    if (programs.length > 0) this.reports.push({ path, programs });
    else if (ONLINE_TEXT.test(path) && rowsOfNumbers > 1) this.files.push(within(path, { name: "text.txt", text }));
    else this.others.push(path);
  }
}

/** A report's code counts only where there is no source, nor an archive that may hold one. */
export async function unpackWork(identity: Identity, entries: readonly Entry[]): Promise<Submission> {
  const found = new Unpacking();
  const { files, others, unopened, reports } = found;
  await found.takeAll(entries, "", 0).catch((error: unknown) => {
    unopened.push({ path: identity.student, obstacle: obstacleOf(error) });
  });
  const hasSource = reports.length > 0 && files.some(mayBeTheProgram);
  const excerpts = hasSource || unopened.length > 0 ? [] : reports.flatMap(({ programs }) => programs);
  const setAside = excerpts.length > 0 ? [] : reports.map(({ path }) => path);
  const notRead = hasSource ? others : [...others, ...setAside];
  const remarks: Remark[] = [
    ...identity.remarks,
    ...unopened.map(({ path, obstacle }) => ({ code: "unopened", file: path, obstacle }) as const),
    ...(hasSource ? [{ code: "quoted", files: setAside } as const] : []),
    ...(notRead.length > 0 ? [{ code: "not-read", files: notRead } as const] : []),
  ];
  return {
    ...identity,
    remarks,
    files: [...files, ...excerpts].toSorted((a, b) => inNameOrder(a.path, b.path)),
    excerpts: excerpts.map(({ path }) => path),
    others: [...others, ...setAside],
    unopened,
  };
}
