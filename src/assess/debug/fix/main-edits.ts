/** The edits that may mend a finding outside the recursive function: in the input, the board, the first call or the printing. */
import { ANY } from "../../../lang/program.js";
import type { Definition, Expression } from "../../../lang/program.js";
import { contains, nameOf, nodesIn } from "../../../lang/walk.js";
import type { DebugFinding } from "../report.js";
import { Outside } from "../setup/outside.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import { editOf, everywhere, together } from "./candidate.js";
import type { Candidate, Range } from "./candidate.js";
import { CodeWriter } from "./code-writer.js";
import type { Snippet } from "./code-writer.js";
import { expressionEdits, offsetEdits, swapEdits, termEdits } from "./expression-edits.js";
import { EditSites } from "./sites.js";
import type { Spelling } from "./spelling.js";
import { tokenEdits } from "./token-edits.js";
import { Vocabulary } from "./vocabulary.js";

/** The side of the largest board that is tried. */
const ROOM = 64;

/** One edit, if any, of all that `rewrite` changes among the matches of a pattern in some stretches of the source. */
function rewrites(
  source: string,
  ranges: readonly Range[],
  kind: Candidate["kind"],
  pattern: RegExp,
  rewrite: (found: RegExpExecArray) => string,
): Candidate[] {
  const all = ranges.flatMap(({ start, end }) =>
    [...source.slice(start, end).matchAll(pattern)].flatMap((found) => {
      const at = { start: start + found.index, end: start + found.index + found[0].length };
      return rewrite(found) === found[0] ? [] : [{ kind, at, edits: [editOf(at, rewrite(found))] }];
    }),
  );
  return all.length > 0 ? [together(all)] : [];
}

function addresses(source: string): Candidate[] {
  const scans = /(scanf(?:_s)?\s*\(\s*"([^"\n]*)")([^()]*)\)/gu;
  return rewrites(source, [{ start: 0, end: source.length }], "address", scans, ([, head, format, rest]) => {
    const conversions = format.match(/%[^*a-zA-Z[]*[hl]*[a-zA-Z[]/gu) ?? [];
    const args = rest
      .split(",")
      .map((arg, at) => (/[diuc]$/u.test(conversions[at - 1] ?? "") ? arg.replace(/^(\s*)(?=[\p{L}_])/u, "$1&") : arg));
    return `${head}${args.join(",")})`;
  });
}

function powers({ program }: RecursiveFunction, { hasBraces }: Spelling): Candidate[] {
  const xors = nodesIn([program.body, program.functions]).filter(
    (node) => node.kind === "binary" && node.operator === "^",
  );
  const ranges = Array.from(new Set(xors), ({ at }) => at);
  const ofTwo = /\b2(\s*)\^(\s*)([\p{L}\w.]+|\([^()]*\))/gu;
  return rewrites(program.source, ranges, "power", ofTwo, ({ 0: all, 1: left, 2: right, 3: power, input }) => {
    const shift = `1${left}<<${right}${power}`;
    if (!hasBraces) return `2${left}**${right}${power}`;
    return input === all || input === `(${all})` ? shift : `(${shift})`;
  });
}

/** Two arguments of the first call that are both 1 made 0, or the other way round. */
function otherCorners({ firstCall }: RecursiveFunction): Candidate[] {
  return [1, 0].flatMap((from) => {
    const alike = nodesIn(firstCall?.args).filter((node) => node.kind === "constant" && node.value === from);
    return alike.slice(1).map((second, at) => ({
      kind: "off-by-one",
      at: firstCall?.at ?? second.at,
      edits: [editOf(alike[at].at, String(1 - from)), editOf(second.at, String(1 - from))],
    }));
  });
}

/** Two arguments of the first call in the place of the next two, as a corner and a hole may be. */
function swappedPairs({ firstCall, program }: RecursiveFunction): Candidate[] {
  const args = firstCall?.args ?? [];
  const textOf = ({ at }: Expression): string => program.source.slice(at.start, at.end);
  return args.slice(3).map((last, first) => ({
    kind: "swapped",
    at: { start: args[first].at.start, end: last.at.end },
    edits: args.slice(first, first + 4).map(({ at }, index, four) => editOf(at, textOf(four[index ^ 2]))),
  }));
}

/** Each number on the line, or in a constant that the line names, made large enough. */
function sizes(source: string, line: Range): Candidate[] {
  const grown = ([number]: RegExpExecArray): string =>
    Number(number) > 2 && Number(number) <= ROOM
      ? String(ROOM + Number(Number(number) % 2 === 1 || Number(number) === ROOM))
      : number;
  const names = new Set(source.slice(line.start, line.end).match(/[\p{L}_][\p{L}\w]*/gu));
  const constants = [...source.matchAll(/(?:#define\s+([\p{L}\w]+)\s+|([\p{L}\w]+)\s*=\s*)\(?\d+/gu)]
    .filter((found) => names.has(found[1] ?? found[2]))
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length }));
  return [line, ...constants].flatMap((at) =>
    rewrites(source, [at], "array-size", /\b\d+\b/gu, grown).map((made) => ({ ...made, at, places: 1 })),
  );
}

/** A wider type for the cells: on the line alone, or wherever a board of that type is named. */
function cellTypes(source: string, line: Range): Candidate[] {
  const wider = ([type]: RegExpExecArray): string => (/8/u.test(type) ? type.replace("8", "32") : "int");
  const narrow = String.raw`\b(?:(?:(?:un)?signed\s+)?char|byte|u?int8(?:_t)?|(?:Ui|I)nt8Array)\b`;
  const ofBoards = String.raw`${narrow}(?=\s*(?:\[[^\]]*\]\s*\[|\*\s*\*|\*?\s*\)|>|[\p{L}\w]+\s*\[[^\]]*\]\s*\[))`;
  return [
    ...rewrites(source, [line], "cell-type", new RegExp(narrow, "gu"), wider),
    ...rewrites(source, [{ start: 0, end: source.length }], "cell-type", new RegExp(ofBoards, "gu"), wider),
  ];
}

/** The usual edits of tokens and expressions, in the statements that start on a line. */
function expressionsOn(
  recursive: RecursiveFunction,
  spelling: Spelling,
  line: Range,
  finding: DebugFinding,
): Candidate[] {
  const { program, firstCall } = recursive;
  const whole = { start: 0, end: program.source.length, line: 1 };
  const script: Definition = { name: "", parameters: [], returns: ANY, body: program.body, at: whole };
  const around = program.functions.filter(({ at }) => at.start <= line.end && line.start < at.end);
  const definition = around.toSorted((a, b) => a.at.start - b.at.start).at(-1) ?? script;
  const writer = new CodeWriter(new EditSites({ ...recursive, definition }, new Outside(recursive), spelling, false));
  const vocabulary = new Vocabulary(writer);
  const statements = nodesIn(definition.body).filter(
    ({ kind, at }) =>
      at.line === finding.line && (finding.kind === "printed-size" || !/^(?:block|if|loop|each)$/u.test(kind)),
  );
  const isThere = ({ edits }: Candidate): boolean =>
    edits.every(({ start, end }) => statements.some((node) => contains(node, { at: { start, end, line: 0 } })));
  const sideOf = (k: Snippet): Snippet =>
    spelling.hasBraces ? writer.join(writer.number(1), "<<", k) : writer.join(writer.number(2), "power", k);
  const sides = writer.sites.spots
    .filter(({ node }) => firstCall?.args.includes(node) === true && nameOf(node) !== undefined)
    .map((spot) => writer.put(spot, sideOf(writer.of(spot.node)), "expression"));
  const makers = [tokenEdits, offsetEdits, termEdits, expressionEdits, swapEdits];
  const edits = [...sides, ...makers.flatMap((make) => [...make(writer, vocabulary)])].filter(isThere);
  // Of a call, only the argument that was found wrong.
  const wrong =
    firstCall?.at.line === finding.line && finding.kind !== "printed-size"
      ? firstCall.args.find((_, at) => recursive.definition.parameters.at(at)?.name === finding.texts[0])
      : undefined;
  const isInWrong = ({ edits: all }: Candidate): boolean =>
    wrong === undefined || all.some(({ start, end }) => start <= wrong.at.end && wrong.at.start <= end);
  return [...edits, ...everywhere(edits)].filter(isInWrong);
}

export function mainEdits(recursive: RecursiveFunction, spelling: Spelling, finding: DebugFinding): Candidate[] {
  const { source } = recursive.program;
  const lines = source.split("\n").slice(0, finding.line);
  const end = lines.join("\n").length;
  const line = { start: end - lines[lines.length - 1].length, end };
  if (finding.kind === "missing-address") return addresses(source);
  if (finding.kind === "xor-for-power") return powers(recursive, spelling);
  if (finding.kind === "first-call-from-one") return otherCorners(recursive);
  if (finding.kind === "small-array") return sizes(source, line);
  if (finding.kind === "label-too-large") return cellTypes(source, line);
  if (finding.kind === "printed-size") return expressionsOn(recursive, spelling, line, finding);
  const isOfCall = finding.kind === "k-for-side" || finding.kind === "wrong-first-argument";
  return isOfCall
    ? [...otherCorners(recursive), ...swappedPairs(recursive), ...expressionsOn(recursive, spelling, line, finding)]
    : [];
}
