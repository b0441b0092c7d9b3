/** What each language's folder gives. */
import type { Node } from "web-tree-sitter";
import type { ListedFile } from "./listing.js";
import type { Operator, Program } from "./program.js";
import type { Rules } from "./run/rules.js";

/**
 * Parses a text, or throws `Unparsed`. With `file`, only that stretch of it is parsed, and keeps its offsets and lines.
 * The tree lasts until the translation ends.
 */
export type ReadSyntax = (text: string, file?: ListedFile) => Node;

export interface LanguageEntry {
  readonly grammar: () => Promise<{ default: string }>;
  /** Whether the grammar may be wrong to refuse a file at this line of it, since the language allows more than it does. */
  readonly outrunsGrammar: (line: string, file: string) => boolean;
  /** `listing` holds all the program's files. */
  readonly translate: (listing: string, read: ReadSyntax) => Program;
  readonly rules: Rules;
  /** How it spells its operators. */
  readonly operators: ReadonlyMap<string, Operator | "and" | "or">;
}
