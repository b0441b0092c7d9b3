/** An assignment as its file, with a comment on each key. A key that is not in use stands as a comment, with an example. */
import { stringify } from "smol-toml";
import { PLAIN_ASSIGNMENT, keyOf } from "../../../assess/assignment/assignment.js";
import type { Assignment, ExactOutput } from "../../../assess/assignment/assignment.js";
import { VERSION } from "../../../assess/assignment/read.js";
import type { Language } from "../../language.js";
import { ASSIGNMENT_WORDS } from "./assignment-words.js";

/** The keys above the first table, in their order. */
const KEYS = [
  ["title", "Lab 2"],
  ["handIn"],
  ["input", "{k} {row} {col}"],
  ["args", ["{k}"]],
  ["repeatUntil", "0"],
  ["minK"],
  ["maxK", 6],
  ["origin"],
  ["countFrom"],
  ["labels"],
  ["orientations", PLAIN_ASSIGNMENT.orientations],
  ["holeLabel", "0"],
  ["window"],
  ["signature", "chessBoard(tr, tc, dr, dc, size)"],
  ["divideAndConquer"],
  ["timeLimit", 2],
  ["points"],
  ["showFixes"],
] as const satisfies readonly (readonly [keyof Assignment, example?: unknown])[];

const EXAMPLE: ExactOutput = { k: 1, hole: [0, 0], output: "0 1\n1 1\n" };

const commented = (text: string): string => text.trimEnd().replaceAll(/^/gmu, "# ");

function exactTable({ k, hole, output }: ExactOutput): string {
  // As a literal string, the board keeps its rows.
  const isLiteral = !/'''|[^\P{Cc}\n\t]/u.test(output);
  const text = isLiteral ? `output = '''\n${output}'''` : stringify({ output }).trimEnd();
  return `[[exact]]\n${stringify(hole === null ? { k } : { k, hole }).trimEnd()}\n${text}`;
}

/** `null` for a key that is not in use. */
function valueOf(assignment: Assignment, field: (typeof KEYS)[number][0]): unknown {
  const { labels, args } = assignment;
  const isUnused = field === "orientations" ? labels !== "orientation" : field === "args" && args.length === 0;
  return isUnused ? null : assignment[field];
}

/** The same file without its comments, for a link. */
export function bareText(assignment: Assignment): string {
  const stated = KEYS.map(([field]) => [keyOf(field), valueOf(assignment, field)] as const);
  const keys = Object.fromEntries(stated.filter(([, value]) => value !== null));
  const head = stringify({ version: VERSION, ...keys, weights: assignment.weights });
  return [head, ...assignment.exact.map(exactTable)].join("\n");
}

export function assignmentText(assignment: Assignment, language: Language): string {
  const { heading, usage, keys } = ASSIGNMENT_WORDS[language];
  const { exact, weights } = assignment;
  const remark = (field: keyof Assignment): string => commented(keys[field].replaceAll("`", ""));
  const lines = KEYS.map(([field, example]) => {
    const value = valueOf(assignment, field);
    const line = stringify({ [keyOf(field)]: value ?? example }).trimEnd();
    return `${remark(field)}\n${value === null ? commented(line) : line}`;
  });
  const tables = exact.length === 0 ? commented(exactTable(EXAMPLE)) : exact.map(exactTable).join("\n\n");
  const head = `${commented(`${heading}\n${usage}`)}\nversion = ${VERSION}`;
  const parts = [
    head,
    ...lines,
    `${remark("weights")}\n${stringify({ weights }).trim()}`,
    `${remark("exact")}\n${tables}`,
  ];
  return `${parts.join("\n\n")}\n`;
}
