/** The preprocessor. It joins all the files of a program into one row of tokens, in which each header stands once. */
import { filesIn } from "../../listing.js";
import type { ListedFile } from "../../listing.js";
import type { Span } from "../../program.js";
import { Macros } from "./macros.js";
import { isWord, linesOf } from "./tokens.js";
import type { Token } from "./tokens.js";

export interface Preprocessed {
  readonly tokens: readonly Token[];
  /** Those that are included and are not the program's own, in lower case. */
  readonly headers: readonly string[];
  /** A directive or a macro that could not be followed. */
  readonly refused: Span | undefined;
}

const PREDEFINED =
  "#define __GNUC__ 12\n#define __linux__ 1\n#define __STDC__ 1\n#define _tmain main\n#define _T(x) x\n#define TEXT(x) x\n" +
  "#define __inline__ inline\n#define __inline inline\n";
const FORMATS =
  '#define PRId64 "ld"\n#define PRIu64 "lu"\n#define PRId32 "d"\n#define PRIu32 "u"\n#define SCNd64 "ld"\n';
const FOR_CPP = "#define __cplusplus 201703\n#define and &&\n#define or ||\n#define not !\n#define xor ^\n";
const FOR_C = "#define __STDC_VERSION__ 201710\n#define restrict\n";

/** A signal only shows something, so none is sent. */
const FOR_QT =
  "#define Q_OBJECT\n#define slots\n#define signals public\n#define emit while (0)\n#define QT_BEGIN_NAMESPACE\n#define QT_END_NAMESPACE\n";

export const isQtHeader = (header: string): boolean => /^q(?!ueue$)[a-z]+$/u.test(header);

const baseName = (path: string): string => path.replace(/^.*[/\\]/u, "").toLowerCase();

class Preprocessor {
  readonly tokens: Token[] = [];
  readonly headers: string[] = [];
  refused: Span | undefined;
  readonly #macros = new Macros();
  readonly #unread: Map<ListedFile, Token[][]>;
  readonly #files: readonly ListedFile[];
  /** How often each macro is defined or undefined. */
  readonly #times = new Map<string, number>();
  #depth = 0;
  #last = ";";

  constructor(files: readonly ListedFile[], isCpp: boolean) {
    this.#files = files;
    this.#unread = new Map(files.map((file) => [file, linesOf(file)]));
    for (const [mark, word, name] of [...this.#unread.values()].flat())
      if (mark.text === "#" && /^(?:define|undef)$/u.test(word?.text))
        this.#times.set(name?.text, (this.#times.get(name?.text) ?? 0) + 1);
    this.#predefine(PREDEFINED + FORMATS + (isCpp ? FOR_CPP : FOR_C));
  }

  #predefine(text: string): void {
    for (const line of linesOf({ name: "", text, start: 0, line: 1 })) this.#macros.define(line.slice(2), false);
  }

  hasMain(file: ListedFile): boolean {
    const tokens = this.#unread.get(file)?.flat() ?? [];
    return tokens.some(({ text }, at) => text === "main" && tokens[at + 1]?.text === "(");
  }

  #emit(tokens: readonly Token[]): void {
    for (const token of tokens) this.tokens.push(token);
  }

  #include(rest: readonly Token[]): void {
    const written = rest.map(({ text }) => text).join("");
    const name = baseName(written.slice(1, -1));
    const own = this.#files.find((file) => baseName(file.name) === name);
    if (own === undefined) this.headers.push(name);
    else this.read(own);
    if (own === undefined && isQtHeader(name)) this.#predefine(FOR_QT);
  }

  read(file: ListedFile): void {
    const lines = this.#unread.get(file) ?? [];
    this.#unread.delete(file);
    const macros = this.#macros;
    const branches: ("taken" | "waiting" | "done")[] = [];
    let code: Token[] = [];
    for (const line of lines) {
      const isLive = (branches.at(-1) ?? "taken") === "taken";
      if (line[0].text !== "#") {
        for (const token of isLive ? line : []) {
          code.push(token);
          this.#last = token.text;
          this.#depth += Number(token.text === "{") - Number(token.text === "}");
        }
        continue;
      }
      this.#emit(macros.expanded(code));
      code = [];
      const word = line.at(1)?.text ?? "";
      const rest = line.slice(2);
      const name = rest.at(0)?.text ?? "";
      const branch = (): "taken" | "waiting" => {
        const holds = word.endsWith("def")
          ? macros.defined.has(name) !== word.endsWith("ndef")
          : word === "else" || macros.holds(rest);
        if (holds === undefined) this.refused ??= line[0].at;
        return holds ? "taken" : "waiting";
      };
      if (word.startsWith("if")) branches.push(isLive ? branch() : "done");
      else if (word.startsWith("el")) branches.push(branches.pop() === "waiting" ? branch() : "done");
      else if (word === "endif") branches.pop();
      else if (!isLive) continue;
      else if (word === "include") this.#include(rest);
      else if (word === "undef") macros.defined.delete(name);
      else if (word === "define" && isWord(name))
        this.#emit(macros.define(rest, this.#depth === 0 && ";}".includes(this.#last) && this.#times.get(name) === 1));
      else if (!["pragma", "warning", "line", ""].includes(word)) this.refused ??= line[0].at;
    }
    this.#emit(macros.expanded(code));
    this.refused ??= macros.cutShortAt;
  }
}

export function preprocessed(listing: string, isCpp: boolean): Preprocessed {
  const files = filesIn(listing);
  const preprocessor = new Preprocessor(files, isCpp);
  // Another file with a `main` is another program.
  const linked = files.slice(1).filter((file) => /\.c(?:c|pp|xx)?$/iu.test(file.name) && !preprocessor.hasMain(file));
  for (const file of [files[0], ...linked]) preprocessor.read(file);
  return preprocessor;
}
