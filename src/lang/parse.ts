/** From source text to a program, by tree-sitter's parsers. They are unpacked when they are first needed. */
import { Language, Parser } from "web-tree-sitter";
import type { Node } from "web-tree-sitter";
import type { SourceLanguage } from "./file-names.js";
import type { LanguageEntry } from "./language-entry.js";
import { SOURCE_LANGUAGES } from "./languages.js";
import type { Program, Span } from "./program.js";
import { spanOf } from "./syntax.js";

/** `missing` is a token that the parser expected there. */
interface SyntaxFault {
  readonly at: Span;
  readonly missing: string | null;
}

type Parsed = { readonly program: Program } | { readonly syntax: SyntaxFault } | { readonly isTooDeep: true };
export type Parse = (source: string) => Parsed;

/** Translating and compiling recurse over the tree. */
const DEEPEST = 200;
/** The parser reports every hundred or so steps. Mending junk can take it minutes, so it is stopped after this many reports. */
const MOST_REPORTS = 5000;

async function unpacked(packed: Promise<{ default: string }>): Promise<Uint8Array> {
  const text = atob((await packed).default);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Uint8Array(
    await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
}

/** The innermost of the first faults: an outer one may span the whole file. */
function firstFault(root: Node): SyntaxFault {
  let node = root;
  for (
    let next: Node | undefined = root;
    next !== undefined;
    next = node.children.find((child) => child.hasError || child.isMissing)
  )
    node = next;
  return { at: spanOf(node), missing: node.isMissing ? node.type : null };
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

async function load({ grammar, prepare, translate }: LanguageEntry): Promise<Parse> {
  runtime ??= unpacked(import("web-tree-sitter/web-tree-sitter.wasm?packed")).then((wasmBinary) =>
    Parser.init({ wasmBinary, locateFile: () => "" }),
  );
  const [bytes] = await Promise.all([unpacked(grammar()), runtime]);
  const parser = new Parser().setLanguage(await Language.load(bytes));
  return (source) => {
    let reports = 0;
    parser.reset();
    const tree = parser.parse(prepare?.(source) ?? source, null, { progressCallback: () => ++reports > MOST_REPORTS });
    if (tree === null) return { isTooDeep: true };
    try {
      if (tree.rootNode.hasError) return { syntax: firstFault(tree.rootNode) };
      return isTooDeep(tree.rootNode) ? { isTooDeep: true } : { program: translate(tree.rootNode, source) };
    } finally {
      tree.delete();
    }
  };
}

export function parserFor(language: SourceLanguage): Promise<Parse> {
  const parse = parsers.get(language) ?? load(SOURCE_LANGUAGES[language]);
  parsers.set(language, parse);
  return parse;
}
