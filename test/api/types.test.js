// Every type that the built declarations reach from an export is itself exported, so that a user can name it.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../support/command.js";

const built = (file) => readFileSync(path.join(ROOT, "dist/lib", file.replace(/\.js$/u, ".d.ts")), "utf8");
const beside = (file, other) => path.posix.join(path.posix.dirname(file), other);

/** The names in a file's imports and re-exports, each with the file that it comes from. */
function borrowed(file, text) {
  return Array.from(text.matchAll(/^(?:import|export) (?:type )?\{(.*?)\} from "(.*?)"/gmu)).flatMap(
    ([, names, from]) => names.split(",").map((name) => [name.trim(), beside(file, from)]),
  );
}

/** The types that are reached and not exported, as `file name`. The compiler starts each declaration on a new line. */
function unnamedTypes(read) {
  const seen = new Map();
  const visit = (file, name) => {
    const text = read(file).replaceAll(/\/\*[^]*?\*\//gu, "");
    const from = new Map(borrowed(file, text)).get(name);
    if (from !== undefined) return visit(from, name);
    const opening = new RegExp(`^(?:export |declare |abstract )*(type|interface|class|const|function) ${name}\\b`, "u");
    const declaration = text.split(/\n(?=[a-z])/u).find((each) => opening.test(each));
    const key = `${file} ${name}`;
    if (declaration === undefined || seen.has(key)) return key;
    seen.set(key, opening.exec(declaration)[1]);
    for (const [, other, word] of declaration.matchAll(/import\("(.*?)"\)\.(\w+)/gu)) visit(beside(file, other), word);
    for (const word of declaration.replaceAll(/".*?"/gu, "").match(/\b[A-Z]\w*/gu) ?? []) visit(file, word);
    return key;
  };
  const exported = borrowed("index.js", read("index.js")).map(([name, file]) => visit(file, name));
  expect(exported.filter((key) => !seen.has(key))).toEqual([]);
  return [...seen].flatMap(([key, kind]) => (kind === "const" || exported.includes(key) ? [] : [key]));
}

it("exports every type that can be reached", () => {
  expect(unnamedTypes(built)).toEqual([]);
});

it("notices a type whose export is taken away", () => {
  const without = (file) => (file === "index.js" ? built(file).replace("Band, ", "") : built(file));
  expect(unnamedTypes(without)).toEqual(["engine/board/tiling.js Band"]);
});
