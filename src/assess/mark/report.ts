/** One student's mark, as plain data. Cells count from 0, and lines from 1. */
import type { Place } from "../../engine/board/grid.js";
import type { SourceFile } from "../../lang/listing.js";
import { NO_ASSIGNMENT } from "../assignment/assignment.js";
import type { CheckReport } from "../check/report.js";
import type { CheckId, DebugCheck, DebugReport } from "../debug/report.js";
import type { Unbuilt } from "../tester/building.js";
import type { TestReport } from "../tester/report.js";
import type { Obstacle } from "./class/entry.js";
import type { Identity } from "./class/identity.js";

/** Why a student did not pass. */
export type MarkCause =
  /** A file, named by the mark's `file`, could not be opened. */
  | Obstacle
  /** The report of that name has the cause. */
  | { readonly code: "debug" | "test" | "check" }
  /** The function is right, and the rest of the program is not. */
  | { readonly code: "input-or-printing" }
  /** Its real runs and the interpreter's do not agree. */
  | { readonly code: "conflict" }
  /** It does not build. */
  | { readonly code: "not-built" }
  /** The code that was cut out of a report does not build, and may not be all of the program. */
  | { readonly code: "excerpt" }
  | { readonly code: "empty" }
  /** None of these files is a source or an output. */
  | { readonly code: "no-work"; readonly files: readonly string[] }
  /** The mark's `file` holds a true tiling, but not of a 2^k square with one hole. */
  | { readonly code: "other-shape"; readonly rows: number; readonly cols: number }
  /** Nothing says which of these sources is meant, and they do not get the same mark. */
  | { readonly code: "several"; readonly files: readonly string[] }
  /** These checks may be right, and could not be seen to be. */
  | { readonly code: "unproven"; readonly checks: readonly MarkCheck["id"][] }
  /** Only outputs were handed in, where a source is wanted. */
  | { readonly code: "no-source" }
  /** The outputs are right tilings, and lack the size, the labels or the very text that is asked for. */
  | { readonly code: "not-as-asked"; readonly what: "size" | "labels" | "method" }
  /** Marking it met an error of our own. */
  | { readonly code: "fault"; readonly message: string };

/** A named check, and what it earned. `output` is the one check of boards that were handed in. */
export interface MarkCheck {
  readonly id: CheckId | "output";
  /** One that is skipped could not be reached, and earns nothing. */
  readonly state: DebugCheck["state"];
  readonly points: number;
  readonly outOf: number;
  /** What a check that did not pass earns its points for: the right items of one call's checklist, right boards, or right sizes. */
  readonly parts: { readonly of: "items" | "boards" | "sizes"; readonly right: number; readonly all: number } | null;
}

/** One student's mark. */
export interface Mark extends Identity {
  /** The file that was judged, within their work. */
  readonly file: string | null;
  /** `undecided` is for the teacher's eye. */
  readonly verdict: "passed" | "failed" | "undecided";
  /** The sum of the checks' points. `null` if it is undecided, or has failed and the evidence gives no score. */
  readonly score: number | null;
  readonly outOf: number;
  readonly checks: readonly MarkCheck[];
  /** How many boards were tried, up to the first that failed. */
  readonly boards: number;
  /** Whether the language's own compiler or interpreter had the source. */
  readonly compiler: boolean;
  /** What the verdict rests on: runs of the whole program, its recursive function, or output that was handed in. */
  readonly basis: "program" | "function" | "output" | null;
  /** The smallest failing case, as far as it is known. */
  readonly failure: { readonly k: number; readonly hole: Place | null } | null;
  /** Whether its right boards have the very tiles of divide and conquer; `null` if that is not known. */
  readonly divideAndConquer: boolean | null;
  readonly line: number | null;
  readonly cause: MarkCause | null;
  /** The text of `file`, if it is a source. */
  readonly source: string | null;
  /** All the files of the program, under the names that `debug` uses. The one that is run comes first. */
  readonly files: readonly SourceFile[];
  /** The text of `file` if it is an output, or else what the failing run printed; `null` if that is very long. */
  readonly output: string | null;
  readonly debug: DebugReport | null;
  readonly test: TestReport | null;
  readonly check: CheckReport | null;
  /** Why the program was not run, if that was tried. */
  readonly notBuilt: Unbuilt | null;
}

const LONGEST_OUTPUT = 2 ** 18;

export const keptOutput = (text: string): string | null => (text.length > LONGEST_OUTPUT ? null : text);

/** All of a mark but whose it is. */
export type Judgement = Omit<Mark, keyof Identity>;

export const UNJUDGED: Judgement = {
  file: null,
  verdict: "undecided",
  score: null,
  outOf: NO_ASSIGNMENT.points,
  checks: [],
  boards: 0,
  compiler: false,
  basis: null,
  failure: null,
  divideAndConquer: null,
  line: null,
  cause: null,
  source: null,
  files: [],
  output: null,
  debug: null,
  test: null,
  check: null,
  notBuilt: null,
};

/** The mark of work whose marking met an error of our own. */
export function faultMark(identity: Identity, error: unknown, { points } = NO_ASSIGNMENT): Mark {
  const message = error instanceof Error ? error.message : String(error);
  return { ...identity, ...UNJUDGED, outOf: points, cause: { code: "fault", message } };
}
