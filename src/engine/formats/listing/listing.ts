/** The recursion as a whole program in the textbook's form, with each line tied to the steps that run it. */
import { CORNERS, CORNER_NAMES } from "../../board/cell.js";
import type { Corner } from "../../board/cell.js";
import { holeQuadrant, visitsOf } from "../../divide/call.js";
import { CENTRE } from "../../divide/order.js";
import type { Order, Visit } from "../../divide/order.js";
import type { Frame, Moment } from "../../divide/steps.js";

export interface Line {
  readonly text: string;
  /**
   * What the line does: `start`, `enter`, `base`, `halve` or `end`; or, with the hole in quadrant 2, a visit such as
   * `2:4` or the writing of a cell, `2:write`. The line of the visit to the centre takes the tile's number.
   */
  readonly roles: readonly string[];
}

/** The comments of a listing, in the reader's language. */
export interface Comments {
  readonly input: string;
  readonly tile: string;
  readonly cover: string;
  readonly quadrants: Readonly<Record<(typeof CORNER_NAMES)[number], string>>;
}

/** How one programming language spells the recursion. */
export interface Dialect {
  readonly title: string;
  /** The program. A line may end in `@role`, and the line `@body` stands for all after the base case, at its indent. */
  readonly frame: (comments: Comments) => string;
  readonly indent: string;
  readonly call: string;
  /** Gives `t` the next tile's number. */
  readonly takeNumber: readonly string[];
  /** Gives `s` the side of a quadrant. */
  readonly halve: string;
  readonly and: string;
  readonly or: string;
  readonly hasBraces: boolean;
  /** The ending of a file that holds the program as `debug` reads it, and the types that must go for that. */
  readonly runsAs: { readonly ending: string; readonly without?: RegExp };
}

/** One branch of an `if`. Only the last may lack a test. */
interface Branch {
  readonly test?: string;
  readonly comment?: string;
  readonly body: readonly Line[];
}

export const roleOf = (holed: Corner, visit: Visit | "write"): string => `${holed}:${visit}`;
const othersThan = (quadrant: Corner): Corner[] => CORNERS.filter((other) => other !== quadrant);
const indented = (lines: readonly Line[], indent: string): Line[] =>
  lines.map(({ text, roles }) => ({ text: indent + text, roles }));

/** A line that takes a centre tile's number. */
export const LAYING_ROLE = roleOf(0, CENTRE);

function statement(dialect: Dialect, code: string, holes: readonly Corner[], visit: Visit | "write"): Line {
  return { text: dialect.hasBraces ? `${code};` : code, roles: holes.map((holed) => roleOf(holed, visit)) };
}

/** The row and the column of a quadrant's cell at the centre. */
export function centreCell(quadrant: Corner): string[] {
  return [quadrant & 2 ? "tr + s" : "tr + s - 1", quadrant & 1 ? "tc + s" : "tc + s - 1"];
}

/** Here and below, `holes` are the quadrants that may hold the hole when the line runs. */
function writing(dialect: Dialect, quadrant: Corner, holes: readonly Corner[]): Line {
  return statement(dialect, `board[${centreCell(quadrant).join("][")}] = t`, holes, "write");
}

function calling(dialect: Dialect, quadrant: Corner, holes: readonly Corner[]): Line {
  const origin = `${quadrant & 2 ? "tr + s" : "tr"}, ${quadrant & 1 ? "tc + s" : "tc"}`;
  const hole = holes.includes(quadrant) ? "dr, dc" : centreCell(quadrant).join(", ");
  return statement(dialect, `${dialect.call}(${origin}, ${hole}, s)`, holes, quadrant);
}

function numbering(dialect: Dialect, holes: readonly Corner[]): Line[] {
  return dialect.takeNumber.map((code, at) => statement(dialect, code, at === 0 ? holes : [], CENTRE));
}

/** As in the textbook, `t` comes before `s`, unless the order numbers the tile after some call. */
function locals(dialect: Dialect, isCentreFirst: boolean): Line[] {
  return [...(isCentreFirst ? numbering(dialect, CORNERS) : []), { text: dialect.halve, roles: ["halve"] }];
}

function holeTest(quadrant: Corner, joiner: string): string {
  return `dr ${quadrant & 2 ? ">=" : "<"} tr + s ${joiner} dc ${quadrant & 1 ? ">=" : "<"} tc + s`;
}

function chain({ hasBraces, indent }: Dialect, branches: readonly Branch[]): Line[] {
  const isBlock = (at: number): boolean => hasBraces && at >= 0 && branches[at].body.length > 1;
  const lines = branches.flatMap(({ test, comment, body }, at) => {
    const keyword = test === undefined ? "else" : at === 0 ? "if" : hasBraces ? "else if" : "elif";
    const head = hasBraces
      ? [isBlock(at - 1) && "}", keyword, test && `(${test})`, isBlock(at) && "{", comment && `// ${comment}`]
      : [test === undefined ? "else:" : `${keyword} ${test}:`, comment && ` # ${comment}`];
    return [{ text: head.filter(Boolean).join(" "), roles: [] }, ...indented(body, indent)];
  });
  return isBlock(branches.length - 1) ? [...lines, { text: "}", roles: [] }] : lines;
}

/**
 * One list for every hole, as textbooks have it: a block for each quadrant, which writes its cell and recurses.
 * The cell of a quadrant that comes before the centre has to wait for the tile's number.
 */
function inOneList(dialect: Dialect, visits: readonly Visit[], { quadrants }: Comments): Line[] {
  const early = CORNERS.filter((quadrant) => visits.indexOf(quadrant) < visits.indexOf(CENTRE));
  const lateWrite = (quadrant: Corner): Line[] =>
    chain(dialect, [
      { test: holeTest(CORNERS[3 - quadrant], dialect.or), body: [writing(dialect, quadrant, othersThan(quadrant))] },
    ]);
  const isCentreFirst = early.length === 0;
  const blocks = visits.flatMap((visit) => {
    if (visit === CENTRE) return isCentreFirst ? [] : [...numbering(dialect, CORNERS), ...early.flatMap(lateWrite)];
    const others = othersThan(visit);
    const write = early.includes(visit) ? [] : [writing(dialect, visit, others)];
    return chain(dialect, [
      {
        test: holeTest(visit, dialect.and),
        comment: quadrants[CORNER_NAMES[visit]],
        body: [calling(dialect, visit, [visit])],
      },
      { body: [...write, calling(dialect, visit, others)] },
    ]);
  });
  return [...locals(dialect, isCentreFirst), ...blocks];
}

/** A branch for each quadrant that may hold the hole. */
function inFourLists(dialect: Dialect, order: Order, { quadrants }: Comments): Line[] {
  const isCentreFirst = order.every(([first]) => first === CENTRE);
  const laying = (holed: Corner): Line[] => [
    ...(isCentreFirst ? [] : numbering(dialect, [holed])),
    ...othersThan(holed).map((quadrant) => writing(dialect, quadrant, [holed])),
  ];
  const branches = CORNERS.map((holed) => ({
    test: holed === 3 ? undefined : holeTest(holed, dialect.and),
    comment: quadrants[CORNER_NAMES[holed]],
    body: order[holed].flatMap((visit) => (visit === CENTRE ? laying(holed) : [calling(dialect, visit, [holed])])),
  }));
  return [...locals(dialect, isCentreFirst), ...chain(dialect, branches)];
}

export function listingOf(dialect: Dialect, order: Order, comments: Comments): Line[] {
  const body = order.every((list) => list.join() === order[0].join())
    ? inOneList(dialect, order[0], comments)
    : inFourLists(dialect, order, comments);
  return dialect
    .frame(comments)
    .split("\n")
    .flatMap((line) => {
      if (line.endsWith("@body")) return indented(body, line.replace("@body", ""));
      const [text, ...roles] = line.split(" @");
      return [{ text, roles }];
    });
}

/** A listing as a file that `debug` reads. */
export function runnable({ runsAs }: Dialect, lines: readonly string[]): { source: string; fileName: string } {
  const source = lines.map((text) => `${text}\n`).join("");
  return { source: runsAs.without ? source.replaceAll(runsAs.without, "") : source, fileName: runsAs.ending };
}

/** The role of the line that made a call. */
export function callerRole({ parent, turn }: Frame): string {
  return parent === null ? "start" : roleOf(holeQuadrant(parent.call), visitsOf(parent.call)[turn]);
}

/** The role of the lines that write the cells of a call's tile. */
export function writingRole({ call }: Frame): string {
  return roleOf(holeQuadrant(call), "write");
}

/** The role of the line that a step runs. */
export function roleAt({ event, frame: { call } }: Moment): string {
  if (event === "lay") return roleOf(holeQuadrant(call), CENTRE);
  return event === "enter" ? "enter" : call.height === 0 ? "base" : "end";
}
