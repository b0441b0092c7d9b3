/**
 * Keeps each mark as it is done, so that a run that is stopped can go on. The file's first line names its format.
 * Each other line is the fingerprint of all that a mark depends on, and then that mark.
 */
import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import manifest from "../../../package.json" with { type: "json" };
import type { Submission } from "../../assess/mark/class/submission.js";
import type { Mark } from "../../assess/mark/report.js";
import type { Voice } from "../../words/language.js";
import { orElse } from "../exit.js";
import { cannotWrite } from "./system.js";

const FORMAT = "tromino progress 1";

const hashOf = (text: string | Uint8Array): string => createHash("sha256").update(text).digest("hex");

/** A hidden file beside an output. */
export function progressFile(output: string): string {
  const { dir, base } = path.parse(path.resolve(output));
  return path.join(dir, `.${base.slice(0, 60)}.tromino-progress`);
}

export class MarkingProgress {
  readonly #file: string;
  readonly #terms: string;
  readonly #voice: Voice;
  readonly #kept = new Map<string, string>();
  #isBegun: boolean;

  /** `terms` is all that the marks depend on, besides the work and our version. */
  constructor(file: string, terms: unknown, voice: Voice) {
    this.#file = file;
    this.#terms = JSON.stringify([manifest.version, terms]);
    this.#voice = voice;
    const [format, ...lines] = orElse(() => readFileSync(file, "latin1"), "").split("\n");
    this.#isBegun = format === FORMAT;
    for (const line of this.#isBegun ? lines : []) {
      // The last field is missing from a line that was cut short.
      const [key, mark = "", check] = line.split(" ");
      if (check === hashOf(mark)) this.#kept.set(key, mark);
    }
  }

  get isEmpty(): boolean {
    return this.#kept.size === 0;
  }

  keyOf({ files, ...rest }: Submission): string {
    return hashOf(JSON.stringify([this.#terms, rest, files.map((file) => [file.path, hashOf(file.bytes)])]));
  }

  markOf(key: string): Mark | undefined {
    const kept = this.#kept.get(key);
    try {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the key and the check show that `keep` wrote it
      return kept === undefined ? undefined : (deserialize(Buffer.from(kept, "base64")) as Mark);
    } catch {
      // A newer Node wrote it.
      return undefined;
    }
  }

  keep(key: string, mark: Mark): void {
    const text = serialize(mark).toString("base64");
    try {
      if (!this.#isBegun) {
        this.remove();
        writeFileSync(this.#file, FORMAT, { flag: "wx", mode: 0o600 });
      }
      this.#isBegun = true;
      appendFileSync(this.#file, `\n${key} ${text} ${hashOf(text)}`);
    } catch (error) {
      throw cannotWrite(this.#file, error, this.#voice);
    }
  }

  remove(): void {
    orElse(() => unlinkSync(this.#file), undefined);
  }
}
