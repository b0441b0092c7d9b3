/** Steps, the recursion tree and the cost. */
import type { Whole } from "../../engine/board/cell.js";
import type { Catalogue } from "../language.js";

/** A call's arguments under the names that courses give them, in either language. */
export function argumentsText(
  call: Readonly<Record<"tr" | "tc" | "dr" | "dc" | "size", Whole>>,
  oneBased: boolean,
): string {
  const places = (["tr", "tc", "dr", "dc"] as const).map((name) => `${name}=${BigInt(call[name]) + BigInt(oneBased)}`);
  return `${places.join(" ")} size=${call.size}`;
}

const en = {
  enter: (call: string, quadrant: string | null): string =>
    `enter ${call}${quadrant === null ? "" : `, hole in ${quadrant}`}`,
  lay: (number: string, cells: string): string => `lay tile ${number} on ${cells}`,
  return: "return",
  within: (call: string): string => `in ${call}`,
  defaultHole: (cell: string): string => `No --hole was given, so it is ${cell}.`,
  below: (calls: string, tiles: string): string => `(+${calls} calls, ${tiles} tiles)`,
  cost: {
    board: (size: string, k: number, hole: string): string => `${size} board (k = ${k}), hole at ${hole}`,
    tiles: "tiles",
    calls: "calls",
    depth: "stack depth",
    steps: "steps",
    holeTests: "else-if tests",
    chain: "the same, but stopping at the quadrant with the hole",
    plainTests: "if tests",
    fourIfs: "for the hole in TL, TR, BL and BR, as in the textbook",
    level: "level",
    size: "size",
    orientation: "orientation",
    recurrence:
      "T(0) = O(1)\nT(k) = 4T(k−1) + O(1)\nso T(k) = Θ(4^k): linear in the cells, as any tiling must be.\nThe board takes Θ(4^k) memory, and the stack Θ(k).",
  },
  animation: {
    status: (laid: number, count: number, perSecond: number, isPaused: boolean): string =>
      `${laid}/${count} tiles, ${perSecond} a second${isPaused ? " (paused)" : ""}`,
    keys: "space pause  ←→ step  ↑↓ speed  q quit",
    needsTerminal: "--animate needs a terminal. For a file, use -o board.gif.",
  },
};

const zh: typeof en = {
  enter: (call, quadrant) => `进入 ${call}${quadrant === null ? "" : `，特殊方格在 ${quadrant}`}`,
  lay: (number, cells) => `放置 ${number} 号骨牌，覆盖 ${cells}`,
  return: "返回",
  within: (call) => `位于 ${call}`,
  defaultHole: (cell) => `未给出 --hole，特殊方格取 ${cell}。`,
  below: (calls, tiles) => `（另有 ${calls} 次调用、${tiles} 块骨牌）`,
  cost: {
    board: (size, k, hole) => `${size} 棋盘（k = ${k}），特殊方格在 ${hole}`,
    tiles: "骨牌数",
    calls: "调用次数",
    depth: "递归深度",
    steps: "步数",
    holeTests: "else-if 判断次数",
    chain: "同上，但找到特殊方格所在的子棋盘即停",
    plainTests: "if 判断次数",
    fourIfs: "教材的写法：依次判断左上、右上、左下、右下",
    level: "层",
    size: "边长",
    orientation: "形态",
    recurrence:
      "T(0) = O(1)\nT(k) = 4T(k−1) + O(1)\n解得 T(k) = Θ(4^k)，与方格数同阶，是渐近意义下的最优算法。\n棋盘占用 Θ(4^k) 空间，递归栈占用 Θ(k)。",
  },
  animation: {
    status: (laid, count, perSecond, isPaused) =>
      `骨牌 ${laid}/${count}，每秒 ${perSecond} 块${isPaused ? " (已暂停)" : ""}`,
    keys: "空格 暂停  ←→ 单步  ↑↓ 速度  q 退出",
    needsTerminal: "--animate 只能在终端上使用。要保存为文件，请用 -o board.gif。",
  },
};

export const RECURSION_WORDS: Catalogue<typeof en> = { en, zh };
