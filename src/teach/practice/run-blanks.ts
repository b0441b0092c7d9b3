/** Marks "Fill in the blanks" by running the function with the student's expressions in it. */
import { placeAt } from "../../engine/board/grid.js";
import type { Place, Puzzle } from "../../engine/board/grid.js";
import type { Parse } from "../../lang/parse.js";
import type { HaltKind } from "../../lang/run/halt.js";
import { Interpreter } from "../../lang/run/interpreter.js";
import { filledLines, textbookFilling } from "./blanks.js";
import type { Blank } from "./blanks.js";
import { RIGHT_PROGRAM, outputOf } from "./program.js";

const LONGEST_FILLING = 200;

/** Why a filling is no answer at all, and so nothing is marked. `text` is the part that is to blame. */
interface Unread {
  readonly why: "empty" | "long" | "sign" | "name" | "brackets" | "syntax" | "unsure";
  readonly text: string;
}

/** The first board on which the function goes wrong, and how. */
export type Failure = Puzzle &
  (
    | { readonly how: "endless" | "offBoard" | "crash" | "strayHole" }
    | { readonly how: "cell"; readonly cell: Place; readonly found: number; readonly right: number }
  );

export type BlanksMarked =
  | { readonly blank: number; readonly unread: Unread }
  /** A failure for each blank that is wrong. `isJoint` says that each would do alone, and they fail only together. */
  | { readonly failures: readonly (Failure | undefined)[]; readonly isJoint: boolean };

const NAMES = new Set("tr tc dr dc size s t tile board chessBoard int true false and or not".split(" "));
/** With no brace, semicolon, quote, directive or comment, and its brackets paired, a filling stays in its blank. */
const FOREIGN = /\/[*/]|<[%:]|[%:]>|%:|\?\?|[^\w +\-*/%<>=!&|^~?:.,()[\]]/u;

/** Every hole is tried up to this k, and a hole in each quadrant up to the next. */
const EVERY_HOLE_K = 3;
const LARGEST_K = 5;
/** Far more than the right function needs for each cell. */
const STEPS_A_CELL = 2000;

const SLIPS: Readonly<Partial<Record<HaltKind, "endless" | "offBoard" | "crash">>> = {
  steps: "endless",
  depth: "endless",
  "off-array": "offBoard",
  "division-by-zero": "crash",
  overflow: "crash",
  unset: "crash",
};

/** Chinese keyboards give full-width signs, and a statement is often ended from habit. */
function tidied(typed: string): string {
  const plain = typed.normalize("NFKC").replaceAll("−", "-").replaceAll("【", "[").replaceAll("】", "]");
  return plain.replaceAll(/\s+/gu, " ").replace(/; ?$/u, "").trim();
}

/** A comma outside all brackets would make two expressions. */
function isOneExpression(filling: string): boolean {
  const closers: string[] = [];
  for (const sign of filling) {
    if (sign === "(" || sign === "[") closers.push(sign === "(" ? ")" : "]");
    else if ((sign === ")" || sign === "]") && closers.pop() !== sign) return false;
    else if (sign === "," && closers.length === 0) return false;
  }
  return closers.length === 0;
}

function unreadable(filling: string): Unread | undefined {
  if (filling === "") return { why: "empty", text: "" };
  if (filling.length > LONGEST_FILLING) return { why: "long", text: String(LONGEST_FILLING) };
  const sign = FOREIGN.exec(filling)?.[0];
  if (sign !== undefined) return { why: "sign", text: sign };
  const name = filling.match(/\b[A-Z_]\w*/giu)?.find((each) => !NAMES.has(each));
  if (name !== undefined) return { why: "name", text: name };
  return isOneExpression(filling) ? undefined : { why: "brackets", text: filling };
}

function holesOn(k: number): Place[] {
  const side = 2 ** k;
  const half = side / 2;
  if (k <= EVERY_HOLE_K) return Array.from({ length: side * side }, (_, index) => placeAt(index, side));
  return [
    [1, half - 1],
    [2, side - 1],
    [half, 3],
    [side - 2, half],
  ];
}

/** A hole that lies outside in the right direction leaves the right board, and is still no hole of that call. */
const HOLE_GUARD = "if (dr < tr || dr >= tr + size || dc < tc || dc >= tc + size) strays++;";

function sourceFor(lines: readonly string[], side: number): string {
  return `#include <stdio.h>
int strays = 0, tile = 1, board[${side}][${side}];
${lines.join("\n").replace("{", `{ ${HOLE_GUARD}`)}
int main() {
  int row, col;
  scanf("%d %d", &row, &col);
  chessBoard(0, 0, row, col, ${side});
  for (row = 0; row < ${side}; row++) for (col = 0; col < ${side}; col++) printf("%d ", board[row][col]);
  printf("%d", strays);
}
`;
}

/** Gives `undefined` if the function leaves the textbook's board every time. */
function firstFailure(lines: readonly string[], parse: Parse): Failure | "syntax" | "unsure" | undefined {
  for (let k = 1; k <= LARGEST_K; k++) {
    const parsed = parse(sourceFor(lines, 2 ** k));
    if (!("program" in parsed) || parsed.program.faults.length > 0) return "syntax";
    const interpreter = new Interpreter(parsed.program, parsed.rules);
    for (const hole of holesOn(k)) {
      const halt = interpreter.run({ input: hole.join(" "), steps: STEPS_A_CELL * 4 ** k });
      if (halt !== undefined && halt.kind !== "exit") {
        const how = SLIPS[halt.kind];
        return how === undefined ? "unsure" : { k, hole, how };
      }
      const found = interpreter.printed.trim().split(" ").map(Number);
      const right = outputOf(RIGHT_PROGRAM, { k, hole });
      const at = right.findIndex((label, index) => label !== found[index]);
      if (at >= 0) return { k, hole, how: "cell", cell: placeAt(at, 2 ** k), found: found[at], right: right[at] };
      if (found[right.length] > 0) return { k, hole, how: "strayHole" };
    }
  }
  return undefined;
}

/** If the fillings fail together, each is tried alone among the textbook's, so that one slip costs one blank. */
export function markBlanks(blanks: readonly Blank[], typed: readonly string[], parse: Parse): BlanksMarked {
  const fillings = blanks.map((_, at) => tidied(typed.at(at) ?? ""));
  for (const [blank, unread] of fillings.map(unreadable).entries()) if (unread !== undefined) return { blank, unread };
  const tried = (isTheirs: (at: number) => boolean): ReturnType<typeof firstFailure> => {
    const texts = blanks.map((blank, at) => (isTheirs(at) ? `(${fillings[at]})` : textbookFilling(blank)));
    return firstFailure(filledLines(blanks, texts), parse);
  };
  const together = tried(() => true);
  if (together === undefined) return { failures: blanks.map(() => undefined), isJoint: false };
  const failures: (Failure | undefined)[] = [];
  for (const [blank, text] of fillings.entries()) {
    const alone = tried((at) => at === blank);
    if (typeof alone === "string") return { blank, unread: { why: alone, text } };
    failures.push(alone);
  }
  if (failures.some((failure) => failure !== undefined)) return { failures, isJoint: false };
  if (typeof together === "string") return { blank: 0, unread: { why: "unsure", text: fillings.join("; ") } };
  return { failures: blanks.map(() => together), isJoint: true };
}
