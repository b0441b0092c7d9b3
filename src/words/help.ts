/** The command's help: a line for each command, flag and example. */
import type { Catalogue } from "./language.js";

const en = {
  about: "Covers a 2^k × 2^k board that lacks one cell with L-shaped tiles, by divide and conquer.",
  headings: {
    "Usage:": "Usage:",
    "Arguments:": "Arguments:",
    "Options:": "Options:",
    "Global Options:": "Global options:",
    "Commands:": "Commands:",
    "Examples:": "Examples:",
  },
  footer:
    "Cells are row,col, from 0 at the top left. For a command's flags: tromino tile --help\nExit codes: 0 yes, 1 no, 2 bad usage or input, 3 undecided, 70 a fault in tromino.",
  help: "show help",
  version: "show the version",
  lang: "language: en or zh (default: the locale's)",
  oneBased: "count rows and columns from 1",
  board: "a side (8), rows by columns (8x8) or a power (2^10)",
  k: "the board is 2^K × 2^K",
  hole: "the missing cell",
  order: "how tiles are numbered: textbook (default), hole-first, rows, or a list such as centre,TR,TL,BL,BR",
  json: "print JSON, one object a line",
  output: "write to a file; its extension gives the format",
  tile: {
    about: "tile a board (the default command)",
    seed: "repeat a random choice",
    window: "only this part: its top-left cell and its size",
    format: (formats: string): string => `${formats} (default: a picture on a terminal, else grid)`,
    width: "pad numbers as C does: 4 is %4d, -4 is %-4d",
    holeMark: "what to print on the hole (default: 0)",
  },
  find: {
    about: "look up one tile, on a board of any size",
    cell: "the tile that covers this cell",
    tile: "the tile with this number",
  },
  examples: {
    ask: "asks for k and the hole",
    tile: "an 8×8 board",
    likeC: "as the classic C program prints it",
    csv: "1024×1024, for a spreadsheet",
    window: "a corner of a vast board",
    findCell: "the tile on a cell",
    findTile: "where tile 12 lies",
  },
};

const zh: typeof en = {
  about: "棋盘覆盖问题：用分治法以 L 型骨牌覆盖含一个特殊方格的 2^k × 2^k 棋盘。",
  headings: {
    "Usage:": "用法：",
    "Arguments:": "参数：",
    "Options:": "选项：",
    "Global Options:": "通用选项：",
    "Commands:": "命令：",
    "Examples:": "示例：",
  },
  footer:
    "方格写作 行,列，从左上角的 0 开始计数。查看某个命令的选项：tromino tile --help\n退出码：0 是，1 否，2 用法或输入有误，3 未能判定，70 tromino 自身出错。",
  help: "显示帮助",
  version: "显示版本",
  lang: "语言：en 或 zh（默认跟随系统）",
  oneBased: "行号和列号从 1 开始",
  board: "边长（8）、行数x列数（8x8）或幂（2^10）",
  k: "棋盘大小为 2^K × 2^K",
  hole: "特殊方格",
  order: "骨牌的编号顺序：textbook（默认）、hole-first、rows，或形如 centre,TR,TL,BL,BR 的列表",
  json: "输出 JSON，每行一个对象",
  output: "写入文件，格式由扩展名决定",
  tile: {
    about: "覆盖棋盘（默认命令）",
    seed: "重现随机选择",
    window: "只输出这一部分：左上角方格和大小",
    format: (formats) => `${formats}（默认：终端上显示图形，否则为 grid）`,
    width: "像 C 语言那样补空格：4 即 %4d，-4 即 %-4d",
    holeMark: "特殊方格的标记（默认：0）",
  },
  find: {
    about: "查找一块骨牌，棋盘可任意大",
    cell: "覆盖此方格的骨牌",
    tile: "此编号的骨牌",
  },
  examples: {
    ask: "询问 k 和特殊方格",
    tile: "8×8 棋盘",
    likeC: "与经典 C 程序的输出一致",
    csv: "1024×1024，供电子表格使用",
    window: "超大棋盘的一角",
    findCell: "某个方格上的骨牌",
    findTile: "12 号骨牌的位置",
  },
};

export type HelpWords = typeof en;

export const HELP_WORDS: Catalogue<HelpWords> = { en, zh };
