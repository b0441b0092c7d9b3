/** What `debug` needs to know of a language. */
import type { Node } from "web-tree-sitter";
import type { Operator, Program } from "./program.js";

export interface LanguageEntry {
  /** Things that its sources have, for a text with no file name. The language with most matches wins. */
  readonly signs: RegExp;
  /** Loaded only when it is needed. */
  readonly grammar: () => Promise<{ default: string }>;
  /** Rewrites what the grammar would misread, and keeps every line. If offsets move, `translate` moves them back. */
  readonly prepare?: (source: string) => string;
  readonly translate: (root: Node, source: string) => Program;
  readonly operators: ReadonlyMap<string, Operator | "and" | "or">;
}
