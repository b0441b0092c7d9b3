/** The page's Solve view. */
import type { RegionFacts } from "../../engine/solve/region-facts.js";
import { describeReason } from "../engine/reason-words.js";
import type { Catalogue, Language } from "../language.js";
import { brief, quoted, roughly, typeset } from "../values.js";

const en = {
  board: (size: string): string => `A board of ${size} to paint.`,
  toolbar: "Tool",
  tools: { paint: "Paint", erase: "Erase", pan: "Pan" },
  undo: "Undo (Z)",
  redo: "Redo (Y)",
  tiled: (tiles: string): string =>
    `${tiles === "1" ? "One tile covers" : `${tiles} tiles cover`} this board. Paint or erase cells, and it is tiled anew.`,
  blank: "The board is empty. Drag across it to paint some cells.",
  searching: "Searching for a tiling…",
  handlingFile: "Working on the file…",
  cancelled: "The search was cancelled, so this board is undecided.",
  again: "Search again",
  toReason: "Go to the cells in red",
  pointed: (cell: string, isThere: boolean): string => `(${cell}) ${isThere ? "to cover" : "missing"}`,
  answer: "This board",
  cells: "Cells",
  tiles: "Tiles",
  tilings: "Tilings",
  about: (count: string): string => `about ${count}`,
  uncounted: "too long to count here",
  previous: "Previous tiling",
  next: "Next tiling",
  another: "Another",
  stepHint: "Step through them, or draw one at random.",
  number: "Number",
  show: "Show",
  badNumber: (count: string): string => `Type a whole number from 1 to ${count}.`,
  finding: "Finding the tiling…",
  nth: (nth: string, count: string): string => `Tiling ${nth} of ${count}`,
  shade: "Shade each cell by its number of tilings",
  shading: "Counting for each cell…",
  legend: "Tilings for each shade",
  shaded:
    "The darker a cell, the more tilings have the hole there. Point at one, or tap it, for its number. A click or a second tap puts the hole there.",
  asHole: (cell: string, count: string): string =>
    `(${cell}) as the hole: ${count} ${count === "1" ? "tiling" : "tilings"}`,
  tooLongToShade: "Counting for every cell would take too long. Try a smaller board.",
  everyHole: "Any one cell of this rectangle works as the hole.",
  someHoles: (working: string, all: string): string => `${working} of the ${all} cells work as the one hole. `,
  dots: "Click a yellow dot to put the hole there.",
  hiddenDots: "Zoom in to see a yellow dot on each.",
  noHole: "No cell of this rectangle works as the hole.",
  tooLargeForLink: "This board is too large for a link. To share it, save the map.",
  tooLargeToKeep:
    "This board is too large for a link, and the browser cannot keep it: a reload will lose it. Save the map.",
  linkWithoutBoard: "That board was too large for a link, so here is the default board. Ask for its map file.",
  start: "Start afresh",
  rectangle: "Rectangle",
  sizeExample: "8, 5x9 or 2^6",
  make: "Make",
  badSize: (given: string): string =>
    `${given} is not a size. Write a side (8), rows by columns (5x9) or a power (2^6), with no side below 1.`,
  examples: { heart: "Heart", ring: "Ring", five: "5×5", rooms: "Two rooms" },
  fill: "Fill",
  clear: "Clear",
  map: "Map file",
  open: "Open a map",
  save: "Save the map",
  mapHint:
    "Or drop one here: a line for each row, with . for a cell and # for a missing one. A tiling that you downloaded as numbers opens too.",
  noTiling:
    "These numbers are no tiling with 0 for each missing cell. Open the file in Check to see why, or write a map with . and #.",
  oneFile: "Drop one map at a time.",
  unreadable: "The browser could not read it. Check that it is a file, and choose it again.",
  how: "Drag to paint or erase. A click flips one cell.",
};

const zh: typeof en = {
  board: (size) => `可绘制的 ${size} 棋盘。`,
  toolbar: "工具",
  tools: { paint: "绘制", erase: "擦除", pan: "平移" },
  undo: "撤销（Z）",
  redo: "重做（Y）",
  tiled: (tiles) => `${tiles} 块L型骨牌恰好覆盖这个棋盘。绘制或擦除方格，棋盘就会重新覆盖。`,
  blank: "棋盘是空的。在上面拖动即可画出方格。",
  searching: "正在搜索覆盖方案……",
  handlingFile: "正在处理文件……",
  cancelled: "搜索已取消，尚未判定这个棋盘能否覆盖。",
  again: "重新搜索",
  toReason: "转到标红的方格",
  pointed: (cell, isThere) => `(${cell}) ${isThere ? "需覆盖" : "缺失"}`,
  answer: "当前棋盘",
  cells: "方格数",
  tiles: "骨牌数",
  tilings: "覆盖方案数",
  about: (count) => `约 ${count}`,
  uncounted: "耗时太长，未计数",
  previous: "上一种方案",
  next: "下一种方案",
  another: "换一种",
  stepHint: "可以逐个查看，也可以随机换一种。",
  number: "方案编号",
  show: "显示",
  badNumber: (count) => `请输入 1 到 ${count} 之间的整数。`,
  finding: "正在求这种方案……",
  nth: (nth, count) => `第 ${nth} 种方案，共 ${count} 种`,
  shade: "按覆盖方案数给每个方格着色",
  shading: "正在逐格计数……",
  legend: "各种颜色对应的方案数",
  shaded: "颜色越深，以该格为特殊方格的覆盖方案越多。指向或轻触方格可查看方案数；单击或再次轻触，会把它设为特殊方格。",
  asHole: (cell, count) => `(${cell}) 作特殊方格：${count} 种方案`,
  tooLongToShade: "逐格计数耗时太长，请换一个较小的棋盘。",
  everyHole: "这个矩形的任何一格都可以作特殊方格。",
  someHoles: (working, all) => `${all} 个方格中有 ${working} 个可以作特殊方格。`,
  dots: "单击黄点，即可把特殊方格放到那里。",
  hiddenDots: "放大后可以看到标出它们的黄点。",
  noHole: "这个矩形的任何一格都不能作特殊方格。",
  tooLargeForLink: "这个棋盘太大，无法放进链接。如需分享，请保存地图。",
  tooLargeToKeep: "这个棋盘太大，无法放进链接，浏览器也无法暂存，刷新页面后将丢失。请保存地图。",
  linkWithoutBoard: "原棋盘太大，未能放进链接，因此显示默认棋盘。请索取它的地图文件。",
  start: "重新开始",
  rectangle: "矩形",
  sizeExample: "8、5x9 或 2^6",
  make: "生成",
  badSize: (given) => `${given} 不是棋盘大小。请写边长（8）、行数乘列数（5x9）或乘方（2^6），边长至少为 1。`,
  examples: { heart: "心形", ring: "圆环", five: "5×5", rooms: "两个房间" },
  fill: "填满",
  clear: "清空",
  map: "地图文件",
  open: "打开地图",
  save: "保存地图",
  mapHint: "也可以把文件拖到这里：每行写一排方格，. 表示方格，# 表示缺失的方格。下载的骨牌编号文件也可以打开。",
  noTiling: "这些数不是以 0 表示缺失方格的覆盖方案。可以在“检查”中打开它查看原因，或用 . 和 # 写成地图。",
  oneFile: "每次只能拖入一个地图文件。",
  unreadable: "浏览器无法读取。请确认它是文件，然后重新选择。",
  how: "拖动以绘制或擦除，单击可切换一个方格。",
};

export const SOLVE_WORDS: Catalogue<typeof en> = { en, zh };

/** Counts below this are given to the last digit. */
const EXACT_BELOW = 10n ** 45n;
/** The same where two must fit on a line. */
const BRIEF_BELOW = 10n ** 12n;

/** A tiling's number is never rounded, since its last digits tell it from its neighbours. */
export function numberText(nth: bigint): string {
  return nth < EXACT_BELOW ? nth.toLocaleString("en") : typeset(brief(nth));
}

/** `null` is a count that was given up. */
export function countText(words: (typeof SOLVE_WORDS)["en"], count: bigint | null, isBrief = false): string {
  if (count === null) return words.uncounted;
  return count < (isBrief ? BRIEF_BELOW : EXACT_BELOW)
    ? count.toLocaleString("en")
    : words.about(typeset(roughly(count)));
}

export function holesText(
  words: (typeof SOLVE_WORDS)["en"],
  working: number,
  all: number,
  areDotsSeen: boolean,
): string {
  if (working === 0) return words.noHole;
  if (working === all) return words.everyHole;
  return words.someHoles(String(working), String(all)) + (areDotsSeen ? words.dots : words.hiddenDots);
}

export function answerSentence(
  language: Language,
  status: "answered" | "cancelled" | "searching" | "waiting",
  facts: RegionFacts | null,
): string {
  const words = SOLVE_WORDS[language];
  if (status === "cancelled") return words.cancelled;
  if (facts === null) return status === "searching" ? words.searching : "";
  if (facts.area === 0) return words.blank;
  return "reason" in facts
    ? typeset(describeReason(facts.reason, { language, oneBased: false }))
    : words.tiled(String(facts.area / 3));
}

/** Without a `cause`, the browser could not read the file at all. */
export function fileFaultSentence(language: Language, name: string, cause?: string): string {
  return `${quoted(name)}: ${cause ?? SOLVE_WORDS[language].unreadable}`;
}
