/** Builds C and C++: as written first, and then with a remedy for each complaint that has one. */
import path from "node:path";
import { consoleRemedies, missingHeader, partialHeader, remediesFor } from "./c-remedies.js";
import type { Remedy } from "./c-remedies.js";
import { firstMessage } from "./workshop.js";
import type { Made, SourceFile, Workshop } from "./workshop.js";

const OURS = "tromino-build";
const PROGRAM = path.join(OURS, "program.exe");
const PRELUDE = path.join(OURS, "prelude.h");
const UNLINKED = /undefined reference|Undefined symbols/u;
const HAS_MAIN = /\b(?:_t)?main\s*\(/u;
const CPP_SIGNS = /#\s*include\s*[<"](?:iostream|bits\/|c(?:stdio|stdlib|math)>)|\busing\s+namespace\b/u;

/** Newer compilers make a C++ function that forgets to return crash, where older ones let it pass. */
function flagsFor(version: string, isCpp: boolean): string[] {
  if (!isCpp) return ["-x", "c", "-std=gnu11"];
  if (version.includes("clang")) return ["-x", "c++", "-std=gnu++17", "-fno-strict-return"];
  return ["-x", "c++", ...(Number(/ (\d+)\.\d+\.\d/u.exec(version)?.[1]) >= 13 ? ["-fno-unreachable-traps"] : [])];
}

/** What of this machine, and not of the source, may be why it does not build. */
function lackIn(said: string, remedies: readonly Remedy[]): string | undefined {
  if (/undefined reference to .(?:Win)?main\b|"_main", referenced/iu.test(said)) return "main";
  return missingHeader(said) ?? partialHeader(firstMessage(said, /error|undefined/u), remedies);
}

async function compile(
  source: SourceFile,
  beside: readonly SourceFile[],
  workshop: Workshop,
  isCpp: boolean,
): Promise<Made> {
  const names = isCpp ? ["g++", "clang++", "c++"] : ["gcc", "clang", "cc"];
  const compiler = await workshop.find(names, ["--version"]);
  if (compiler === undefined) return { missing: names[0] };
  const parts = beside.filter(({ name, text }) => /\.c(?:c|pp|xx)?$/iu.test(name) && !HAS_MAIN.test(text));
  const folders = new Set([source, ...beside].map(({ name }) => `-I./${path.posix.dirname(name)}`));
  const remedies = consoleRemedies(source.text);
  let linked: string[] = [];
  for (;;) {
    const text = remedies.reduce((each, { edit }) => edit?.(each) ?? each, source.text);
    workshop.write(source.name, text);
    workshop.write(PRELUDE, [...new Set(remedies.map(({ prelude }) => prelude))].join(""));
    for (const { header, text: name } of remedies) if (header !== undefined) workshop.write(`${OURS}/${name}`, header);
    const flags = [...flagsFor(compiler.said, isCpp), ...remedies.flatMap((remedy) => remedy.flags ?? [])];
    const files = [source.name, ...linked].map((name) => (/^[-@]/u.test(name) ? `./${name}` : name));
    const paths = [...folders, "-idirafter", OURS, "-include", PRELUDE, "-o", PROGRAM];
    const { ok, said } = await workshop.compile(compiler.tool, [...flags, ...paths, ...files, "-lm"]);
    if (ok) {
      const forgiven = remedies.map((remedy) => ({ code: remedy.code, text: remedy.text }));
      return { launch: { program: path.join(workshop.folder, PROGRAM), builtBy: compiler.tool }, forgiven };
    }
    const errors = said.split("\n").filter((line) => /error: |undefined reference|referenced from/u.test(line));
    const known = remedies.length;
    for (const remedy of remediesFor(errors.join("\n"), text, isCpp))
      if (!remedies.some((each) => each.code === remedy.code && each.text === remedy.text)) remedies.push(remedy);
    if (remedies.length > known) continue;
    if (UNLINKED.test(said) && linked.length < parts.length) linked = parts.map(({ name }) => name);
    else
      return {
        error: firstMessage(said, /error: |undefined reference|referenced from/u),
        lacks: lackIn(said, remedies),
      };
  }
}

export function buildCpp(source: SourceFile, beside: readonly SourceFile[], workshop: Workshop): Promise<Made> {
  return compile(source, beside, workshop, true);
}

export async function buildC(source: SourceFile, beside: readonly SourceFile[], workshop: Workshop): Promise<Made> {
  const asC = await compile(source, beside, workshop, false);
  if (!("error" in asC)) return asC;
  const asCpp = await buildCpp(source, beside, workshop);
  if ("launch" in asCpp) return { ...asCpp, forgiven: [{ code: "cpp-in-c", text: "" }, ...asCpp.forgiven] };
  return CPP_SIGNS.test(source.text) ? asCpp : asC;
}
