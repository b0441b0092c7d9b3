/** The file that `--assignment` names. */
import type { Assignment } from "../../assess/assignment/assignment.js";
import { readAssignment } from "../../assess/assignment/read.js";
import type { Voice } from "../../words/language.js";
import { readNamed } from "./read.js";

export async function assignmentIn(file: string | undefined, voice: Voice): Promise<Assignment | undefined> {
  return file === undefined ? undefined : readAssignment(await readNamed(file, "assignmentBytes", voice));
}
