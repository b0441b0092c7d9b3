/** Tidies the command line before it is parsed. */
import { existsSync } from "node:fs";
import { isLoneNumber } from "../formats/spelling.js";
import { HELP_WORDS } from "../words/help.js";
import { commandTable } from "./command-table.js";

const CELL_FLAGS = new Set(["--hole", "--cell"]);
const ROOT_FLAGS = new Set(["-h", "--help", "-V", "--version"]);

/** The arguments that are ours: those before `--`. */
export function ownArguments(args: readonly string[]): readonly string[] {
  return args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
}

/** Rejoins `--hole 2 5` and `8 x 8`, which the shell has split at the spaces. */
function rejoin(args: readonly string[]): string[] {
  const joined: string[] = [];
  for (const arg of args) {
    const last = joined.length - 1;
    if (CELL_FLAGS.has(joined[last - 1]) && isLoneNumber(joined[last]) && isLoneNumber(arg)) joined[last] += ` ${arg}`;
    else if (/^\d+[x×]$/iu.test(`${joined[last]}${arg}`) || (/^\d+[x×]$/iu.test(joined[last]) && isLoneNumber(arg)))
      joined[last] += arg;
    else joined.push(arg);
  }
  return joined;
}

/** The arguments without the flags that every command takes. */
function withoutGlobals(own: readonly string[]): string[] {
  return own.filter((arg, at) => arg !== "--one-based" && !arg.startsWith("--lang") && own[at - 1] !== "--lang");
}

/** Whether the line is `judge check`, which ends as testlib does even when it cannot be parsed. */
export function isChecker(args: readonly string[]): boolean {
  const [command, action] = withoutGlobals(ownArguments(args));
  return command === "judge" && action === "check";
}

function isMapName(word: string): boolean {
  return commandTable(HELP_WORDS.en).every(({ name }) => name !== word) && word !== "help" && existsSync(word);
}

/** Puts `tile` in front unless the line names a command. A mistyped command is left for the parser to query. */
export function tidyArguments(args: readonly string[]): string[] {
  const own = ownArguments(args);
  const first = withoutGlobals(own).at(0) ?? "";
  const named = ROOT_FLAGS.has(first) || (/^[a-z]+$/iu.test(first) && !isMapName(first));
  return [...(named ? [] : ["tile"]), ...rejoin(own), ...args.slice(own.length)];
}
