/**
 * Reads a pasted class list by one rule: a line is one student. If the first line is a heading, it says which columns
 * hold the name and the student number; otherwise the whole line is the name. What may be meant otherwise is reported.
 */

export interface Student {
  readonly name: string;
  /** The student number; empty if the list has none. */
  readonly id: string;
}

export interface DoubtfulName {
  readonly cause: "lateHeading" | "twoNameColumns" | "severalParts" | "extraCells" | "noName" | "openQuote";
  /** From 1, with empty lines counted. */
  readonly line: number;
  readonly text: string;
}

export interface ClassList {
  readonly students: readonly Student[];
  /** The first line for each cause. */
  readonly doubts: readonly DoubtfulName[];
}

interface Heading {
  /** None if the list has one column. */
  readonly separator: string | undefined;
  readonly width: number;
  /** One column, or those of a name's parts. */
  readonly name: readonly number[];
  readonly id: number | undefined;
  readonly hasTwoNames: boolean;
}

const NAME = /^(?:full|student'?s?)?names?$|^(?:学生|学员)?(?:姓名|名字|名单)$/u;
const NAME_PART = /^(?:first|given|middle|last|family|sur|fore)names?$|^(?:姓|名|姓氏)$/u;
/** Beside other columns, this may be somebody's role. */
const LONE_HEADING = /^(?:students?|学生)$/u;
const ID = /^(?:student)?id(?:number)?$|^student(?:number|no\.?)$|^(?:学生)?(?:学号|学籍号|考号|学工号)$/u;
const SEPARATORS = ["\t", ",", ";", "，", "；", "|"];
const SEVERAL_PARTS = /[\t,;，；、|]|\p{Script=Han}\s+\p{Script=Han}\s*\p{Script=Han}/u;

const tidy = (text: string): string => text.replaceAll(/\s+/gu, " ").trim();

/** A spreadsheet puts quotes around a cell that has the separator in it. */
function cellsOf(line: string, separator: string | undefined): string[] {
  const end = separator === undefined ? "\\n" : `[${separator}]`;
  const cell = new RegExp(`(?:^|${end})(?: *"((?:[^"]|"")*)" *|(.*?))(?=${end}|$)`, "gu");
  // The space keeps an empty first cell from being an empty match, which would swallow the separator after it.
  return Array.from(` ${line}`.matchAll(cell), (match) => (match.at(1)?.replaceAll('""', '"') ?? match[2]).trim());
}

function headingOf(line: string): Heading | undefined {
  const separator = SEPARATORS.find((each) => line.includes(each));
  const titles = cellsOf(line, separator).map((cell) => cell.toLowerCase().replaceAll(/[\s_*:：]/gu, ""));
  const columns = (pattern: RegExp): number[] => [...titles.keys()].filter((at) => pattern.test(titles[at]));
  const whole = titles.length === 1 && LONE_HEADING.test(titles[0]) ? [0] : columns(NAME);
  const parts = columns(NAME_PART);
  // Beside "Surname" alone, "Name" is the other part.
  const name = parts.length > 1 && whole.length > 0 ? [whole[0]] : [...whole.slice(0, 1), ...parts];
  if (name.length === 0) return undefined;
  return { separator, width: titles.length, name, id: columns(ID).at(0), hasTwoNames: whole.length > 1 };
}

interface ReadLine extends Student {
  readonly cause: DoubtfulName["cause"] | undefined;
}

function readUnder(heading: Heading, line: string): ReadLine {
  const cells = cellsOf(line, heading.separator);
  const parts = heading.name.map((column) => cells.at(column) ?? "");
  const name = parts.join(/^\p{Script=Han}+$/u.test(parts.join("")) ? "" : " ");
  const student = { name: tidy(name), id: heading.id === undefined ? "" : tidy(cells.at(heading.id) ?? "") };
  if (cells.some((cell) => /^"[^"]*$/u.test(cell))) return { ...student, cause: "openQuote" };
  if (student.name === "") return { ...student, cause: "noName" };
  if (cells.slice(heading.width).some(Boolean)) return { ...student, cause: "extraCells" };
  // Under a heading, "Surname, Given name" is one name.
  return { ...student, cause: SEVERAL_PARTS.test(name.replace(", ", " ")) ? "severalParts" : undefined };
}

export function readClassList(pasted: string): ClassList {
  const lines = pasted
    .replaceAll(/[\u200B\uFEFF\u202A-\u202E\u2066-\u2069]/gu, "")
    .normalize("NFC")
    .split(/\r\n|[\n\r\u2028\u2029]/u)
    .map((text, at) => ({ text, line: at + 1 }))
    .filter(({ text }) => /[^\s,;，；|"-]/u.test(text));
  const heading = headingOf(lines.at(0)?.text ?? "");
  const students: Student[] = [];
  const doubts: DoubtfulName[] = heading?.hasTwoNames === true ? [{ cause: "twoNameColumns", ...lines[0] }] : [];
  for (const { text, line } of lines.slice(heading === undefined ? 0 : 1)) {
    const { cause, ...student }: ReadLine = heading
      ? readUnder(heading, text)
      : { name: tidy(text), id: "", cause: SEVERAL_PARTS.test(text.trim()) ? "severalParts" : undefined };
    if (student.name !== "") students.push(student);
    const found = headingOf(text) === undefined ? cause : "lateHeading";
    if (found !== undefined && doubts.every((doubt) => doubt.cause !== found))
      doubts.push({ cause: found, line, text });
  }
  // A misplaced heading explains every other doubt.
  const late = doubts.filter(({ cause }) => cause === "lateHeading");
  return { students, doubts: late.length > 0 ? late : doubts };
}
