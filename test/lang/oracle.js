// Runs a program in the interpreter, and under its language's real tools, which give the expected bytes.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { listingOf } from "../../src/lang/listing.ts";
import { parserFor } from "../../src/lang/parse.ts";
import { Interpreter } from "../../src/lang/run/interpreter.ts";
import { textOf } from "../../src/lang/run/values.ts";

const FILE_NAMES = { c: "main.c", cpp: "main.cpp", java: "Main.java", python: "main.py", javascript: "main.js" };

/** `source` is one text, or texts by their file names with the one to run first. */
function filesOf(language, source) {
  const files = typeof source === "string" ? { [FILE_NAMES[language]]: source } : source;
  return Object.entries(files).map(([name, text]) => ({ name, text }));
}

/** `ending` is `ok`, `unparsed`, or the kind of the halt. `faults` are what it says a compiler refuses. */
export async function interpreted(language, source, conditions = {}) {
  const parsed = (await parserFor(language))(listingOf(filesOf(language, source)));
  if (!("program" in parsed)) return { output: "", ending: "unparsed", line: parsed.at?.line, faults: [] };
  const interpreter = new Interpreter(parsed.program, parsed.rules);
  const { machine } = interpreter;
  const strokes = [];
  machine.onDraw = (stroke) => void strokes.push(stroke);
  const writes = [];
  machine.onWrite = (list, _, given) => void (writes.length < 1000 && writes.push({ list, text: textOf(given, 0) }));
  const halt = interpreter.run({ steps: 20_000_000, ...conditions });
  return {
    output: interpreter.printed,
    ending: halt === undefined || halt.kind === "exit" ? "ok" : halt.kind,
    line: halt?.at.line,
    exception: halt?.exception?.name,
    faults: parsed.program.faults.map(({ kind, at, texts }) => ({ kind, line: at.line, texts })),
    strokes,
    writes,
    files: machine.files.text,
    hasWindow: machine.hasWindow,
    hasChance: machine.hasChance,
  };
}

function commandsFor(language, names) {
  if (language === "python") return { run: ["python3", names[0]] };
  if (language === "javascript") return { run: [process.execPath, names[0]] };
  if (language === "java") {
    const main = names[0].replace(/\.java$/u, "").replaceAll("/", ".");
    const quick = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
    return {
      build: ["javac", ...quick.map((flag) => `-J${flag}`), "-d", ".", ...names],
      run: ["java", ...quick, "-cp", ".", main],
    };
  }
  const units = names.filter((name) => !/\.h(?:pp)?$/u.test(name));
  return { build: [language === "c" ? "gcc" : "g++", "-w", "-o", "program", ...units, "-lm"], run: ["./program"] };
}

/** `builds` is false if the compiler refuses it. */
export function really(language, source, { input = "", args = [] } = {}) {
  const files = filesOf(language, source);
  const cwd = mkdtempSync(path.join(tmpdir(), "tromino-oracle-"));
  const start = ([program, ...rest]) => spawnSync(program, rest, { cwd, input, encoding: "utf8", timeout: 60_000 });
  try {
    for (const { name, text } of files) {
      mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
      writeFileSync(path.join(cwd, name), text);
    }
    const { build, run } = commandsFor(
      language,
      files.map(({ name }) => name),
    );
    const built = build && start(build);
    if (built && built.status !== 0) return { builds: false, output: "", errors: built.stderr };
    const { stdout, stderr, status, signal } = start([...run, ...args]);
    return { builds: true, output: stdout, errors: stderr, status: signal ?? status };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
