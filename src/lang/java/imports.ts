/** Finds the library's classes that a whole program names and never imports. */
import type { Node } from "web-tree-sitter";
import type { BuildFault } from "../program.js";
import { spanOf } from "../syntax.js";
import type { Declarations } from "./declarations.js";

/** The classes of a first course that are not in `java.lang`. */
const PACKAGES = {
  "java.util":
    "Scanner Random Arrays Collections List ArrayList LinkedList Vector Stack Queue Deque ArrayDeque Map HashMap TreeMap Set HashSet TreeSet StringTokenizer",
  "java.io": "BufferedReader InputStreamReader IOException PrintWriter",
};
const PACKAGE_OF: ReadonlyMap<string, string> = new Map(
  Object.entries(PACKAGES).flatMap(([path, names]) => names.split(" ").map((name) => [name, path] as const)),
);

/** A name after a dot belongs to what stands before it. */
const isSimple = (node: Node): boolean => node.previousSibling?.type !== ".";

export function missingImports(declarations: Declarations): BuildFault[] {
  return declarations.files.flatMap((file) => {
    const imports = declarations.importsAround(file);
    // A package of the program's own, or another of the library's, may have a class of any name.
    if (imports.some((path) => path.endsWith(".*") && !/^(?:static |java\.(?:util|io|lang|math|text)\.\*)/u.test(path)))
      return [];
    const isImported = (name: string): boolean =>
      imports.some((path) => path.endsWith(`.${name}`) || path === `${PACKAGE_OF.get(name)}.*`);
    const names = [
      ...file.node.descendantsOfType("type_identifier"),
      ...file.node.descendantsOfType("method_invocation").flatMap((call) => call.childForFieldName("object") ?? []),
    ];
    const first = new Map(
      names
        .filter((node) => PACKAGE_OF.has(node.text) && isSimple(node))
        .toReversed()
        .map((node) => [node.text, node]),
    );
    return [...first]
      .filter(([name]) => !isImported(name) && !declarations.byName.has(name))
      .map(([name, node]): BuildFault => ({
        kind: "not-imported",
        at: spanOf(node),
        texts: [name, PACKAGE_OF.get(name) ?? ""],
      }));
  });
}
