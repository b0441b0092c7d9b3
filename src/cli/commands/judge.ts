/** `tromino judge` */
import { lstatSync, mkdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { judge } from "../../api/judge.js";
import type { Judge } from "../../api/judge.js";
import { checkerSource } from "../../assess/judges/checker/source.js";
import { CALLS, SETTINGS, SYSTEMS } from "../../assess/judges/checker/systems.js";
import type { Setting } from "../../assess/judges/checker/systems.js";
import { JUDGE_NAMES } from "../../assess/judges/names.js";
import type { JudgeName } from "../../assess/judges/names.js";
import { JUDGES } from "../../assess/judges/table.js";
import { givenChoice } from "../../engine/board/given.js";
import { LIMITS } from "../../engine/board/limits.js";
import { TrominoError } from "../../engine/board/problem.js";
import { JUDGE_WORDS, checkerWords } from "../../words/assess/judge-words.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import { LANGUAGES } from "../../words/language.js";
import type { Language, Voice } from "../../words/language.js";
import { inert, quoted } from "../../words/values.js";
import { readText, runChecker } from "../checker/systems.js";
import { EXIT, UsageError, systemCode } from "../exit.js";
import { cannotWrite, claimOutput, systemCause } from "../files/system.js";
import { print, save } from "../files/write.js";
import { wholeFlag } from "../flags/board-flags.js";
import { say } from "../terminal/terminal.js";

interface JudgeFlags {
  readonly action: string;
  readonly name: string;
  readonly paths: readonly string[];
  readonly seed?: string;
  readonly system?: string;
  readonly testset?: string;
  readonly group?: string;
}

interface Request extends JudgeFlags {
  readonly name: JudgeName;
  readonly system: Setting;
}

async function solve(chosen: Judge, _request: Request, voice: Voice): Promise<number> {
  if (process.stdin.isTTY) say(JUDGE_WORDS[voice.language].typeInput);
  await print([chosen.solve(await readText("-", voice))], voice);
  return EXIT.yes;
}

function check(chosen: Judge, { paths, system }: Request, voice: Voice): Promise<number> {
  return runChecker(chosen, system, paths, voice);
}

/** What writing a file would lose, if anything. A file too long to be a case is not read. */
function oldText(file: string, voice: Voice): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isFile() !== true) return undefined;
    return stats.size > LIMITS.judgedBytes ? "" : readFileSync(file, "utf8");
  } catch (error) {
    throw cannotWrite(file, error, voice);
  }
}

/** Whether the old files are a whole set of ours, from any seed: each input with the very output that we give. */
function isEarlierSet(chosen: Judge, texts: readonly (string | undefined)[]): boolean {
  try {
    return texts.every((text, at) => text !== undefined && (at % 2 === 1 || chosen.solve(text) === texts[at + 1]));
  } catch (error) {
    if (error instanceof TrominoError) return false;
    throw error;
  }
}

function sourceOf(name: JudgeName, system: Setting, language: Language): string {
  return checkerSource(JUDGES[name].statement, system, checkerWords(name, language));
}

/** Whether nothing has the name, or only a checker just as we write it. */
function isFreeForChecker(file: string, voice: Voice): boolean {
  const old = oldText(file, voice);
  if (old === undefined) return lstatSync(file, { throwIfNoEntry: false }) === undefined;
  return JUDGE_NAMES.some((name) =>
    SETTINGS.some((system) => LANGUAGES.some((language) => sourceOf(name, system, language) === old)),
  );
}

async function cases(chosen: Judge, { name, system, paths: [folder], seed }: Request, voice: Voice): Promise<number> {
  const words = JUDGE_WORDS[voice.language];
  const all = [...chosen.cases({ seed: wholeFlag("seed", seed) })];
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const cause = systemCode(error) === "EEXIST" ? words.notAFolder : systemCause(error, voice);
    throw new UsageError(COMMAND_WORDS[voice.language].cannotWrite(quoted(folder), cause));
  }
  const files = all.flatMap(({ input, output }, at) => [
    { file: path.join(folder, `${at + 1}.in`), text: input },
    { file: path.join(folder, `${at + 1}.out`), text: output },
  ]);
  for (const { file } of files) claimOutput(file, voice);
  const old = files.map(({ file }) => oldText(file, voice));
  const other = files.find(({ text }, at) => old[at] !== undefined && old[at] !== text);
  if (other !== undefined && !isEarlierSet(chosen, old))
    throw new UsageError(COMMAND_WORDS[voice.language].notACase(quoted(other.file)));
  const checker = path.join(folder, "checker.cpp");
  const isFree = isFreeForChecker(checker, voice);
  if (isFree) await save(checker, [sourceOf(name, system, voice.language)], voice);
  for (const { file, text } of files) await save(file, [text], voice);
  say(words.wroteCases(all.length, inert(folder)));
  if (!isFree) say(words.keptChecker(inert(checker)));
  else if (system === "unnamed") say(words.wroteUnnamedChecker(inert(checker)));
  else say(words.wroteChecker(inert(checker), system));
  return EXIT.yes;
}

const CHECK_FLAGS = ["system", "testset", "group"] as const;

/** `check` counts its own paths, since each system gives others. */
const ACTIONS = [
  { act: solve, usage: "solve NAME < INPUT", pathCount: 0, takes: [] },
  { act: check, usage: `check NAME ${CALLS.testlib}`, pathCount: undefined, takes: CHECK_FLAGS },
  { act: cases, usage: "cases NAME DIR [--seed N] [--system NAME]", pathCount: 1, takes: ["seed", "system"] },
];

export async function run(flags: JudgeFlags, voice: Voice): Promise<number> {
  const words = JUDGE_WORDS[voice.language];
  const action = ACTIONS.find(({ usage }) => usage.startsWith(`${flags.action} `));
  if (action === undefined) throw new UsageError(words.usage(ACTIONS.map(({ usage }) => usage).join(" | ")));
  const name = JUDGE_NAMES.find((known) => known === flags.name.toLowerCase());
  if (name === undefined) throw new UsageError(words.unknownJudge(quoted(flags.name), JUDGE_NAMES));
  const takes: readonly string[] = action.takes;
  const hasStrayFlag = (["seed", ...CHECK_FLAGS] as const).some(
    (flag) => flags[flag] !== undefined && !takes.includes(flag),
  );
  if (hasStrayFlag || (action.pathCount !== undefined && action.pathCount !== flags.paths.length))
    throw new UsageError(words.usage(action.usage));
  const system = flags.system === undefined ? "unnamed" : givenChoice("system", flags.system, SYSTEMS);
  return action.act(judge(name), { ...flags, name, system }, voice);
}
