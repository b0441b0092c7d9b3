/** What one source has and what it asks of others, read from its text alone: gathering must work on a source that does not parse. */
import type { SourceLanguage } from "../../lang/file-names.js";
import { codeOf } from "./code.js";

export interface Outline {
  /** Whether it does something when it is run. */
  readonly hasMain: boolean;
  /** Whether a function of it calls itself, as one that covers a board would. */
  readonly hasRecursion: boolean;
  readonly functions: readonly string[];
  /** What other files may use: Java's types, and the functions of C that are not static. */
  readonly defines: ReadonlySet<string>;
  /** The names that another file may have to define: any in Java, and those of C's prototypes. */
  readonly wants: ReadonlySet<string>;
  /** The paths that it includes or imports, without an ending where the language leaves that out. */
  readonly imports: readonly string[];
  /** Java's package. */
  readonly home: string;
  readonly code: string;
}

export const OF_THE_PUZZLE = /chess|board|cover|tromino|til(?:e|ing)|棋盘|骨牌|覆盖/iu;

const NAME = String.raw`(?<![\p{L}\w$])(?!(?:if|for|while|switch|catch|return|else|function|sizeof)\b)[\p{L}_$][\p{L}\w$]*`;
const PARAMETERS = String.raw`\((?:[^(){};]|\([^(){};]*\))*\)`;
const BRACED = new RegExp(
  String.raw`(${NAME}(?:::~?${NAME})?)\s*(?:=\s*(?:function\s*)?)?${PARAMETERS}\s*(?:const\s*|=>\s*|throws [\w, ]{1,80})?\{`,
  "gu",
);
const PROTOTYPE = new RegExp(String.raw`${NAME}[\s*&>]+(${NAME})\s*${PARAMETERS}\s*(?:const\s*)?;`, "gu");
const PYTHON_FUNCTION = /^([ \t]*)def +([\p{L}\w]+)/gmu;
/** A statement at the margin that is no definition, import, setting or plain assignment. */
const SCRIPT =
  /^(?:(?:if|for|while|with|try|await)\b|\(|(?!sys\.setrecursionlimit|Object\.|require\b)[\p{L}_$][\p{L}\w$.]*\(|(?!def |function |export |module\.)\S.{0,200}\b(?:input|readFileSync)\()/mu;
const MAIN = /\b(?:_t|w|Win)?main\s*\([^(){};]*\)[\w\s,.]{0,80}\{/iu;
/** Each function's text is searched for its own name, so only so many are. */
const MOST_FUNCTIONS = 300;

const namesIn = (text: string, pattern: RegExp): string[] => Array.from(text.matchAll(pattern), (match) => match[1]);

function bracedBody(code: string, start: number): string {
  let end = start;
  for (let depth = 1; depth > 0 && end < code.length; end++)
    depth += Number(code[end] === "{") - Number(code[end] === "}");
  return code.slice(start, end);
}

function functionsIn(code: string, language: SourceLanguage): { name: string; body: string; isStatic: boolean }[] {
  const heads = [...code.matchAll(language === "python" ? PYTHON_FUNCTION : BRACED)].slice(0, MOST_FUNCTIONS);
  return heads.map(({ 0: head, 1: first, 2: second, index }) => {
    const start = index + head.length;
    const isStatic = /\bstatic\b[^;{}]*$/u.test(code.slice(Math.max(0, index - 80), index));
    if (language !== "python") return { name: first, body: bracedBody(code, start), isStatic };
    const [body] = code.slice(start).split(new RegExp(String.raw`\n[ \t]{0,${first.length}}[^\s)]`, "u"), 1);
    return { name: second, body, isStatic };
  });
}

/** `from a import b` may mean `a`, or `a/b`. Each leading dot after the first is a folder upwards. */
function pythonImports(code: string): string[] {
  const pathOf = (name: string): string =>
    name.replace(
      /^(\.*)(.*)/u,
      (_, dots: string, rest: string) => (dots && `./${"../".repeat(dots.length - 1)}`) + rest.replaceAll(".", "/"),
    );
  const statements = code.matchAll(
    /(?:^|[;:])[ \t]*(?:from[ \t]+([\p{L}\w.]+)[ \t]+)?import\b[ \t]*(\([^()]*\)|[^\n;]*)/gmu,
  );
  return [...statements].flatMap(({ 1: from = "", 2: list }) => {
    const names = namesIn(list, /(?:^\(?|,)\s*([\p{L}\w.]+)/gu);
    const modules = from === "" ? names : [from, ...names.map((name) => from + (from.endsWith(".") ? "" : ".") + name)];
    // Each package on the way is run too.
    return modules.flatMap((name) =>
      pathOf(name)
        .split("/")
        .map((_, at, parts) => parts.slice(0, at + 1).join("/")),
    );
  });
}

function importsIn(text: string, code: string, language: SourceLanguage): string[] {
  if (language === "python") return pythonImports(code);
  const pattern =
    language === "javascript"
      ? /\b(?:from|import|require)\s*(?:\(\s*)?["'](\.[^"'\n]*)["']/gu
      : /#\s*include\s*["<“]([^"”>\n]+)[">”]/gu;
  return [...text.matchAll(pattern)].filter(({ index }) => code[index] === text[index]).map((match) => match[1]);
}

export function outlineOf(text: string, language: SourceLanguage): Outline {
  const code = codeOf(text, language);
  const functions = functionsIn(code, language);
  const isOfPuzzle = OF_THE_PUZZLE.test(text);
  const hasRecursion = functions.some(({ name, body }) => {
    const own = name.split(":").at(-1);
    return (
      namesIn(body, /(?<![\p{L}\w$])([\p{L}\w$]+)\s*\(/gu).filter((each) => each === own).length >= (isOfPuzzle ? 1 : 4)
    );
  });
  const isScript = language === "python" || language === "javascript";
  const outline = {
    hasMain: (isScript ? SCRIPT : MAIN).test(code),
    hasRecursion,
    functions: functions.map(({ name }) => name),
    home: "",
    code,
  };
  if (language === "java")
    return {
      ...outline,
      defines: new Set(namesIn(code, /\b(?:class|interface|enum|record)\s+([\p{L}\w$]+)/gu)),
      wants: new Set(code.match(/[\p{L}\w$]+/gu)),
      imports: [],
      home: /\bpackage\s+([\p{L}\w$.]+)\s*;/u.exec(code)?.[1] ?? "",
    };
  return {
    ...outline,
    defines: new Set(isScript ? [] : functions.filter(({ isStatic }) => !isStatic).map(({ name }) => name)),
    wants: new Set(isScript ? [] : namesIn(code, PROTOTYPE)),
    imports: importsIn(text, code, language),
  };
}
