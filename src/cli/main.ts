#!/usr/bin/env node
/** The command's entry: every way of ending becomes one message and one exit code. */
import { TrominoError, blamingMemory } from "../engine/board/problem.js";
import { COMMAND_WORDS } from "../words/cli/command-words.js";
import { describeProblem } from "../words/engine/problem-words.js";
import { inert } from "../words/values.js";
import { TESTLIB, isXmlFlag } from "./checker/testlib.js";
import { EXIT, UsageError } from "./exit.js";
import { isChecker, ownArguments, tidyArguments } from "./flags/arguments.js";
import { runProgram } from "./flags/parser.js";
import { localeVoice, voiceOf } from "./flags/voice.js";
import { say } from "./terminal/terminal.js";

let voice = localeVoice();

function report(thrown: unknown): number {
  const error = blamingMemory(thrown);
  const words = COMMAND_WORDS[voice.language];
  const expected =
    error instanceof TrominoError
      ? describeProblem(error.problem, voice)
      : error instanceof UsageError
        ? error.message
        : undefined;
  // To testlib our usual code for bad usage would blame the contestant's output.
  if (expected !== undefined && isChecker(process.argv.slice(2))) {
    say(`${TESTLIB.fault.opening} ${expected}`);
    return TESTLIB.fault.exit;
  }
  say(words.prefix + (expected ?? words.ownFault(inert(String(error)))));
  return expected === undefined ? EXIT.fault : EXIT.usage;
}

async function main(args: readonly string[]): Promise<void> {
  try {
    voice = voiceOf(ownArguments(args));
    // The parser would take `-appes` for five short flags, so the checker looks for it itself.
    const parsed = isChecker(args) ? args.filter((arg) => !isXmlFlag(arg)) : args;
    process.exitCode = await runProgram(tidyArguments(parsed), voice);
  } catch (error) {
    process.exitCode = report(error);
  }
}

// A failed write reaches the writer's callback; without a listener it would also crash the process.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", (error) => process.exit(report(error)));
void main(process.argv.slice(2));
