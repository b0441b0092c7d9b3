/** Makes a JavaScript source ready to run in the Node that runs us. */
import { isBuiltin } from "node:module";
import type { Made, SourceFile, Workshop } from "./workshop.js";

const MODULE_SIGNS = /^\s*(?:import\s*[\w{*"']|export\s)/mu;
const IMPORTED = /\b(?:from\s*|require\(\s*)["']([\w@][^"'\n]*)["']/gu;

export async function buildJavaScript(source: SourceFile, _: readonly SourceFile[], workshop: Workshop): Promise<Made> {
  workshop.write(source.name, source.text);
  workshop.write("package.json", JSON.stringify({ type: MODULE_SIGNS.test(source.text) ? "module" : "commonjs" }));
  const { ok, said } = await workshop.check(process.execPath, ["--check", "--", source.name]);
  if (ok) return { launch: { program: process.execPath, args: ["--", source.name] }, forgiven: [] };
  // A package such as React brings a syntax of its own.
  const lacks = Array.from(source.text.matchAll(IMPORTED), (match) => match[1]).find((name) => !isBuiltin(name));
  return {
    error: said
      .split(/\n +at /u)[0]
      .replaceAll("\n\n", "\n")
      .trim(),
    lacks,
  };
}
