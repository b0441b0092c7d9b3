/** Builds a source with the machine's own tools, in a temporary folder that is always removed. */
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmdirSync, unlinkSync } from "node:fs";
import { cp } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { ProgramParts } from "../../../assess/compiled/parts.js";
import type { Built } from "../../../assess/tester/building.js";
import { decodeText } from "../../../engine/formats/decode.js";
import { sourceKindOf } from "../../../lang/file-names.js";
import type { SourceKind } from "../../../lang/file-names.js";
import { COMMAND_WORDS } from "../../../words/cli/command-words.js";
import type { Voice } from "../../../words/language.js";
import { quoted } from "../../../words/values.js";
import { withCleanup } from "../../cleanup.js";
import { UsageError, systemCode } from "../../exit.js";
import { systemCause } from "../../files/system.js";
import { withRunner } from "../processes.js";
import { confined, openUp } from "../sandbox.js";
import type { Sandbox } from "../sandbox.js";
import { buildC, buildCpp } from "./c.js";
import { buildJava } from "./java.js";
import { buildJavaScript } from "./javascript.js";
import { buildPython } from "./python.js";
import { Workshop } from "./workshop.js";
import type { Made, Recipe, SourceFile } from "./workshop.js";

const RECIPES: Readonly<Record<SourceKind, Recipe>> = {
  c: buildC,
  cpp: buildCpp,
  header: buildCpp,
  java: buildJava,
  python: buildPython,
  javascript: buildJavaScript,
};

/** `rmSync` aborts on a path that is not ASCII in some versions of Node, and a signal leaves no time to wait for `rm`. */
function remove(target: string, isFolder: boolean): void {
  try {
    if (!isFolder) return unlinkSync(target);
    chmodSync(target, 0o700);
    for (const entry of readdirSync(target, { withFileTypes: true }))
      remove(path.join(target, entry.name), entry.isDirectory());
    return rmdirSync(target);
  } catch (error) {
    // A file that Windows still holds is not worth a verdict.
    if (systemCode(error) === undefined) throw error;
  }
}

function newFolder(voice: Voice): string {
  try {
    return realpathSync(mkdtempSync(path.join(tmpdir(), "tromino-")));
  } catch (error) {
    throw new UsageError(COMMAND_WORDS[voice.language].cannotWrite(quoted(tmpdir()), systemCause(error, voice)));
  }
}

async function make(source: ProgramParts, workshop: Workshop): Promise<Made> {
  const { name } = source;
  const recipe = RECIPES[sourceKindOf(name) ?? "cpp"];
  const beside: SourceFile[] = [];
  for (const { name: other, bytes } of source.beside) {
    const text = decodeText(bytes);
    workshop.write(other, text);
    if (other !== name) beside.push({ name: other, text });
  }
  const made = await recipe({ name, text: source.text }, beside, workshop);
  return workshop.stoppedFor === undefined || "launch" in made ? made : { error: "", lacks: workshop.stoppedFor };
}

/**
 * Gives `work` a runner of the program, or the reason why there is none. Runs that go on at once have a copy or a
 * view of the folder each, since a program may write a file of a fixed name.
 */
export function withBuilt<Result>(
  source: ProgramParts,
  sandbox: Sandbox | undefined,
  voice: Voice,
  work: (built: Built) => Promise<Result>,
): Promise<Result> {
  const home = newFolder(voice);
  const built = path.join(home, "built");
  const unplaced = (text: string, folder: string): string => text.replaceAll(`${folder}${path.sep}`, "");
  const idle: string[] = [];
  let copies = 0;
  const newCopy = async (): Promise<string> => {
    const folder = path.join(home, String(++copies));
    await cp(built, folder, { recursive: true });
    return folder;
  };
  const build = async (): Promise<Result> => {
    const empty = path.join(home, "empty");
    for (const folder of [built, empty]) mkdirSync(folder);
    const made = await make(source, new Workshop(built, empty, sandbox, voice));
    if (!("launch" in made)) return work("error" in made ? { ...made, error: unplaced(made.error, built) } : made);
    if (sandbox !== undefined) openUp(built);
    return withRunner(voice, (run) =>
      work({
        forgiven: made.forgiven,
        runner: async (request) => {
          const folder = sandbox === undefined ? (idle.pop() ?? (await newCopy())) : built;
          const launch = sandbox === undefined ? made.launch : confined(sandbox, made.launch, built, "program");
          const result = await run(launch, request, folder);
          idle.push(folder);
          return { ...result, errors: unplaced(result.errors ?? "", folder) };
        },
      }),
    );
  };
  return withCleanup(build, () => remove(home, true));
}
