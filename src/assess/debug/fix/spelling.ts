/** How each language writes what a fix may put in. */
import type { SourceLanguage } from "../../../lang/file-names.js";
import type { LanguageEntry } from "../../../lang/language-entry.js";

type Rewrite = readonly [found: RegExp, replacement: string];

export interface Spelling {
  readonly operators: LanguageEntry["operators"];
  /** Otherwise indentation makes the blocks. */
  readonly hasBraces: boolean;
  /** Whether `++` exists. */
  readonly hasSteps: boolean;
  /** Whether the compiler keeps numbers and truths apart. */
  readonly isStrict: boolean;
  readonly end: string;
  readonly not: string;
  readonly elseIf: string;
  /** What stands before the name of a new local. */
  readonly local: string;
  /** The statements that let a function assign an outer variable. */
  readonly outer: readonly string[];
  /** What makes a local outlive its call, and what passes a parameter by reference. */
  readonly lasting?: string;
  readonly reference?: string;
  /** The function that rounds a quotient down, where no operator does. */
  readonly floor?: string;
  /** From a board whose rows are one list to one with separate rows. */
  readonly rows: readonly Rewrite[];
}

type Own = Omit<Spelling, "operators">;

const BRACED: Own = {
  hasBraces: true,
  hasSteps: true,
  isStrict: false,
  end: ";",
  not: "!",
  elseIf: "else if",
  local: "int ",
  outer: [],
  rows: [],
};

const SPELLINGS: Readonly<Record<SourceLanguage, Own>> = {
  c: { ...BRACED, lasting: "static " },
  cpp: { ...BRACED, lasting: "static ", reference: "&" },
  java: { ...BRACED, isStrict: true },
  javascript: {
    ...BRACED,
    local: "let ",
    floor: "Math.floor",
    rows: [[/\.fill\(((?:new )?Array\(.{1,80}?\)\.fill\([^()]{0,40}\))\)/gu, ".fill().map(() => $1)"]],
  },
  python: {
    hasBraces: false,
    hasSteps: false,
    isStrict: false,
    end: "",
    not: "not ",
    elseIf: "elif",
    local: "",
    outer: ["global", "nonlocal"],
    rows: [
      [/\[(\[.{1,80}\](?: ?\* ?[^\]\n]{1,40})?)\] ?\* ?([\p{L}\w.]+|\([^()\n]{1,40}\))/gu, "[$1 for _ in range($2)]"],
      [/\[([\p{L}_][\p{L}\w]{0,40})\] ?\* ?([\p{L}\w.]+|\([^()\n]{1,40}\))/gu, "[$1[:] for _ in range($2)]"],
    ],
  },
};

export function spellingOf(language: SourceLanguage, operators: Spelling["operators"]): Spelling {
  return { ...SPELLINGS[language], operators };
}
