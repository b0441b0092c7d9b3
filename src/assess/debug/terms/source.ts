/** The terms of an assignment that the source alone settles. */
import type { Translated } from "../../../lang/parse.js";
import type { Program } from "../../../lang/program.js";
import { callsIn, nameOf, nodesIn } from "../../../lang/walk.js";
import { signatureIn } from "../../assignment/assignment.js";
import { findingAt } from "../findings.js";
import type { DebugFinding } from "../report.js";
import { recursiveFunctionOf } from "../setup/recursive-function.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";

/** The function that is asked for must be the recursive one, or start it. Its parameters may have other names, but no other order. */
export function signatureFinding(
  translated: Translated,
  recursive: RecursiveFunction | undefined,
  signature: string,
): DebugFinding | undefined {
  const { name = "", parameters: wanted = [] } = signatureIn(signature) ?? {};
  const namesakes = translated.program.functions.filter((each) => each.name === name);
  const fits = namesakes.some(
    ({ parameters }) =>
      parameters.length === wanted.length &&
      parameters.every((each, at) => !wanted.includes(each.name) || wanted[at] === each.name),
  );
  const named = recursiveFunctionOf(translated, name);
  const doesTheWork =
    recursive === undefined ||
    recursive.definition.name === name ||
    (named?.firstCall !== undefined && named.reached.includes(recursive.definition));
  const line = (namesakes.at(0) ?? recursive?.definition)?.at.line ?? 1;
  return fits && doesTheWork ? undefined : findingAt("wrong-signature", line, [signature]);
}

/** Whether it could work out a tiling in some other way than by recursion. That takes a loop that does more than print. */
export function mayLayTiles({ body, functions }: Program): boolean {
  const loops = nodesIn([body, functions]).filter((node) => node.kind === "loop" || node.kind === "each");
  const inLoops = loops.flatMap((loop) => nodesIn(loop.body));
  const own = new Set(functions.map(({ name }) => name));
  return (
    functions.some(
      (each) => each.name !== "main" && callsIn(each.body).some(({ callee }) => own.has(nameOf(callee) ?? "")),
    ) ||
    inLoops.some(
      (node) =>
        node.kind === "if" ||
        (node.kind === "call" && own.has(nameOf(node.callee) ?? "")) ||
        (node.kind === "assign" && node.target.kind === "index" && node.value.kind !== "constant"),
    )
  );
}

/** Whether it prints, and all that it prints is typed in. */
export function printsOnlyConstants({ body, functions }: Program): boolean {
  const outputs = nodesIn([body, functions]).filter((node) => node.kind === "output");
  const given = outputs.flatMap(({ value }) =>
    value.kind === "call" || value.kind === "library" ? value.args : [value],
  );
  return given.length > 0 && given.every(({ kind }) => kind === "constant");
}
