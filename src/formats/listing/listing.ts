/** The recursion as a whole program in another language, with each line tied to the steps that run it. */
import { CORNERS, CORNER_NAMES } from "../../board/cell.js";
import type { Corner } from "../../board/cell.js";
import { holeQuadrant, visitsOf } from "../../divide/call.js";
import { CENTRE } from "../../divide/order.js";
import type { Order, Visit } from "../../divide/order.js";
import type { Frame, Moment } from "../../divide/steps.js";

export interface Line {
  readonly text: string;
  /** What the line does: `start`, `enter`, `base`, `end`, or a visit such as `2:4`. */
  readonly roles: readonly string[];
}

/** The comments of a listing, in the reader's language. */
export interface Comments {
  readonly input: string;
  readonly lay: string;
  readonly cover: string;
}

/** How one programming language spells the recursion. */
export interface Dialect {
  readonly title: string;
  /** The program. A line may end in `@role`, and the line `@visits` stands for the five visits. */
  readonly frame: (comments: Comments) => string;
  readonly indent: string;
  readonly statement: (code: string) => string;
  readonly call: string;
  /** The test that the hole is in a quadrant. */
  readonly test: (quadrant: string) => string;
  /** The keywords that open the branches of a chain, and what goes around a block. */
  readonly branch: (kind: "if" | "else if" | "else", test: string, block: boolean) => string;
  readonly closeBlock: string | null;
}

const visitRole = (holed: Corner, visit: Visit): string => `${holed}:${visit}`;

/** A line that lays a centre tile. */
export const LAYING_ROLE = visitRole(0, CENTRE);

function visitCode(dialect: Dialect, visit: Visit, holdsHole: boolean): string {
  if (visit === CENTRE) return dialect.statement("lay(mr, mc, q)");
  const origin = `${visit & 2 ? "mr" : "tr"}, ${visit & 1 ? "mc" : "tc"}`;
  const hole = holdsHole ? "dr, dc" : `${visit & 2 ? "mr" : "mr - 1"}, ${visit & 1 ? "mc" : "mc - 1"}`;
  return dialect.statement(`${dialect.call}(${origin}, ${hole}, s)`);
}

/** One list for every hole: a test before each quadrant, as textbooks have it. */
function inOneList(dialect: Dialect, visits: readonly Visit[]): Line[] {
  return visits.flatMap((visit) => {
    const roles = (holes: readonly Corner[]): string[] => holes.map((holed) => visitRole(holed, visit));
    if (visit === CENTRE) return [{ text: visitCode(dialect, visit, false), roles: roles(CORNERS) }];
    return [
      {
        text: `${dialect.branch("if", dialect.test(CORNER_NAMES[visit]), false)} ${visitCode(dialect, visit, true)}`,
        roles: roles([visit]),
      },
      {
        text: `${dialect.branch("else", "", false)} ${visitCode(dialect, visit, false)}`,
        roles: roles(CORNERS.filter((holed) => holed !== visit)),
      },
    ];
  });
}

/** A branch for each quadrant that may hold the hole. */
function inFourLists(dialect: Dialect, order: Order): Line[] {
  const branches = CORNERS.flatMap((holed) => [
    {
      text: dialect.branch(
        holed === 0 ? "if" : holed === 3 ? "else" : "else if",
        dialect.test(CORNER_NAMES[holed]),
        true,
      ),
      roles: [],
    },
    ...order[holed].map((visit) => ({
      text: dialect.indent + visitCode(dialect, visit, visit === holed),
      roles: [visitRole(holed, visit)],
    })),
  ]);
  return dialect.closeBlock === null ? branches : [...branches, { text: dialect.closeBlock, roles: [] }];
}

export function listingOf(dialect: Dialect, order: Order, comments: Comments): Line[] {
  const visits = order.every((list) => list.join() === order[0].join())
    ? inOneList(dialect, order[0])
    : inFourLists(dialect, order);
  return dialect
    .frame(comments)
    .split("\n")
    .flatMap((line) => {
      if (line === "@visits") return visits.map(({ text, roles }) => ({ text: dialect.indent + text, roles }));
      const [text, ...roles] = line.split(" @");
      return [{ text, roles }];
    });
}

/** The role of the line that made a call. */
export function callerRole({ parent, turn }: Frame): string {
  return parent === null ? "start" : visitRole(holeQuadrant(parent.call), visitsOf(parent.call)[turn]);
}

/** The role of the line that a step runs. */
export function roleAt({ event, frame: { call } }: Moment): string {
  if (event === "lay") return visitRole(holeQuadrant(call), CENTRE);
  return event === "enter" ? "enter" : call.height === 0 ? "base" : "end";
}
