/** The checklist of one call: its items, what is right so far, and what comes next. */
import type { ChecklistItem, DebugChecklist } from "../../../assess/debug/one-call/report.js";
import type { DebugFinding } from "../../../assess/debug/report.js";
import { TILE_WORDS } from "../../engine/tile-words.js";
import type { Catalogue, Voice } from "../../language.js";

type Id = ChecklistItem["id"];

const en = {
  heading: "One call, with its recursive calls trusted",
  items: {
    "base-case": "base case",
    label: "fresh label",
    centre: "centre cells",
    call: "call",
    corner: "corner",
    size: "size",
    hole: "hole",
  },
  states: { passed: "right", failed: "wrong", unwritten: "not written yet" },
  allRight: "One call is right. By induction, so are all the others.",
  nothingYet: "Nothing is written yet.",
  soFar: (parts: readonly string[]): string => `Right so far: ${parts.join(", ")}.`,
  parts: { "base-case": "the base case", label: "the label", centre: "the centre cells" },
  quadrant: (name: string): string => `the ${name} quadrant`,
  mendFirst: "Next, mend what is wrong.",
  next: {
    "base-case": (): string => "Next, write the base case: return at once when the sub-board is a single cell.",
    label: (): string => "Next, take a fresh label for this call's tile, and write it on a cell at the centre.",
    centre: (): string => "Next, write the label on the centre cell of each quadrant that does not hold the hole.",
    call: (name: string): string =>
      `Next, call the function for the ${name} quadrant: with the hole if it lies there, and otherwise with that quadrant's centre cell.`,
  },
  seeGuide: (chapter: number, page: number): string =>
    `The guide in tromino web teaches this in chapter ${chapter}, on page ${page}.`,
};

const zh: typeof en = {
  heading: "只看一次调用（假定递归调用都正确）",
  items: {
    "base-case": "递归出口",
    label: "新的骨牌号",
    centre: "中央三格",
    call: "递归调用",
    corner: "左上角",
    size: "规模",
    hole: "特殊方格",
  },
  states: { passed: "正确", failed: "错误", unwritten: "还没写" },
  allRight: "一次调用是正确的。由数学归纳法，其余的调用也都正确。",
  nothingYet: "函数还是空的。",
  soFar: (parts) => `已经正确的部分：${parts.join("、")}。`,
  parts: { "base-case": "递归出口", label: "骨牌号", centre: "中央三格" },
  quadrant: (name) => `${name}子棋盘`,
  mendFirst: "下一步：先改正错误。",
  next: {
    "base-case": () => "下一步：写出递归出口，子棋盘只剩一个方格时直接返回。",
    label: () => "下一步：为本次调用的骨牌取一个新的编号，并把它填到中央的方格上。",
    centre: () => "下一步：对不含特殊方格的每个子棋盘，在它靠近中心的方格上填入骨牌号。",
    call: (name) => `下一步：对${name}子棋盘递归。特殊方格在其中时传入它，否则传入该子棋盘靠近中心的方格。`,
  },
  seeGuide: (chapter, page) => `参见 tromino web 中导学的第 ${chapter} 章第 ${page} 页。`,
};

export const ONE_CALL_WORDS: Catalogue<typeof en> = { en, zh };

/** Chapters and pages count from 1, as in a link. */
const GUIDE_PLACES: Readonly<
  Partial<Record<DebugFinding["kind"], { readonly chapter: number; readonly page: number }>>
> = {
  "centre-off-by-one": { chapter: 6, page: 3 },
  "base-case": { chapter: 4, page: 3 },
  "corner-forgotten": { chapter: 6, page: 1 },
  "no-corner": { chapter: 6, page: 1 },
  "row-column-swapped": { chapter: 6, page: 1 },
};

export function guidePlaceOf(
  kind: DebugFinding["kind"],
): { readonly chapter: number; readonly page: number } | undefined {
  return GUIDE_PLACES[kind];
}

const isOwn = (id: Id): id is keyof typeof en.parts => id in en.parts;

export function progressSentences({ items }: DebugChecklist, { language }: Pick<Voice, "language">): string[] {
  const words = ONE_CALL_WORDS[language];
  const { corner } = TILE_WORDS[language];
  if (items.every(({ state }) => state === "passed")) return [words.allRight];
  const right = items.flatMap(({ id, quadrant, state }) => {
    if (isOwn(id)) return state === "passed" ? [words.parts[id]] : [];
    const isWhole = id === "call" && items.every((other) => other.quadrant !== quadrant || other.state === "passed");
    return isWhole && quadrant !== null ? [words.quadrant(corner[quadrant])] : [];
  });
  const open = items.filter(({ state }) => state === "unwritten");
  // Once a tile has been begun, its other cells come with their quadrants.
  const next =
    open.find(({ id }) => id === "base-case" || id === "label") ?? open.find(({ id }) => id === "call") ?? open.at(0);
  const advice =
    next === undefined || items.some(({ state }) => state === "failed")
      ? words.mendFirst
      : words.next[isOwn(next.id) ? next.id : "call"](next.quadrant === null ? "" : corner[next.quadrant]);
  return [
    ...(right.length > 0 ? [words.soFar(right)] : open.length === items.length ? [words.nothingYet] : []),
    advice,
  ];
}
