/** Builds the parser from the table of commands, with its help and its errors in the user's language. */
import { Command, CommanderError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { isSize } from "../../engine/formats/spelling.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import { HELP_WORDS } from "../../words/cli/help-words.js";
import type { HelpWords } from "../../words/cli/help-words.js";
import type { Voice } from "../../words/language.js";
import { inert, quoted } from "../../words/values.js";
import { EXIT, UsageError } from "../exit.js";
import { claimOutput } from "../files/system.js";
import { isNumbered } from "../files/tile-figures.js";
import { drawInAscii } from "../terminal/terminal.js";
import { lostPlaceholder } from "./arguments.js";
import type { CommandEntry, Described } from "./command-entry.js";
import { commandTable } from "./command-table.js";
import { expandWildcards } from "./wildcards.js";

/** The operands that name one file or folder. */
const PATH_OPERANDS = new Set(["file", "class"]);
/** The commands whose pictures stand among no text of the user's. The others draw theirs inside a report. */
const DRAWING_COMMANDS = new Set(["tile", "tree", "cost", "shapes", "blank", "count"]);

/** The commands in the order of the help, by who most often needs them. */
const COMMANDS_OF = {
  students: ["web", "debug", "test", "check", "steps"],
  teachers: ["assignment", "mark", "slides", "questions", "tree", "cost", "shapes", "blank", "judge"],
  programmers: ["tile", "find", "count"],
};

function groupOf(name: string, { users }: HelpWords): string {
  if (COMMANDS_OF.students.includes(name)) return users.students;
  return COMMANDS_OF.teachers.includes(name) ? users.teachers : users.programmers;
}

function examplesText(examples: readonly Described[], words: HelpWords): string {
  const width = Math.max(...examples.map(([line]) => line.length));
  return [
    "",
    words.headings["Examples:"],
    ...examples.map(([line, about]) => `  ${line.padEnd(width)}  ${about}`),
  ].join("\n");
}

function usageMessage({ code, message }: CommanderError, voice: Voice): string {
  const words = COMMAND_WORDS[voice.language];
  const subject = /'(.*)'/su.exec(message)?.[1] ?? "";
  const suggestion = /Did you mean (?:one of )?(.*)\?/u.exec(message)?.[1];
  const sentences: Readonly<Record<string, string | undefined>> = {
    "commander.unknownOption": words.unknownOption(quoted(subject)),
    "commander.unknownCommand": words.unknownCommand(quoted(subject)),
    "commander.optionMissingArgument": words.missingValue(subject),
    "commander.missingArgument": words.missingArgument(subject.toUpperCase()),
    "commander.excessArguments":
      words.tooManyArguments + (process.env["npm_lifecycle_event"] === "start" ? words.quoteDashes : ""),
  };
  return (
    (sentences[code] ?? inert(message)) +
    (suggestion === undefined ? words.seeHelp : words.didYouMean(inert(suggestion)))
  );
}

async function operandValue(name: string, value: unknown, voice: Voice): Promise<unknown> {
  if (!PATH_OPERANDS.has(name) || typeof value !== "string") return value;
  const matches = await expandWildcards([value]);
  if (matches.length > 1)
    throw new UsageError(COMMAND_WORDS[voice.language].manyMatches(quoted(value), matches.length));
  return matches[0];
}

function addCommand(program: Command, entry: CommandEntry, voice: Voice, onExit: (code: number) => void): void {
  const command = program
    .command(entry.name)
    .description(entry.about)
    .helpGroup(groupOf(entry.name, HELP_WORDS[voice.language]));
  for (const [spelling, help] of entry.operands) command.argument(spelling, help);
  for (const [spelling, help] of entry.flags) {
    const option = new Option(spelling, help);
    command.addOption(
      option.long === "--hole" ? option.argParser((cell, cells?: string[]) => [...(cells ?? []), cell]) : option,
    );
  }
  command.addHelpText("after", examplesText(entry.examples, HELP_WORDS[voice.language]));
  command.action(async () => {
    const operands = await Promise.all(
      command.registeredArguments.map(async (operand, at): Promise<[string, unknown]> => [
        operand.name(),
        await operandValue(operand.name(), command.processedArgs[at], voice),
      ]),
    );
    const code = await entry.load();
    const flags: Readonly<Record<string, unknown>> = { ...command.opts(), ...Object.fromEntries(operands) };
    if (program.opts()["ascii"] === true)
      drawInAscii(DRAWING_COMMANDS.has(entry.name) && flags["holeMark"] === undefined ? "everywhere" : "reports");
    // Entered here for every command, so that none can start its work and only then find that it may not write.
    for (const option of command.options.filter(({ long }) => long === "--output" || long === "--report")) {
      const file = flags[option.attributeName()];
      // The files of a pattern are claimed once their numbers are known.
      const isPattern = entry.name === "tile" && typeof file === "string" && isNumbered(file);
      if (typeof file === "string" && file !== "-" && !isPattern) claimOutput(file, voice);
    }
    const { board } = flags;
    const map =
      typeof board === "string" && !isSize(board)
        ? await (await import("../files/map-file.js")).readMap(board, voice)
        : undefined;
    onExit(await code.run({ ...flags, map }, voice));
  });
}

/** Runs one command line, and returns its exit code. */
export async function runProgram(args: readonly string[], voice: Voice): Promise<number> {
  const lost = lostPlaceholder(process.argv.slice(2));
  if (lost !== undefined) throw new UsageError(COMMAND_WORDS[voice.language].lostBraces(lost));
  const words = HELP_WORDS[voice.language];
  const headings: Readonly<Record<string, string | undefined>> = words.headings;
  const table = commandTable(words);
  const program = new Command("tromino")
    .description(words.about)
    .option("--lang <LANG>", words.lang)
    .option("--one-based", words.oneBased)
    .option("--ascii", words.ascii)
    .version(manifest.version, "-V, --version", words.version)
    .helpOption("-h, --help", words.help)
    .commandsGroup(words.users.programmers)
    .helpCommand("help [command]", words.help)
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => headings[title] ?? title,
      subcommandTerm: (command) => command.name(),
    })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const grouped = Object.values(COMMANDS_OF).flatMap((names) =>
    names.flatMap((name) => table.filter((each) => each.name === name)),
  );
  const mainExamples = grouped.flatMap(({ name, examples }) => examples.slice(0, name === "tile" ? undefined : 1));
  program.addHelpText("after", `${examplesText(mainExamples, words)}\n\n${words.footer}`);

  let exitCode: number = EXIT.yes;
  for (const entry of grouped) addCommand(program, entry, voice, (code) => (exitCode = code));
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === "commander.help") return error.exitCode === 0 ? EXIT.yes : EXIT.usage;
    if (error.exitCode !== 0) throw new UsageError(usageMessage(error, voice));
  }
  return exitCode;
}
