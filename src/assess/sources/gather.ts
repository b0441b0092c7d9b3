/** Finds the programs in a set of files: which files belong together, and which of them is run. */
import { LIMITS } from "../../engine/board/limits.js";
import { sourceKindOf } from "../../lang/file-names.js";
import type { SourceLanguage } from "../../lang/file-names.js";
import { languageOfSource } from "../../lang/languages.js";
import type { SourceFile } from "../../lang/listing.js";
import { isSource } from "../read/not-output.js";
import { outlineOf } from "./outline.js";
import type { Outline } from "./outline.js";
import { cleanSource, unwrapped } from "./pasted.js";
import { folderOf, joined, projectOf, relativeTo, stepsOf } from "./paths.js";

export interface Gathered {
  readonly language: SourceLanguage;
  /** Without what was pasted around them. The one to run comes first, and the names start from its folder. */
  readonly files: readonly SourceFile[];
  readonly folder: string;
  /** The name under which each of `files` was given. */
  readonly paths: readonly string[];
  /** The path of the file that seems to hold the recursion. */
  readonly recursionIn: string | undefined;
}

/** The most files of one program. */
const MOST_FILES = 51;
/** The most files that are tried as the start of a program. */
const MOST_STARTS = 200;

/** An editor that saves as text adds its own ending. */
const ownName = (name: string): string =>
  sourceKindOf(name.replace(/\.txt$/iu, "")) ? name.replace(/\.txt$/iu, "") : name;

/** Whether a file of this name is a source, whatever it holds. */
export const hasSourceName = (name: string): boolean => sourceKindOf(ownName(name)) !== undefined;

/** One file. Its text is asked for only when it matters, so a caller may read it only then. */
class Unit {
  readonly given: SourceFile;
  readonly path: string;
  readonly folder: string;
  readonly stem: string;
  readonly isHeader: boolean;
  #language: SourceLanguage | undefined;
  #text: string | undefined;
  #outline: Outline | undefined;

  constructor(given: SourceFile, language?: SourceLanguage) {
    this.given = given;
    this.path = joined("", ownName(given.name));
    this.folder = folderOf(this.path);
    this.stem = (stepsOf(this.path).at(-1) ?? "").replace(/\.[^.]*$/u, "");
    this.isHeader = sourceKindOf(this.path) === "header";
    this.#language = language;
  }

  get language(): SourceLanguage {
    return (this.#language ??= languageOfSource(hasSourceName(this.path) ? "" : unwrapped(this.given.text), this.path));
  }

  get family(): SourceLanguage {
    return this.language === "cpp" ? "c" : this.language;
  }

  get text(): string {
    return (this.#text ??= cleanSource(this.given.text, this.language));
  }

  get outline(): Outline {
    return (this.#outline ??= outlineOf(this.text, this.language));
  }
}

const isNear = (one: Unit, other: Unit): boolean => projectOf(one.folder) === projectOf(other.folder);

/** The likelier of two files that would both do: the nearer, and then the one whose name has no "old" or "copy" added. */
function likeliest(units: readonly Unit[], from: Unit): Unit | undefined {
  const distance = ({ path }: Unit): number => stepsOf(relativeTo(from.folder, path)).length;
  return units.toSorted((a, b) => distance(a) - distance(b) || a.path.length - b.path.length).at(0);
}

function imported(name: string, from: Unit, start: Unit, all: readonly Unit[]): Unit | undefined {
  const at = (folders: readonly string[], endings: readonly string[]): Unit | undefined => {
    const paths = folders.flatMap((folder) => endings.map((ending) => joined(folder, name + ending)));
    // Windows takes a name in any case.
    const spelt = (path: string): Unit | undefined =>
      all.find((unit) => unit.path === path) ??
      (from.family === "c" ? all.find((unit) => unit.path.toLowerCase() === path.toLowerCase()) : undefined);
    return paths.map(spelt).find(Boolean);
  };
  if (from.family === "javascript") return at([from.folder], ["", ".js", "/index.js"]);
  if (from.family === "python") return at([name.startsWith(".") ? from.folder : start.folder], ["/__init__.py", ".py"]);
  const near = new Set(all.filter((unit) => isNear(unit, from)).map(({ folder }) => folder));
  // An IDE may have been told of any folder, which is clear only if one has such a file.
  const elsewhere = all.filter(({ path }) => path.endsWith(`/${name}`));
  return at([from.folder, ...near], [""]) ?? (elsewhere.length === 1 ? elsewhere[0] : undefined);
}

/** The files that a compiler would be given beside `from`: a header's twin, and those that define what it only names. */
function linked(
  from: Unit,
  program: ReadonlySet<Unit>,
  all: readonly Unit[],
  wished: Unit | undefined,
): Unit | undefined {
  const { wants, home, code } = from.outline;
  const defined = new Set([...program].flatMap(({ outline }) => [...outline.defines]));
  const missing = new Set([...wants].filter((name) => !defined.has(name)));
  if (missing.size === 0 && !from.isHeader) return undefined;
  const others = all.filter((unit) => !program.has(unit) && !unit.isHeader);
  const supplies = ({ outline }: Unit): boolean =>
    [...outline.defines].some((name) => missing.has(name.split(":").at(-1) ?? ""));
  if (from.family === "java") {
    const isSeen = (unit: Unit): boolean =>
      unit.folder === from.folder ||
      (unit.outline.home !== "" && (unit.outline.home === home || code.includes(`${unit.outline.home}.`)));
    const named = others.filter((unit) => missing.has(unit.stem) && isSeen(unit) && supplies(unit));
    // A class in a file of another name is looked for only where no other program can be mixed in.
    const loose = (): Unit[] =>
      others.filter((unit) => unit.folder === from.folder && !unit.outline.hasMain && supplies(unit));
    const fitting = wished && others.includes(wished) && isSeen(wished) && supplies(wished) ? [wished] : named;
    return likeliest(fitting.length > 0 ? fitting : loose(), from);
  }
  const linkable = others.filter(
    (unit) =>
      isNear(unit, from) && !unit.outline.hasMain && ![...unit.outline.defines].some((name) => defined.has(name)),
  );
  if (wished !== undefined && linkable.includes(wished) && supplies(wished)) return wished;
  const twins = linkable.filter(({ stem }) => from.isHeader && stem.toLowerCase() === from.stem.toLowerCase());
  return likeliest(twins.length > 0 ? twins : linkable.filter(supplies), from);
}

/** `start`, and all that it needs. Where several files would do, `wished` is taken. */
function programFrom(start: Unit, units: readonly Unit[], wished?: Unit): Unit[] {
  const all = units.filter((unit) => (unit === wished || hasSourceName(unit.path)) && unit.family === start.family);
  const program = new Set([start]);
  const take = (unit: Unit | undefined): void => {
    if (unit === undefined || program.has(unit) || program.size === MOST_FILES) return;
    program.add(unit);
    takeImports(unit);
  };
  const takeImports = (unit: Unit): void => {
    for (const name of new Set(unit.outline.imports)) take(imported(name, unit, start, all));
  };
  takeImports(start);
  if (start.family === "c" || start.family === "java")
    for (const unit of program)
      for (let size = 0; size < program.size;) {
        size = program.size;
        take(linked(unit, program, all, wished));
      }
  return [...program];
}

function gathered(program: readonly Unit[]): Gathered {
  const [start] = program;
  const isCpp = start.language === "c" && program.some(({ language, isHeader }) => language === "cpp" && !isHeader);
  return {
    language: isCpp ? "cpp" : start.language,
    files: program.map(({ path, text }) => ({ name: relativeTo(start.folder, path), text })),
    folder: start.folder,
    paths: program.map(({ given }) => given.name),
    recursionIn: program.find(({ outline }) => outline.hasRecursion)?.given.name,
  };
}

/** The program of a file. One without a `main` gets that of another file, if it is clear which. */
function programAround(named: Unit, units: readonly Unit[]): Unit[] {
  if (named.outline.hasMain) return programFrom(named, units);
  const users = units
    .filter((unit) => hasSourceName(unit.path) && unit.family === named.family && !unit.isHeader)
    .toSorted((a, b) => Number(isNear(b, named)) - Number(isNear(a, named)))
    .slice(0, MOST_STARTS)
    .filter(({ outline }) => outline.hasMain)
    .map((start) => programFrom(start, units, named))
    .filter((program) => program.includes(named));
  const meant = users.length > 1 ? users.filter(([{ stem }]) => stem.toLowerCase() === "main") : users;
  return meant.length === 1 ? meant[0] : programFrom(named, units);
}

const isSourceFile = (file: SourceFile): boolean =>
  hasSourceName(file.name) ||
  (/\.txt$|^[^.]*$/iu.test(stepsOf(file.name).at(-1) ?? "") && isSource(unwrapped(file.text)));

function programsOf(units: readonly Unit[]): Unit[][] {
  const starts = units
    .filter(({ text }) => text.trim() !== "" && text.length <= LIMITS.sourceBytes)
    .toSorted((a, b) => Number(b.outline.hasRecursion) - Number(a.outline.hasRecursion))
    .slice(0, MOST_STARTS);
  const all = starts.map((start) => programFrom(start, units));
  // What another program uses is a part of that, even if it has a `main` to try itself out. Of two that use each other, one is kept.
  const outranks = (one: Unit[], other: Unit[]): boolean =>
    (Number(one[0].outline.hasMain) - Number(other[0].outline.hasMain) ||
      one.length - other.length ||
      all.indexOf(other) - all.indexOf(one)) > 0;
  const whole = all.filter((program) => !all.some((other) => other.includes(program[0]) && outranks(other, program)));
  // A leftover that defines what a program already has is an old copy of one of its parts.
  const isLeftover = ([{ outline, family }]: Unit[]): boolean =>
    !outline.hasMain &&
    whole.some(
      ([start, ...parts]) =>
        start.outline.hasMain && start.family === family && parts.some((part) => isCopy(outline, part.outline)),
    );
  const texts = new Map(whole.toReversed().map((program) => [program.map(({ text }) => text).join("\0"), program]));
  return [...texts.values()].toReversed().filter((program) => !isLeftover(program));
}

function isCopy(one: Outline, other: Outline): boolean {
  return one.functions.length > 0 && one.functions.every((name) => other.functions.includes(name));
}

/** Every program among the files, those with the recursion first. A copy counts once, and a file that is no source not at all. */
export function programsIn(files: readonly SourceFile[]): Gathered[] {
  return programsOf(files.filter(isSourceFile).map((file) => new Unit(file)))
    .map(gathered)
    .toSorted((a, b) => Number(b.recursionIn !== undefined) - Number(a.recursionIn !== undefined));
}

/** Whether the sources among these files all belong to one program, as those of one student do and those of a class do not. */
export function isOneProgram(files: readonly SourceFile[]): boolean {
  const programs = programsIn(files);
  const sources = files.filter((file) => isSourceFile(file) && file.text.trim() !== "");
  return programs.length === 1 && sources.every(({ name }) => programs[0].paths.includes(name));
}

/**
 * The program of the file that is `named` or, without one, the one program that the files hold. Failing that,
 * `rivals` has the first file of each, and is empty if there is no source. `language` overrules the named file's ending.
 */
export function gatherProgram(
  files: readonly SourceFile[],
  named?: string,
  language?: SourceLanguage,
): Gathered | { readonly rivals: readonly string[] } {
  const units = files.map((file) => new Unit(file, file.name === named ? language : undefined));
  const own = units.find(({ given }) => given.name === named);
  if (own !== undefined) return gathered(programAround(own, units));
  const programs = programsIn(files);
  const recursive = programs.filter(({ recursionIn }) => recursionIn !== undefined);
  const rivals = recursive.length > 0 ? recursive : programs;
  return rivals.length === 1 ? rivals[0] : { rivals: rivals.map(({ paths }) => paths[0]) };
}
