/** What stands around the picture of one call, and what it says to someone who cannot see it. */
import type { Catalogue } from "../../language.js";

const en = {
  given: (size: number, corner: string, hole: string): string =>
    `Given: ${size}×${size}, corner ${corner}, hole ${hole}.`,
  square: (size: number, corner: string, hole?: string): string =>
    `the ${size}×${size} sub-board at ${corner}${hole === undefined ? "" : ` with hole ${hole}`}`,
  writes: (label: string, cell: string): string => `It writes ${label} on ${cell}.`,
  writesWrongly: (label: string, cell: string): string => `It writes ${label} on ${cell}, which is the wrong cell.`,
  unwritten: (cell: string): string => `${cell} is still to be written.`,
  rightCall: (quadrant: string, square: string): string => `For the ${quadrant} it hands on ${square}, which is right.`,
  wrongCall: (quadrant: string, square: string, right: string): string =>
    `For the ${quadrant} it hands on ${square}, and should hand on ${right}.`,
  noCall: (quadrant: string, right: string): string => `For the ${quadrant} it has yet to hand on ${right}.`,
  extraCall: (square: string): string => `It also hands on ${square}, which is one call too many.`,
  noSquare: "numbers that name no sub-board",
  key: {
    hole: "hole",
    written: "written",
    handed: "handed on, with its hole",
    wrong: "wrong",
    wanted: "should be here",
  },
  gap: " ",
};

const zh: typeof en = {
  given: (size, corner, hole) => `本次调用：${size}×${size}，左上角 ${corner}，特殊方格 ${hole}。`,
  square: (size, corner, hole) =>
    `左上角在 ${corner} 的 ${size}×${size} 子棋盘${hole === undefined ? "" : `，特殊方格 ${hole}`}`,
  writes: (label, cell) => `在 ${cell} 写入 ${label}。`,
  writesWrongly: (label, cell) => `在 ${cell} 写入 ${label}，位置不对。`,
  unwritten: (cell) => `${cell} 还没有写入。`,
  rightCall: (quadrant, square) => `${quadrant}：传入${square}，正确。`,
  wrongCall: (quadrant, square, right) => `${quadrant}：传入${square}；应为${right}。`,
  noCall: (quadrant, right) => `${quadrant}：还没有递归调用，应传入${right}。`,
  extraCall: (square) => `多了一次递归调用：传入${square}。`,
  noSquare: "的数不表示任何子棋盘",
  key: {
    hole: "特殊方格",
    written: "已写入",
    handed: "递归的子棋盘及其特殊方格",
    wrong: "有错",
    wanted: "应在这里",
  },
  gap: "",
};

export const PICTURE_WORDS: Catalogue<typeof en> = { en, zh };
