/** The questions of a bare `tromino`. The prompts are slow to import, so this loads on demand. */
import { isCancel, log, text } from "@clack/prompts";
import { holesOf, sizeOf } from "../../api/board-options.js";
import { TrominoError } from "../../engine/board/problem.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import { describeProblem } from "../../words/engine/problem-words.js";
import type { Voice } from "../../words/language.js";
import { briefCell } from "../../words/values.js";
import { EXIT } from "../exit.js";
import { boardOptionsOf } from "../flags/board-flags.js";
import type { BoardFlags } from "../flags/board-flags.js";

const DEFAULT_K = "3";

/** Asks until the answer, put into the flags, names a board. */
async function askUntilValid(
  message: string,
  placeholder: string,
  voice: Voice,
  flagsWith: (answer: string) => BoardFlags,
): Promise<BoardFlags> {
  const faultIn = (answer: string): string | undefined => {
    try {
      const options = boardOptionsOf(flagsWith(answer.trim()), voice);
      holesOf(options, sizeOf(options));
      return undefined;
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      // There are no flags to point to at a prompt.
      return describeProblem(error.problem, {
        ...voice,
        countFromOne: false,
        option: (name, value) => value ?? (name === "k" ? name : COMMAND_WORDS[voice.language].theHole),
      });
    }
  };
  // The prompt's own validation would leave the wrong answer in the field.
  for (;;) {
    const answer = await text({ message, placeholder, output: process.stderr });
    if (isCancel(answer)) process.exit(EXIT.interrupted);
    const fault = faultIn(answer);
    if (fault === undefined) return flagsWith(answer.trim());
    log.warn(fault, { output: process.stderr });
  }
}

export async function askForBoard(flags: BoardFlags, voice: Voice): Promise<BoardFlags> {
  const words = COMMAND_WORDS[voice.language];
  const sized = await askUntilValid(words.askK, DEFAULT_K, voice, (answer) =>
    /\d.*[x×*^]/iu.test(answer) ? { ...flags, board: answer } : { ...flags, k: answer || DEFAULT_K },
  );
  if (flags.hole !== undefined) return sized;
  const { rows, cols } = sizeOf(boardOptionsOf(sized, voice));
  const question = words.askHole(
    briefCell([0n, 0n], voice.oneBased),
    briefCell([rows - 1n, cols - 1n], voice.oneBased),
  );
  return askUntilValid(question, words.enterForRandom, voice, (hole) => ({
    ...sized,
    hole: hole === "" ? undefined : [hole],
  }));
}
