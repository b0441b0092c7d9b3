/** What is wrong with the call that starts the recursion, held against a call under which the function is right. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Expression } from "../../../lang/program.js";
import { nameOf, nodesIn } from "../../../lang/walk.js";
import { findingAt, quoteOf } from "../findings.js";
import type { Harness } from "../harness.js";
import type { DebugFinding } from "../report.js";
import type { Setup } from "../setup/setup.js";
import { numberFor } from "../setup/template.js";
import type { FirstCall } from "./runs.js";

/** The sum that an argument stands for: itself, or what was last assigned to its variable before the call. */
function originOf({ recursive: { program, caller } }: Harness, argument: Expression): Expression {
  const values = nodesIn([program.body, caller?.body ?? program.functions], ({ kind }) => kind !== "function").flatMap(
    (node) => {
      const name =
        node.kind === "declare"
          ? node.name
          : node.kind === "assign" && !node.operator
            ? nameOf(node.target)
            : undefined;
      const isEarlier = name !== undefined && name === nameOf(argument) && node.at.end <= argument.at.start;
      return isEarlier && (node.kind === "declare" || node.kind === "assign") && node.value ? [node.value] : [];
    },
  );
  const last = values.at(-1);
  return last !== undefined && nodesIn(last).some(({ kind }) => kind === "binary") ? last : argument;
}

const isXorOfTwo = (origin: Expression): boolean =>
  nodesIn(origin).some(
    (node) => node.kind === "binary" && node.operator === "^" && node.left.kind === "constant" && node.left.value === 2,
  );

/** `undefined` if the call has the numbers that the setup would give it for this puzzle. */
export function firstCallFinding(
  harness: Harness,
  { texts, roles }: Setup,
  puzzle: Puzzle,
  { numbers, from }: FirstCall,
): DebugFinding | undefined {
  const { definition, program } = harness.recursive;
  const { slots } = harness.surroundings.signature;
  const wrong = [...slots.keys()].filter((at) => roles[at] !== "other" && numberFor(texts[at], puzzle) !== numbers[at]);
  // A wrong size comes first, since all else may follow from it.
  const at = wrong.find((each) => roles[each] !== "row" && roles[each] !== "col") ?? wrong.at(0);
  if (at === undefined) return undefined;
  const { first, name } = slots[at];
  const origin = first && originOf(harness, first);
  const values = [name, String(numbers[at]), String(numberFor(texts[at], puzzle)), definition.name];
  if (origin && isXorOfTwo(origin))
    return findingAt("xor-for-power", origin.at.line, [quoteOf(program.source, origin.at)]);
  if (roles[at] === "side" && numbers[at] === puzzle.k && origin?.kind !== "binary" && origin === first)
    return findingAt("k-for-side", from.line, values);
  const given = { row: 0, col: 0, size: 2 ** puzzle.k, hole: puzzle.hole };
  return { ...findingAt("wrong-first-argument", origin?.at.line ?? from.line, values), given };
}
