/** Chooses the command for a line that names none: `debug` for a source, and `tile` for anything else. */
import { readFileSync, statSync } from "node:fs";
import { isSource } from "../../assess/read/not-output.js";
import { unwrapped } from "../../assess/sources/pasted.js";
import { LIMITS } from "../../engine/board/limits.js";
import { isSize } from "../../engine/formats/spelling.js";
import { isSourceName } from "../../lang/file-names.js";
import { HELP_WORDS } from "../../words/cli/help-words.js";
import { orElse } from "../exit.js";
import { commandTable } from "./command-table.js";

/** The first argument that is neither a flag of the two commands nor a flag's value. */
function operandOf(args: readonly string[]): string | undefined {
  const flagsWithValue = commandTable(HELP_WORDS.en)
    .filter(({ name }) => name === "tile" || name === "debug")
    .flatMap(({ flags }) => flags)
    .flatMap(([spelling]) => (spelling.includes("<") ? spelling.split(/[, ]+/u).slice(0, -1) : []));
  return args.find((arg, at) => !arg.startsWith("-") && !flagsWithValue.includes(args[at - 1]));
}

/** A pipe is not looked into, since it can be read only once. */
function holdsSource(file: string): boolean {
  const stats = statSync(file);
  return stats.isFile() && stats.size <= LIMITS.sourceBytes && isSource(unwrapped(readFileSync(file, "utf8")));
}

/** `args` are without the flags that every command takes. */
export function defaultCommand(args: readonly string[]): "debug" | "tile" {
  const operand = operandOf(args);
  if (operand === undefined || isSize(operand)) return "tile";
  return isSourceName(operand) || orElse(() => holdsSource(operand), false) ? "debug" : "tile";
}
