/** From source text to a program, by tree-sitter's parsers. They are unpacked when they are first needed. */
import { Language, Parser } from "web-tree-sitter";
import type { Node, Range, Tree } from "web-tree-sitter";
import type { SourceLanguage } from "./file-names.js";
import type { LanguageEntry, ReadSyntax } from "./language-entry.js";
import { SOURCE_LANGUAGES } from "./languages.js";
import { filesIn, locate } from "./listing.js";
import type { ListedFile } from "./listing.js";
import type { Program } from "./program.js";
import { Unparsed, spanOf } from "./syntax.js";
import { unpacked } from "./unpacked.js";

/** A program, with what its language says of running and of writing it. */
export type Translated = { readonly program: Program } & Pick<LanguageEntry, "rules" | "operators">;
/** It takes a listing of the program's files. */
export type Parse = (listing: string) => Translated | Unparsed;

/** Translating and compiling recurse over the tree. */
const DEEPEST = 200;
/** The parser reports every hundred or so steps. Mending junk can take it minutes, so it is stopped after this many reports. */
const MOST_REPORTS = 5000;

/** The innermost of the first faults: an outer one may span the whole file. */
function firstFault(root: Node, listing: string, outrunsGrammar: LanguageEntry["outrunsGrammar"]): Unparsed {
  let node = root;
  for (
    let next: Node | undefined = root;
    next !== undefined;
    next = node.children.find((child) => child.hasError || child.isMissing)
  )
    node = next;
  const at = spanOf(node);
  const { file, line } = locate(filesIn(listing), at.line);
  const text = file.text.split("\n")[line - 1] ?? "";
  // Some tools take the mark that old editors put at the end of a file.
  const isSure = !text.includes("\u001A") && !outrunsGrammar(text, file.text);
  return new Unparsed(at, node.isMissing ? node.type : null, isSure);
}

function isTooDeep(root: Node): boolean {
  const cursor = root.walk();
  try {
    for (let depth = 0; depth <= DEEPEST;) {
      if (cursor.gotoFirstChild()) depth++;
      else for (; !cursor.gotoNextSibling(); depth--) if (!cursor.gotoParent()) return false;
    }
    return true;
  } finally {
    cursor.delete();
  }
}

let runtime: Promise<void> | undefined;
const parsers = new Map<SourceLanguage, Promise<Parse>>();

function rangeOf({ start, line, text }: ListedFile): Range {
  const lines = text.split("\n");
  return {
    startIndex: start,
    endIndex: start + text.length,
    startPosition: { row: line - 1, column: 0 },
    endPosition: { row: line + lines.length - 2, column: lines[lines.length - 1].length },
  };
}

async function load({ grammar, outrunsGrammar, translate, rules, operators }: LanguageEntry): Promise<Parse> {
  runtime ??= unpacked(import("web-tree-sitter/web-tree-sitter.wasm?packed")).then((wasmBinary) =>
    Parser.init({ wasmBinary, locateFile: () => "" }),
  );
  const [bytes] = await Promise.all([unpacked(grammar()), runtime]);
  const parser = new Parser().setLanguage(await Language.load(bytes));
  return (listing) => {
    const trees: Tree[] = [];
    let reports = 0;
    const read: ReadSyntax = (text, file) => {
      parser.reset();
      const includedRanges = file && [rangeOf(file)];
      const tree = parser.parse(text, null, { includedRanges, progressCallback: () => ++reports > MOST_REPORTS });
      if (tree !== null) trees.push(tree);
      if (tree?.rootNode.hasError) throw firstFault(tree.rootNode, listing, outrunsGrammar);
      if (tree === null || isTooDeep(tree.rootNode)) throw new Unparsed(undefined, null);
      return tree.rootNode;
    };
    try {
      return { program: translate(listing, read), rules, operators };
    } catch (error) {
      // A slip of our own has no place in the source, and so blames none.
      return error instanceof Unparsed ? error : new Unparsed(undefined, null);
    } finally {
      for (const tree of trees) tree.delete();
    }
  };
}

export function parserFor(language: SourceLanguage): Promise<Parse> {
  const parse = parsers.get(language) ?? SOURCE_LANGUAGES[language].load().then(load);
  parsers.set(language, parse);
  return parse;
}
