/** `tromino assignment` */
import { statSync } from "node:fs";
import { PLAIN_ASSIGNMENT } from "../../assess/assignment/assignment.js";
import { assignmentFrom } from "../../assess/mark/from-solution.js";
import { ASSIGNMENT_WORDS } from "../../words/assess/assignment/assignment-words.js";
import { assignmentText } from "../../words/assess/assignment/file.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { EXIT, UsageError, orElse } from "../exit.js";
import { deliver, outputFile } from "../files/deliver.js";
import { readProgram } from "../files/sources.js";

interface AssignmentFlags {
  readonly solution?: string;
  readonly output?: string;
}

const USUAL = { ...PLAIN_ASSIGNMENT, input: "{k} {row} {col}", maxK: 6 };

export async function run(flags: AssignmentFlags, voice: Voice): Promise<number> {
  const words = ASSIGNMENT_WORDS[voice.language];
  const { solution } = flags;
  const file = outputFile(flags);
  // A teacher has most likely edited it.
  if (file !== undefined && orElse(() => statSync(file).size, 0) > 0) throw new UsageError(words.exists(quoted(file)));
  const assignment = solution === undefined ? USUAL : await assignmentFrom(await readProgram(solution, voice));
  if (assignment === undefined) throw new UsageError(words.notRight(quoted(solution ?? "")));
  await deliver(file, voice, () => [assignmentText(assignment, voice.language)]);
  return EXIT.yes;
}
