/** The Play view of the page. */
import type { Corner } from "../../engine/board/cell.js";
import { placesOf } from "../../engine/board/grid.js";
import type { Place, Placement } from "../../engine/board/grid.js";
import { TrominoError } from "../../engine/board/problem.js";
import type { Region } from "../../engine/board/region.js";
import type { Advice } from "../../teach/play/advice.js";
import type { Tap } from "../../teach/play/hand.js";
import { LADDER, rungOf } from "../../teach/play/ladder.js";
import { describeReason } from "../engine/reason-words.js";
import type { Catalogue, Language } from "../language.js";

const tiles = (count: number): string => (count === 1 ? "1 tile" : `${count} tiles`);

const en = {
  boards: "From small to large",
  covered: "covered",
  ladder: {
    two: { name: "2×2", idea: "Wherever the hole is, one tile covers the rest: you only have to turn it." },
    four: {
      name: "4×4",
      idea: "This is four 2×2 boards, and only one has a hole: can one tile give the other three a hole each?",
    },
    largeL: {
      name: "Large L",
      idea: "Four tiles make a tile of twice the size, and the one in the inner corner touches all three quadrants.",
    },
    eight: {
      name: "8×8",
      idea: "Lay one tile at the centre so that four 4×4 boards are left, each with a hole: you have solved those.",
    },
    five: {
      name: "5×5",
      idea: "An odd side cannot be halved, so the induction fails here, and only 9 of the 25 holes work.",
    },
    seven: {
      name: "7×7",
      idea: "Every hole works again, but the smaller pieces are now 2×3 blocks of two tiles, and what they leave.",
    },
    cross: {
      name: "Cross",
      idea: "A 3×3 square has no tiling, so cutting into smaller boards helps only if each of them can be solved.",
    },
    stairs: {
      name: "Stairs",
      idea: "With no smaller copy to lean on, you must try and take back: the work that the induction saved.",
    },
  },
  ownIdea: "Cover every cell with L-shaped tiles. Does it fall into smaller boards that you know?",
  own: {
    title: "Your own board",
    kinds: { size: "Size", map: "Map" },
    size: "Rows × columns",
    hole: "Hole (row,col)",
    random: "random",
    map: "A line a row: . is a cell, # is missing",
    start: "Start",
    faults: {
      size: "That is not a size. Write a side (8), or rows by columns (5x9).",
      empty: "That board has no cell to cover. Give it some.",
    },
  },
  board: (size: string, free: number): string => `A ${size} board with ${free} cells to cover. R turns the tile.`,
  inHand: "The tile in hand",
  /** By gap. */
  orientations: ["Elbow at bottom right", "Elbow at bottom left", "Elbow at top right", "Elbow at top left"],
  cursor: {
    lay: (cells: string): string => `is free; Enter lays ${cells}.`,
    lift: (cells: string): string => `is covered; Enter lifts ${cells}.`,
    blocked: "is free, but the tile does not fit this way round.",
    hole: "is missing.",
  },
  turn: "Turn",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear the board",
  hint: "Hint",
  finish: "Finish it",
  layIt: "Lay it",
  takeBack: (count: number): string => (count === 1 ? "Take it back" : `Take back ${count} tiles`),
  next: (name: string): string => `Next: ${name}`,
  another: "Make a board",
  start: "Tap a cell to lay the tile, or drag over three cells. Tap a tile to lift it.",
  laid: (cells: string, left: number): string => `Laid a tile on ${cells}. Cells left: ${left}.`,
  lifted: (cells: string): string => `Lifted the tile from ${cells}.`,
  liftedAll: (count: number): string => `Lifted ${tiles(count)}.`,
  undone: (move: number): string => `Undid move ${move}.`,
  redone: (move: number): string => `Redid move ${move}.`,
  noRoom: "The tile does not fit there this way round. Turn it, or try another cell.",
  onHole: "That cell is missing, and stays uncovered.",
  notAnL: "Drag over three free cells that form an L.",
  endings: {
    solved: "Solved! Every cell is covered.",
    finished: "Finished for you. Undo to go on by yourself.",
    covered: "Every cell is covered.",
  },
  inVain: (remark: string): string => `${remark} There is no tiling of this board, whatever you lay.`,
  finished: (lifted: number): string =>
    `Finished for you${lifted === 0 ? "" : `, after lifting ${tiles(lifted)}`}. Undo to go on by yourself.`,
  thinking: "Searching…",
  hinted: (cells: string): string => `The board can still be covered. Try a tile on ${cells}.`,
  patch: (count: number, cell: string): string =>
    count === 1 ? `The red cell ${cell} is a dead end. ` : `The ${count} red cells at ${cell} are a dead end. `,
  noPatch: "The free cells can no longer all be covered. ",
  spoilt: (move: number | undefined, cells: string, later: number): string =>
    `${move === undefined ? "Take" : `Move ${move} spoilt the board: take`} back the tile on ${cells}${later === 0 ? "" : `, and the ${tiles(later)} laid since`}.`,
  undecided: "The search ran out of time before it could tell. Lay some more tiles and ask again.",
  visiting: (board: string): string => `This game is from a link. Yours (${board}) is kept.`,
  backToOwn: "Back to my game",
  games: {
    title: "Saved games",
    fromLink: "from a link",
    progress: (laid: number, free: number): string =>
      `${tiles(laid)}, ${free === 0 ? "all covered" : free === 1 ? "1 cell left" : `${free} cells left`}`,
    delete: (board: string): string => `Delete this game (${board})`,
    restore: "Restore deleted game",
  },
  save: {
    damaged: "Your saved game is damaged. It is left as it is, so new moves are not saved: copy a link to keep them.",
    newer:
      "Your saved game is from a newer version of this page. It is left as it is, so new moves are not saved: copy a link to keep them.",
    full: "The browser's storage is full, so new moves are not saved. Delete some saved games.",
    unavailable: "This browser does not let the page save. Copy a link to keep your game.",
  },
  deleteSave: "Delete it",
  keys: [
    ["Arrows, Enter", "choose a cell; lay or lift"],
    ["R, right click", "turn the tile"],
    ["Z, Y", "undo, redo"],
    ["H, N", "ask for a hint; take the step on offer"],
  ],
};

export type PlayWords = typeof en;

const zh: PlayWords = {
  boards: "由小到大",
  covered: "已完成",
  ladder: {
    two: { name: "2×2", idea: "无论特殊方格在哪里，一块L型骨牌都能盖住其余方格，只需转对方向。" },
    four: { name: "4×4", idea: "四个 2×2 子棋盘中只有一个含特殊方格：能否用一块骨牌，让另外三个也各有一个？" },
    largeL: { name: "大 L 形", idea: "四块骨牌拼成一块两倍大的骨牌，内角处的那一块同时伸入三个子棋盘。" },
    eight: { name: "8×8", idea: "在中心放一块骨牌，剩下四个各含一个特殊方格的 4×4 子棋盘，而这你已经会解了。" },
    five: { name: "5×5", idea: "边长为奇数就无法对半分，归纳法在此失效：25 个位置中只有 9 个能作特殊方格。" },
    seven: { name: "7×7", idea: "特殊方格又可以在任何位置了，但子问题变成了两块骨牌拼成的 2×3 矩形和余下的部分。" },
    cross: { name: "十字", idea: "3×3 的正方形无法覆盖，可见只有每个子问题都有解，划分才有用。" },
    stairs: { name: "阶梯", idea: "没有更小的同类问题可以依靠，就只能试探和回溯，这正是归纳法省去的工作。" },
  },
  ownIdea: "用L型骨牌盖住所有方格。它能分成你已经会解的子棋盘吗？",
  own: {
    title: "自定义棋盘",
    kinds: { size: "尺寸", map: "地图" },
    size: "行数 × 列数",
    hole: "特殊方格（行,列）",
    random: "随机",
    map: "逐行输入：. 表示方格，# 表示缺失的方格",
    start: "开始",
    faults: {
      size: "这不是棋盘尺寸。请写边长（8）或行数乘列数（5x9）。",
      empty: "这个棋盘没有需要覆盖的方格，请添加一些。",
    },
  },
  board: (size, free) => `${size} 棋盘，还有 ${free} 个方格待覆盖。按 R 旋转骨牌。`,
  inHand: "手中的骨牌",
  orientations: ["拐角在右下", "拐角在左下", "拐角在右上", "拐角在左上"],
  cursor: {
    lay: (cells) => `是空格，按回车键放在 ${cells}。`,
    lift: (cells) => `已覆盖，按回车键拿起 ${cells}。`,
    blocked: "是空格，但这个方向放不下。",
    hole: "是特殊方格。",
  },
  turn: "旋转",
  undo: "撤销",
  redo: "重做",
  clear: "清空棋盘",
  hint: "提示",
  finish: "帮我完成",
  layIt: "放上去",
  takeBack: (count) => (count === 1 ? "收回" : `收回这 ${count} 块`),
  next: (name) => `下一关：${name}`,
  another: "自定义棋盘",
  start: "点击方格放下骨牌，或拖过三个方格。点击骨牌可将它拿起。",
  laid: (cells, left) => `已在 ${cells} 放下骨牌，还剩 ${left} 个方格。`,
  lifted: (cells) => `已拿起 ${cells} 处的骨牌。`,
  liftedAll: (count) => `已拿起 ${count} 块骨牌。`,
  undone: (move) => `已撤销第 ${move} 步。`,
  redone: (move) => `已重做第 ${move} 步。`,
  noRoom: "这个方向放不下。请旋转骨牌，或换一个方格。",
  onHole: "这是特殊方格，不需要覆盖。",
  notAnL: "请拖过组成 L 形的三个空格。",
  endings: {
    solved: "成功！所有方格都已覆盖。",
    finished: "已替你完成。撤销后可以自己继续。",
    covered: "所有方格都已覆盖。",
  },
  inVain: (remark) => `${remark}无论怎样摆放，这个棋盘都无法覆盖。`,
  finished: (lifted) => `已${lifted === 0 ? "" : `收回 ${lifted} 块骨牌并`}替你完成。撤销后可以自己继续。`,
  thinking: "正在搜索……",
  hinted: (cells) => `棋盘仍然可以盖满。试试在 ${cells} 放一块骨牌。`,
  patch: (count, cell) => `${cell} 处的 ${count} 个红色方格已成死局。`,
  noPatch: "剩下的方格已无法全部盖住。",
  spoilt: (move, cells, later) =>
    `${move === undefined ? "" : `问题出在第 ${move} 步：`}请收回 ${cells} 处的骨牌${later === 0 ? "" : `，以及其后放下的 ${later} 块`}。`,
  undecided: "搜索超时，未能判定。请再放几块骨牌后重试。",
  visiting: (board) => `此局来自链接。你的棋局（${board}）仍然保留。`,
  backToOwn: "回到我的棋局",
  games: {
    title: "已保存的棋局",
    fromLink: "来自链接",
    progress: (laid, free) => `${laid} 块骨牌，${free === 0 ? "已盖满" : `还剩 ${free} 格`}`,
    delete: (board) => `删除此局（${board}）`,
    restore: "恢复删除的棋局",
  },
  save: {
    damaged: "存档已损坏。它将保持原样，因此新的进度不会保存；可复制链接来保留。",
    newer: "存档来自更新版本的页面。它将保持原样，因此新的进度不会保存；可复制链接来保留。",
    full: "浏览器的存储空间已满，新的进度无法保存。请删除一些棋局。",
    unavailable: "浏览器不允许此页面保存进度。可复制链接来保留棋局。",
  },
  deleteSave: "删除存档",
  keys: [
    ["方向键、回车键", "选择方格；放下或拿起"],
    ["R、右键", "旋转骨牌"],
    ["Z、Y", "撤销、重做"],
    ["H、N", "提示；执行建议的操作"],
  ],
};

export const PLAY_WORDS: Catalogue<PlayWords> = { en, zh };

export function boardName(words: PlayWords, board: Region): string {
  const rung = rungOf(board);
  return rung < 0 ? `${board.rows}×${board.cols}` : words.ladder[LADDER[rung].name].name;
}

export function cellsText(tile: Placement): string {
  return placesOf(tile)
    .map((place) => `(${place.join(",")})`)
    .join(" ");
}

export function adviceSentence(found: Advice, language: Language): string {
  const words = PLAY_WORDS[language];
  if (found.verdict === "undecided") return words.undecided;
  if (found.verdict === "solvable") return words.hinted(cellsText(found.rest[0]));
  if (found.verdict === "impossible") return describeReason(found.reason, { language, oneBased: false });
  const cells = found.deadEnd;
  const patch = cells.length === 0 ? words.noPatch : words.patch(cells.length, `(${cells[0].join(",")})`);
  return patch + words.spoilt(found.move, cellsText(found.lift[0]), found.lift.length - 1);
}

/** The tile in hand, after what a tap would do at the cursor, if there is one. */
export function cursorSentence(words: PlayWords, held: Corner, cursor: { place: Place; tap: Tap } | null): string {
  if (cursor === null) return words.orientations[held];
  const { place, tap } = cursor;
  const state = "tile" in tap ? words.cursor[tap.kind](cellsText(tap.tile)) : words.cursor[tap.kind];
  return `(${place.join(",")}) ${state} ${words.orientations[held]}`;
}

/** The usual sentences for a bad size speak of flags and files, which the form for one's own board has not. */
export function sizeFaultSentence({ faults }: PlayWords["own"], error: unknown): string | undefined {
  const code = error instanceof TrominoError ? error.problem.code : undefined;
  if (code === "bad-board") return faults.size;
  return code === "empty-board" ? faults.empty : undefined;
}
