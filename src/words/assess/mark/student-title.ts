/** A student's name for a heading. */
import { inert } from "../../values.js";

/** Moodle's ending, or a zip's, is the same for every student, and would crowd out the name. */
export function studentTitle(student: string): string {
  return inert(student.replace(/(?<=.)(?:_assignsubmission_file_?|\.zip)(?=$| \()/u, ""));
}
