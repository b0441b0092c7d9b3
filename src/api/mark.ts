/** The front door of marking a class. */
import type { Builder } from "../assess/compiled/parts.js";
import { entryOf, openClassOrRow } from "../assess/mark/class/open.js";
import type { ClassFile } from "../assess/mark/class/submission.js";
import { inItsClass, markSubmission, wantsSources } from "../assess/mark/mark.js";
import type { Mark } from "../assess/mark/report.js";
import { givenInRange, givenOptions, refuseType } from "../engine/board/given.js";
import { refuse } from "../engine/board/problem.js";
import { givenAssignment } from "./debug.js";

/** How to mark a class. All of it may be left out. */
export interface MarkOptions {
  /** The text or the bytes of an assignment's TOML file. */
  readonly assignment?: string | Uint8Array;
  /** Builds a student's program, so that real runs confirm the interpreter's. */
  readonly build?: Builder;
  /** How many cases of a program run at once; 1 by default. */
  readonly parallel?: number;
  /** Which level of folders is a student, from 1, where that is not clear. */
  readonly studentLevel?: number;
  /** Called with the path of each file that is no student's, such as a list of names. */
  readonly onStray?: (path: string) => void;
  /** Called with the share of the students that is done. */
  readonly onProgress?: (done: number) => void;
}

const DEEPEST_LEVEL = 9;

export function givenStudentLevel(given: number | bigint | undefined): number | undefined {
  return given === undefined ? undefined : givenInRange("studentLevel", given, 1, DEEPEST_LEVEL);
}

function givenFiles(given: Uint8Array | readonly ClassFile[]): readonly ClassFile[] {
  if (given instanceof Uint8Array) return [{ path: "class.zip", bytes: given }];
  const isFile = (file: Partial<ClassFile> | undefined): boolean =>
    typeof file?.path === "string" && file.bytes instanceof Uint8Array;
  const list: unknown = given;
  if (Array.isArray(list) && Array.from(given).every(isFile)) return given;
  return refuse({
    code: "bad-choice",
    option: "files",
    given: typeof given,
    choices: ["Uint8Array", "{ path, bytes }[]"],
  });
}

/**
 * Marks a class from its zip, or from its files. Every student gets a mark, whatever they handed in.
 *
 * @example
 * for (const { student, score } of await mark(await readFile("class.zip"))) console.log(student, score);
 */
export async function mark(files: Uint8Array | readonly ClassFile[], options: MarkOptions = {}): Promise<Mark[]> {
  givenOptions(options, ["assignment", "build", "parallel", "studentLevel", "onStray", "onProgress"]);
  const { build, onStray, onProgress } = options;
  for (const [name, value] of Object.entries({ build, onStray, onProgress }))
    if (value !== undefined && typeof value !== "function") refuseType(name, value, "function");
  const assignment = givenAssignment(options.assignment);
  const settings = { assignment, build, parallel: givenInRange("parallel", options.parallel ?? 1, 1, 256) };
  const level = givenStudentLevel(options.studentLevel);
  const { students, strays } = await openClassOrRow(givenFiles(files).map(entryOf), { level });
  for (const path of strays) onStray?.(path);
  const marks = new Array<Mark>();
  for (const { unpack } of students) {
    marks.push(await markSubmission(await unpack(), settings));
    onProgress?.(marks.length / students.length);
  }
  const isSourceWanted = wantsSources(marks, assignment);
  return marks.map((each) => inItsClass(each, isSourceWanted));
}
