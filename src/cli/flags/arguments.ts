/** Tidies the command line before it is parsed. */
import { existsSync } from "node:fs";
import { isLoneNumber } from "../../engine/formats/spelling.js";
import { HELP_WORDS } from "../../words/cli/help-words.js";
import { commandTable } from "./command-table.js";
import { defaultCommand } from "./default-command.js";
import { separateProgram } from "./test-line.js";

const CELL_FLAGS = new Set(["--hole", "--cell"]);
const ROOT_FLAGS = new Set(["-h", "--help", "-V", "--version"]);
const PLACEHOLDER_NAME = /^(?:k|side|(?:row|col|up)1?)$/u;

/** The arguments without the flags that every command takes. */
function withoutGlobals(own: readonly string[]): string[] {
  return own.filter((arg, at) => !/^--(?:one-based$|ascii$|lang)/u.test(arg) && own[at - 1] !== "--lang");
}

const isTest = (args: readonly string[]): boolean => withoutGlobals(args).at(0) === "test";

/** The line with a `--` before the program that it names, if it names one. */
function separated(args: readonly string[]): readonly string[] {
  const after = args.indexOf("test") + 1;
  return isTest(args) ? [...args.slice(0, after), ...separateProgram(args.slice(after))] : args;
}

/** The arguments that are ours, and not those of a program under test. */
export function ownArguments(args: readonly string[]): readonly string[] {
  const line = separated(args);
  return line.includes("--") ? line.slice(0, line.indexOf("--")) : line;
}

/**
 * The name of a placeholder that PowerShell has taken for a block of code. It hands a program the block in base64,
 * and a script such as npm's shim only what stood between the braces.
 */
export function lostPlaceholder(args: readonly string[]): string | undefined {
  if (!isTest(args)) return undefined;
  const fromShim = process.env["PSModulePath"] !== undefined && !args.includes("--");
  // One that kept its braces shows that the user quotes them.
  const quotes = args.some((arg) => /\{\w+\}/u.test(arg));
  return args
    .map((arg, at) => {
      if (args[at - 1] === "-encodedCommand") return Buffer.from(arg, "base64").toString("utf16le");
      return args[at - 1] === "--input" || (fromShim && !quotes) ? arg : "";
    })
    .find((word) => PLACEHOLDER_NAME.test(word));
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

/** Whether the line is `judge check`, which ends as testlib does even when it cannot be parsed. */
export function isChecker(args: readonly string[]): boolean {
  const [command, action] = withoutGlobals(ownArguments(args));
  return command === "judge" && action === "check";
}

function isFileName(word: string): boolean {
  return commandTable(HELP_WORDS.en).every(({ name }) => name !== word) && word !== "help" && existsSync(word);
}

/** Puts a command in front unless the line names one. A mistyped command is left for the parser to query. */
export function tidyArguments(args: readonly string[]): string[] {
  const own = ownArguments(args);
  const first = withoutGlobals(own).at(0) ?? "";
  const named = ROOT_FLAGS.has(first) || (/^[a-z]+$/iu.test(first) && !isFileName(first));
  const line = [...rejoin(own), ...separated(args).slice(own.length)];
  return named ? line : [defaultCommand(withoutGlobals(line)), ...line];
}
