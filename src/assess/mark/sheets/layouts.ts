/** Where the people and the grades are in the sheets of Moodle, of Canvas, and of a teacher's own making. */
import { BadSheet, folded, numberIn, plain } from "./cells.js";

type Rows = readonly (readonly string[])[];

/** How the assignment's column is chosen, where a sheet has several. */
export interface WantedColumn {
  /** The heading that the teacher named. */
  readonly named?: string;
  /** The assignment's title. */
  readonly title: string | null;
  /** The heading of a new column, if there is no title. */
  readonly fallback: string;
}

export interface Layout {
  readonly system: "moodle" | "canvas" | "sheet";
  readonly column: number;
  readonly heading: string;
  readonly maximum: number | null;
  readonly personIn: (row: readonly string[]) => { name: string; ids: string[] } | undefined;
}

const NAME = /^(?:(?:student|full)?s?name|students?|(?:学生)?姓名|学生|名字|全名)$/u;
const GIVEN_NAME = /^(?:(?:first|given|fore)name|名)$/u;
const FAMILY_NAME = /^(?:(?:last|family|sur)name|姓氏?)$/u;
/** The likeliest to be in a file's name comes first. */
const IDS = [
  /^(?:student(?:id|number|no)|idnumber|sid|matric\p{L}*|(?:学生)?学号(?:工号|账号)?)$/u,
  /^(?:id|userid|username|login|netid|github\p{L}*|用户名|账号)$/u,
  /^(?:email(?:address)?|(?:电子)?邮[箱件](?:地址)?)$/u,
];
const GRADE =
  /^(?:(?:score|grade|marks?|points)(?:outof|max)?|(?:成绩|分数|得分)(?:满分)?)(?:\d+(?:分|pts|points)?)?$/u;
/** As in "Lab 3 /20", "out of 20", "20 points", "满分20" and Blackboard's "[Total Pts: 20 Score]". */
const MAXIMUM =
  /(?:(?<!\d)\/|out of|\bmax(?:imum)?\.?|total pts|满分)[\s:]*(\d+(?:[.,]\d+)?)|(?<![\d.,])(\d+(?:[.,]\d+)?)\s*(?:points\b|pts\b|分\s*\))/iu;

/** The heading of a column of full marks, or the first cell of a row of them. */
const FULL_MARKS = /^(?:max(?:imum)?(?:grade|score|points|marks?)?|outof|pointspossible|fullmarks|满分|最高成绩)$/u;
const SUMMARY = /^(?:total|sum|average|mean|median|[合总]计|平均[分值]?)$/u;

const labelOf = (row: readonly string[]): string => folded(row.find((cell) => plain(cell) !== "") ?? "");
const isSummary = (row: readonly string[]): boolean => SUMMARY.test(labelOf(row));
/** Max is also a name. */
const isOfFullMarks = (row: readonly string[]): boolean => FULL_MARKS.test(labelOf(row)) && labelOf(row) !== "max";

const placesOf = (headings: readonly string[], form: RegExp): number[] =>
  headings.flatMap((heading, at) => (form.test(folded(heading)) ? [at] : []));

export function isListHeading(row: readonly string[]): boolean {
  return [NAME, FAMILY_NAME, ...IDS].some((form) => placesOf(row, form).length > 0);
}

/** The one number above 0 that all these cells have, those aside that are empty. */
function commonNumber(cells: readonly string[]): number | null {
  const [first = 0, ...others] = new Set(cells.filter(Boolean).map(numberIn));
  return first > 0 && others.length === 0 ? first : null;
}

/** "Participant 101", in any language. */
const PARTICIPANT = /^(\p{L}[^\d]{2,})(\d+)$/u;
/** A date in words, or the dash that stands for none. */
const MODIFIED = /^'?-$|\d{4}.*\d:\d\d/u;

/**
 * The offline grading worksheet has its headings in the teacher's language, so it is known by its shape, as
 * `mod/assign/gradingtable.php` lays it out: the participant first, the grade just before its maximum, and dates after them.
 */
export function moodleLayout(rows: Rows, headingAt: number): Layout | undefined {
  const headings = rows[headingAt];
  const body = rows.slice(headingAt + 1).filter(([first]) => PARTICIPANT.test(plain(first)));
  const columnAt = (at: number): string[] => body.map((row) => plain(row[at]));
  const words = new Set(columnAt(0).map((cell) => PARTICIPANT.exec(cell)?.[1]));
  const datesAt = headings.findLastIndex((_, at) => columnAt(at).every((cell) => MODIFIED.test(cell)));
  if (words.size !== 1 || datesAt === -1) return undefined;
  const isMaximum = (cells: readonly string[]): boolean => !cells.includes("") && commonNumber(cells) !== null;
  const maximumAt = headings.findLastIndex((_, at) => at > 1 && at < datesAt && isMaximum(columnAt(at)));
  if (maximumAt === -1 && /^(?:identifier|标识符?|识别码)$/u.test(folded(headings[0])))
    throw new BadSheet({ code: "scale" });
  const column = maximumAt - 1;
  if (column < 1 || columnAt(column).some((cell) => cell !== "" && numberIn(cell) === undefined)) return undefined;
  // With hidden identities there are no names, and the status comes second.
  const hasNames = column > 2 && (body.length === 1 || new Set(columnAt(1)).size * 2 > body.length);
  return {
    system: "moodle",
    column,
    heading: headings[column],
    maximum: commonNumber(columnAt(maximumAt)),
    personIn: (row) => {
      if (!PARTICIPANT.test(row[0])) return undefined;
      const fields = hasNames ? row.slice(2, column - 1) : [];
      const others = fields.filter((cell) => /^\S+@\S+$|^[a-z]*\d{4,}$/iu.test(cell));
      return { name: hasNames ? (row[1] ?? "") : "", ids: [PARTICIPANT.exec(row[0])?.[2] ?? "", ...others] };
    },
  };
}

/** The places among `choices` with that heading, or else with that heading before its brackets. */
function placesNamed(headings: readonly string[], choices: readonly number[], name: string | null): number[] {
  if (name === null || folded(name) === "") return [];
  const exact = choices.filter((at) => plain(headings[at]).toLowerCase() === name.trim().toLowerCase());
  const stem = (at: number): string =>
    headings[at].normalize("NFKC").replace(/\s*(?:\([^(]*\)|\[.*|\/\s*[\d.]+)\s*$/u, "");
  return exact.length > 0 ? exact : choices.filter((at) => folded(stem(at)) === folded(name));
}

function whichOf(headings: readonly string[], choices: readonly number[]): BadSheet {
  return new BadSheet({ code: "which-column", headings: choices.map((at) => plain(headings[at])) });
}

/** As `lib/gradebook_exporter.rb` writes it: an assignment's heading ends in its number, and a row holds the points. */
export function canvasLayout(rows: Rows, headingAt: number, { named, title }: WantedColumn): Layout | undefined {
  const headings = rows[headingAt];
  const idAt = placesOf(headings, /^id$/u).at(0) ?? 0;
  const sectionAt = placesOf(headings, /^section$/u).at(0) ?? 0;
  const points = rows.find((row) => labelOf(row) === "pointspossible");
  const assignments = headings.flatMap((heading, at) =>
    at > sectionAt && /\(\d+\)$/u.test(plain(heading).normalize("NFKC")) ? [at] : [],
  );
  if (idAt === 0 || sectionAt < idAt || (points === undefined && assignments.length === 0)) return undefined;
  const titled = placesNamed(headings, assignments, named ?? title);
  const chosen = titled.length === 0 && named === undefined ? assignments : titled;
  if (chosen.length !== 1) throw whichOf(headings, assignments);
  const [column] = chosen;
  // Its thousands are grouped, and it always has two decimals.
  const maximum = numberIn(plain(points?.[column]).replaceAll(/[.,\s](?=\d{3})/gu, "")) ?? 0;
  if (maximum === 0) throw new BadSheet({ code: "no-points", heading: plain(headings[column]) });
  return {
    system: "canvas",
    column,
    heading: headings[column],
    maximum,
    personIn: (row) => {
      const ids = row.slice(idAt, sectionAt).filter((_, at) => folded(headings[idAt + at]) !== "rootaccount");
      return (row[idAt] ?? "") === "" || isSummary(row)
        ? undefined
        : { name: row.slice(0, idAt).filter(Boolean).join(", "), ids };
    },
  };
}

/** Any sheet with a column of names or of IDs. If no column is the assignment's, one is added. */
export function plainLayout(rows: Rows, headingAt: number, { named, title, fallback }: WantedColumn): Layout {
  const headings = rows[headingAt];
  const halves = [GIVEN_NAME, FAMILY_NAME].flatMap((form) => placesOf(headings, form).slice(0, 1));
  const whole = placesOf(headings, NAME).slice(0, 1);
  const names = halves.length === 2 ? halves : [...whole, ...halves];
  const ids = IDS.flatMap((form) => placesOf(headings, form));
  const free = [...headings.keys()].filter((at) => !names.includes(at) && !ids.includes(at));
  const titled = placesNamed(headings, free, named ?? title);
  const chosen = titled.length === 0 && named === undefined ? placesOf(headings, GRADE) : titled;
  if (chosen.length > 1) throw whichOf(headings, chosen);
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  const heading = chosen.length === 0 ? (named ?? title ?? fallback) : headings[chosen[0]];
  const [, before, after] = MAXIMUM.exec(heading.normalize("NFKC")) ?? [];
  const column = chosen.at(0) ?? width;
  const body = rows.slice(headingAt + 1);
  const beside = placesOf(headings, FULL_MARKS).filter(
    (at) => chosen.length > 0 && (Math.abs(at - column) === 1 || GRADE.test(folded(heading))),
  );
  const stated = [
    [before ?? after ?? ""],
    body.filter(isOfFullMarks).map((row) => plain(row[column])),
    ...beside.map((at) => body.filter((row) => !isSummary(row)).map((row) => plain(row[at]))),
  ];
  return {
    system: "sheet",
    column,
    heading,
    maximum: stated.map(commonNumber).find((each) => each !== null) ?? null,
    personIn: (row) => {
      if (isSummary(row) || isOfFullMarks(row)) return undefined;
      const parts = names.map((at) => row[at] ?? "");
      const name = /^\p{Script=Han}+$/u.test(parts.join("")) ? parts.toReversed().join("") : parts.join(" ");
      return { name, ids: ids.map((at) => row[at] ?? "") };
    },
  };
}
