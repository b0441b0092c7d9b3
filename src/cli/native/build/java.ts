/** Builds Java, whatever its package and the name of its file. */
import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Forgiven } from "../../../assess/tester/building.js";
import { javaHeap } from "../sandbox.js";
import type { Occupant } from "../sandbox.js";
import { PLAIN_LOCALE, firstMessage } from "./workshop.js";
import type { Made, SourceFile, Workshop } from "./workshop.js";

const SOURCES = "tromino-sources";
const CLASSES = "tromino-classes";
/** A run is short, so it is the start that counts. Garbage is collected early, however large the machine. */
const QUICK = ["-Xmn16m", "-XX:TieredStopAtLevel=1", "-Xshare:auto", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const PLAIN = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.language=en", "-Djava.awt.headless=true"];
const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/gu;
/** A method's name in a class file, after its length. */
const MAIN = "\u0000\u0004main";

interface Unit {
  readonly packageName: string;
  /** What the compiler wants the file to be called. */
  readonly stem: string;
  readonly types: readonly string[];
  readonly file: string;
}

function unitOf({ name, text }: SourceFile): Unit {
  const code = text.replaceAll(COMMENTS_AND_STRINGS, " ");
  const packageName = /^\s*package\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(code)?.[1] ?? "";
  const types = Array.from(code.matchAll(/\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu));
  const outer = types.filter(
    ({ index }) => code.slice(0, index).split("{").length === code.slice(0, index).split("}").length,
  );
  const shown = outer.find(({ index }) => /\bpublic\s+(?:\w+\s+)?$/u.test(code.slice(Math.max(0, index - 80), index)));
  const stem = shown?.[1] ?? path.parse(name).name;
  const file = path.join(SOURCES, ...packageName.split("."), `${stem}.java`);
  return { packageName, stem, file, types: [stem, ...types.map((type) => type[1])] };
}

function mainClassOf({ packageName, types }: Unit, { folder }: Workshop): string | undefined {
  const home = path.join(folder, CLASSES, ...packageName.split("."));
  const files = existsSync(home) ? readdirSync(home) : [];
  const found = types
    .flatMap((type) => files.filter((file) => file === `${type}.class` || file.endsWith(`$${type}.class`)))
    .find((file) => readFileSync(path.join(home, file)).includes(MAIN));
  return found && [packageName, path.parse(found).name].filter(Boolean).join(".");
}

export async function buildJava(source: SourceFile, beside: readonly SourceFile[], workshop: Workshop): Promise<Made> {
  const flags = (role: Occupant): string[] => [...QUICK, ...PLAIN, ...(workshop.sandbox ? javaHeap(role) : [])];
  const passedOn = (role: Occupant): string[] => flags(role).map((flag) => `-J${flag}`);
  const javac = await workshop.find(["javac"], [...passedOn("program"), "-version"]);
  if (javac === undefined) return { missing: "javac" };
  // An older java that comes first on the path could not load what this compiler makes.
  const twin = path.join(path.dirname(javac.tool), path.basename(javac.tool).replace("javac", "java"));
  const java = existsSync(twin) ? twin : (await workshop.find(["java"], [...flags("program"), "-version"]))?.tool;
  if (java === undefined) return { missing: "java" };

  const files = new Map([...beside, source].map((each) => [unitOf(each).file, each.text]));
  for (const [file, text] of files) workshop.write(file, text);
  const unit = unitOf(source);
  workshop.write(`${CLASSES}/.keep`, "");
  const options = [
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
    "-cp",
    CLASSES,
    "-sourcepath",
    SOURCES,
    "-d",
    CLASSES,
  ];
  const { ok, said } = await workshop.compile(javac.tool, [...passedOn("compiler"), ...options, ...files.keys()]);
  if (!ok) {
    const error = firstMessage(said, /error: /u)
      .replace(unit.file, () => source.name)
      .replace(SOURCES + path.sep, "");
    return {
      error,
      lacks: /package ([a-z]\S*) does not exist|cannot find symbol\n\s*import (\S+);/u.exec(error)?.slice(1).join(""),
    };
  }
  const main = mainClassOf(unit, workshop);
  if (main === undefined) return { error: "", lacks: "main" };
  const forgiven: Forgiven[] = [];
  if (unit.packageName !== "") forgiven.push({ code: "package", text: unit.packageName });
  if (unit.stem !== path.parse(source.name).name) forgiven.push({ code: "class-name", text: unit.stem });
  return { launch: { program: java, args: [...flags("program"), "-cp", CLASSES, main], env: PLAIN_LOCALE }, forgiven };
}
