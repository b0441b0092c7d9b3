/**
 * Ranks the things that the function's parameters may mean. The evidence is the program's own first call, the names, and
 * how each parameter changes on the way down. A cost of 0 is a meaning that nothing speaks against.
 */
import type { Expression } from "../../../lang/program.js";
import { nameOf, nodesIn } from "../../../lang/walk.js";
import type { Constant, Outside } from "./outside.js";
import type { RecursiveFunction } from "./recursive-function.js";
import type { Signature, Slot } from "./slots.js";

/** `last` is the last row or column of the board, and `end` the one after it. `centre` is a cell of the four in the middle. */
export type Role = "corner" | "centre" | "row" | "col" | "side" | "k" | "last" | "end" | "half" | "other";

export interface RankedCall {
  readonly args: readonly string[];
  /** By slot. */
  readonly texts: readonly string[];
  readonly roles: readonly Role[];
  /** The number from which the arguments count rows and columns. */
  readonly origin: 0 | 1;
  readonly cost: number;
}

const NAMES = {
  hole: /^[dhms]_?[rcxyij]$|hole|miss|defect|spe|empty|blank|black|bad|gap|mark|forbid|block|broken|drain|特殊|残|缺/iu,
  corner: /^t_?[rcxy]$|top|left|start|origin|begin|base|corner|offset|^[xyrc]0$|起|左|顶/iu,
  centre: /cent|mid|^[cm]_?[xy]$|中/iu,
  far: /end|last|bottom|right|max|^[xyrc]2$/iu,
  side: /size|len|side|dim|width|^(?:n|s|l|m|sz)$|边|大小|规模/iu,
  k: /^[kn]$|level|depth|order|pow|exp|阶/iu,
  counter: /^(?:t|id|no)$|cnt|count|tile(?!_?(?:[xyrc]|row|col)$)|num|label|colou?r|index|号/iu,
  row: /row|行|^d?[rxi]\d?$|^.r$|_[rxi]$|[a-z][RXI]$|^.x$/u,
  col: /col(?!ou?r)|列|^d?[cyj]\d?$|^.c$|_[cyj]$|[a-z][CYJ]$|^.y$/u,
};
/** How much dearer than the best a meaning may be and still be tried, and how many are. */
const MARGIN = 5;
const MOST_CALLS = 600;
const MOST_TRIES = 200_000;

/** What a variable outside the function may hold when it comes from the input, the likeliest first. */
export function meaningsOf(name: string): string[] {
  const place = NAMES.col.test(name) ? ["col", "col + 1", "row", "row + 1"] : ["row", "row + 1", "col", "col + 1"];
  const size = /^k$|level|depth|order/iu.test(name) ? ["k", "side"] : ["side", "k"];
  const isPlace = !NAMES.side.test(name) && (NAMES.hole.test(name) || NAMES.row.test(name) || NAMES.col.test(name));
  return isPlace ? [...place, "side"] : NAMES.side.test(name) || NAMES.k.test(name) ? size : [...size, ...place];
}

interface Option {
  readonly role: Role;
  readonly text: string;
  readonly cost: number;
}

function optionsFor(
  slot: Slot,
  first: Constant | undefined,
  origin: number,
  recursive: RecursiveFunction,
  outside: Outside,
): Option[] {
  const { definition } = recursive;
  const own = definition.parameters[slot.parameter].name;
  const mentions = (node: Expression): boolean =>
    nodesIn(node).some((each) => each.kind === "name" && each.name === own);
  const isSame = (node: Expression): boolean => node.kind === "name" && node.name === own;
  if (Number.isNaN(first)) return [{ role: "other", text: "?", cost: 0 }];
  if (first !== undefined && typeof first !== "number")
    return [{ role: "other", text: first === null ? "null" : `"${first.replaceAll('"', "")}"`, cost: 0 }];

  const names = [
    slot.name,
    ...(slot.path.length > 0 ? slot.name.split("_") : []),
    (slot.first && nameOf(slot.first)) ?? "",
  ];
  const [hole, corner, far, side, k, counter] = (["hole", "corner", "far", "side", "k", "counter"] as const).map(
    (kind) => names.some((name) => NAMES[kind].test(name)),
  );
  const isWhole = slot.path.length === 0 && slot.passed.length > 0;
  // A size shrinks in every call and ends the recursion. A corner is kept or moved. A hole is kept or replaced.
  const endsIt = nodesIn(definition.body).some(
    (node) =>
      node.kind === "binary" &&
      /^[<>=!]=?$/u.test(node.operator) &&
      isSame(node.left) &&
      node.right.kind === "constant",
  );
  const shrinks = isWhole && endsIt && slot.passed.filter(isSame).length < slot.passed.length / 2;
  const stepsDown = slot.passed.some((node) => node.kind === "binary" && node.operator === "-" && isSame(node.left));
  const share = isWhole ? slot.passed.filter(mentions).length / slot.passed.length : 0.7;
  const isMinusOne =
    slot.first?.kind === "binary" && slot.first.operator === "-" && outside.constant(slot.first.right) === 1;
  const fromInput = slot.first !== undefined && first === undefined;
  const isLiteral = slot.first?.kind === "constant";

  const against = (...signs: boolean[]): number => 2 * signs.filter(Boolean).length;
  const isPower = first === undefined || (first > 1 && Number.isInteger(Math.log2(first)));
  const plus = (text: string, more: number): string => (more === 0 ? text : `${text} ${more < 0 ? "-" : "+"} 1`);
  const centre = NAMES.centre.test(slot.name);
  // A hole that is handed on depends on where it was.
  const isMereSetting = isWhole && slot.passed.length >= 4 && slot.passed.every(({ kind }) => kind === "constant");
  const asHole =
    (isMereSetting ? Infinity : 0) +
    against(
      centre && !hole,
      corner && !hole,
      side && !hole,
      counter && !hole,
      shrinks,
      share > 0.8 && slot.passed.some((node) => !isSame(node)) && !hole,
    );
  const asSize = against(hole, corner && !side, counter, isWhole && !shrinks && !side && !k);
  const asFar = against(hole, corner && !far, counter, shrinks, !far && !isMinusOne);
  // A centre moves both ways on the way down.
  const movesBothWays =
    stepsDown && slot.passed.some((node) => node.kind === "binary" && node.operator === "+" && isSame(node.left));
  const asCentre = against(shrinks, first === origin) + (centre ? 0 : movesBothWays ? 0.5 : 4);
  const options: Option[] = [
    { role: "centre", text: plus("side / 2", origin), cost: asCentre },
    { role: "centre", text: plus("side / 2", origin - 1), cost: asCentre + 0.5 },
    {
      role: "corner",
      text: String(origin),
      cost:
        against(
          hole && !corner,
          side && !corner,
          counter && !corner,
          shrinks,
          share < 0.6 && !corner && first !== origin,
        ) + (fromInput ? 3 : first === undefined || first === origin ? 0 : Infinity),
    },
    { role: "row", text: plus("row", origin), cost: asHole + Number(names.some((name) => NAMES.col.test(name))) / 2 },
    { role: "col", text: plus("col", origin), cost: asHole + Number(names.some((name) => NAMES.row.test(name))) / 2 },
    { role: "side", text: "side", cost: asSize + against(stepsDown, isMinusOne) + (isPower ? 0 : 3) },
    {
      role: "k",
      text: "k",
      cost:
        asSize +
        against(!stepsDown && (side || !k)) +
        Number(!stepsDown) +
        (first !== undefined && first > 12 ? Infinity : 0),
    },
    {
      role: "last",
      text: plus("side", origin - 1),
      cost:
        asFar +
        (first === undefined || Number.isInteger(Math.log2(first + 1 - origin)) ? 0 : Infinity) +
        against(fromInput && isMinusOne === (origin === 1)),
    },
    {
      role: "end",
      text: plus("side", origin),
      cost:
        asFar +
        against(isMinusOne) +
        (first === undefined || Number.isInteger(Math.log2(first - origin)) ? 0 : Infinity),
    },
    {
      role: "half",
      text: "side / 2",
      cost: asSize + (slot.first?.kind === "binary" && /quotient|divide|ratio|>>/u.test(slot.first.operator) ? 0 : 4),
    },
  ];
  // A 0 or 1 in the first call is more likely a corner or a first number than the hole of a fixed board.
  const fixed = options.map((option) =>
    option.role !== "corner" && first !== undefined && first <= 1
      ? { ...option, cost: option.cost + (/row|col/u.test(option.role) ? Number(isLiteral && !hole) : Infinity) }
      : option,
  );
  // Where cells count from 1, a corner may be the row and column just before the sub-board.
  const before: Option[] =
    origin === 1 && (first === 0 || (slot.first === undefined && slot.path.length > 0))
      ? [{ role: "corner", text: "0", cost: against(hole, side, counter, shrinks) + 1.25 }]
      : [];
  const starts = first === undefined ? [1, 0] : [first];
  const others = starts.map((start): Option => ({
    role: "other",
    text: String(start),
    cost:
      counter && !hole && !corner
        ? Number(start === 0 && first === undefined)
        : 2 + against(hole, corner, side, shrinks, fromInput),
  }));
  return [...fixed, ...before, ...others].filter(({ cost }) => cost < Infinity).toSorted((a, b) => a.cost - b.cost);
}

const MOST: Readonly<Record<Role, number>> = {
  corner: 2,
  centre: 2,
  row: 1,
  col: 1,
  side: 2,
  k: 1,
  last: 2,
  end: 2,
  half: 3,
  other: Infinity,
};

/** What speaks against a whole set of meanings. */
function costOfSet(roles: readonly Role[], hasBoard: boolean): number {
  const count = (...wanted: Role[]): number => roles.filter((role) => wanted.includes(role)).length;
  if (count("row") !== count("col") || count("centre") === 1 || count("last") === 1 || count("end") === 1)
    return Infinity;
  const sizes = count("side", "k") + count("last", "end") / 2 + Math.min(1, count("half"));
  return (
    (sizes === 0 ? (hasBoard ? 1 : 3) : 2 * (sizes - 1)) +
    (count("corner") === 1 ? 3 : 0) +
    (roles.indexOf("col") < roles.indexOf("row") ? 0.25 : 0)
  );
}

/** The likely calls, the likeliest first. `firsts` has what the program's own call always gives each slot: NaN for no number. */
export function rankedCalls(
  recursive: RecursiveFunction,
  signature: Signature,
  outside: Outside,
  firsts: readonly (Constant | undefined)[],
): RankedCall[] {
  const found = new Map<string, RankedCall>();
  let best = Infinity;
  let tries = 0;
  for (const origin of [0, 1] as const) {
    const options = signature.slots.map((slot, at) => optionsFor(slot, firsts[at], origin, recursive, outside));
    const choose = (chosen: readonly Option[], spent: number): void => {
      if (spent > best + MARGIN || tries++ > MOST_TRIES) return;
      const roles = chosen.map(({ role }) => role);
      if (chosen.length < options.length) {
        for (const option of options[chosen.length])
          if (roles.filter((role) => role === option.role).length < MOST[option.role])
            choose([...chosen, option], spent + option.cost);
        return;
      }
      const texts = chosen.map(({ text }) => text);
      const args = signature.spell(texts);
      const cost = spent + costOfSet(roles, args.includes("board"));
      const key = `${args.join()} ${origin}`;
      if (cost < (found.get(key)?.cost ?? Infinity)) found.set(key, { args, texts, roles, origin, cost });
      best = Math.min(best, cost);
    };
    tries = 0;
    choose([], origin / 2);
  }
  return [...found.values()]
    .filter(({ cost }) => cost <= best + MARGIN)
    .toSorted((a, b) => a.cost - b.cost)
    .slice(0, MOST_CALLS);
}
