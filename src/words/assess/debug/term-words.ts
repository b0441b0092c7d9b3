/** How a program departs from its assignment. Each follows the number of a line. */

interface Facts {
  readonly texts: readonly string[];
}

const en = {
  "input-unread": ({ texts: [lacked] }: Facts): string =>
    `the assignment gives the program ${{ size: "the size of its board", hole: "its hole" }[lacked] ?? "the size of its board and its hole"}, which it does not read.`,
  "input-not-taken": ({ texts: [input, size] }: Facts): string =>
    `the assignment's input \`${input}\` asks for the ${size} board, which the program does not get to. Read the numbers in that order, and from one line unless ↵ shows a new one.`,
  "hole-not-as-asked": ({ texts: [input, row, col, ownRow, ownCol] }: Facts): string =>
    `the assignment's input \`${input}\` asks for the hole on line ${row} of the printed board, at place ${col}. The program shows it on line ${ownRow}, at place ${ownCol}. Check which number is the row, and whether they count from 0 or from 1.`,
  "no-repeat": ({ texts: [input] }: Facts): string =>
    `the assignment's input \`${input}\` asks for two boards and then the end. The program must go round again, with a clean board, and then stop.`,
  "no-window": (): string => "the assignment asks for the board in a window, and the program opens none.",
  "wrong-labels": ({ texts: [kind, wanted] }: Facts): string =>
    ({
      apart: "the labels run together, so they cannot be read as the assignment asks. Print a space between the cells.",
      numbers: "the assignment asks for a number of its own on each tile.",
      orientation: `the assignment asks for each tile to be named by the corner where its elbow is: ${wanted} for top left, top right, bottom left and bottom right.`,
      hole: `the assignment asks for \`${wanted}\` on the hole.`,
    })[kind] ?? `for k = ${wanted} the program does not print the very output that the assignment gives.`,
  "wrong-signature": ({ texts: [signature] }: Facts): string =>
    `the assignment asks for the tiling to be done by \`${signature}\`, with that name and those parameters in that order.`,
  "other-method": (): string =>
    "the assignment asks for divide and conquer: a function that lays one tile at the centre, and calls itself for the four quadrants.",
  "no-algorithm": (): string => "nothing in the program works out a tiling.",
};

const zh: typeof en = {
  "input-unread": ({ texts: [lacked] }) =>
    `作业要求读入${{ size: "棋盘的规模", hole: "特殊方格的位置" }[lacked] ?? "棋盘的规模和特殊方格的位置"}，程序没有读入。`,
  "input-not-taken": ({ texts: [input, size] }) =>
    `按作业要求，输入 \`${input}\` 应得到 ${size} 的棋盘，程序没有得到。请按这个顺序读入；没有 ↵ 隔开的数在同一行。`,
  "hole-not-as-asked": ({ texts: [input, row, col, ownRow, ownCol] }) =>
    `按作业要求，输入 \`${input}\` 时特殊方格应是所输出棋盘第 ${row} 行的第 ${col} 个，程序却输出在第 ${ownRow} 行的第 ${ownCol} 个。请检查哪个数是行号，以及从 0 还是从 1 开始计数。`,
  "no-repeat": ({ texts: [input] }) =>
    `按作业要求，输入 \`${input}\` 应得到两个棋盘，然后结束。程序应清空棋盘后继续处理下一组输入，并在最后停止。`,
  "no-window": () => "作业要求在窗口中显示棋盘，程序没有打开窗口。",
  "wrong-labels": ({ texts: [kind, wanted] }) =>
    ({
      apart: "输出的编号连在一起，无法按作业要求分辨。请在方格之间输出空格。",
      numbers: "作业要求每块骨牌有各自的数字编号。",
      orientation: `作业要求按拐角所在的方位标记骨牌：左上、右上、左下、右下依次为 ${wanted}。`,
      hole: `作业要求在特殊方格上输出 \`${wanted}\`。`,
    })[kind] ?? `k = ${wanted} 时，程序的输出与作业给出的标准输出不一致。`,
  "wrong-signature": ({ texts: [signature] }) =>
    `作业要求由 \`${signature}\` 完成覆盖，函数名、参数个数和顺序都应一致。`,
  "other-method": () => "作业要求使用分治法：函数在中心放置一块骨牌，再对四个子棋盘递归调用自身。",
  "no-algorithm": () => "程序中没有求解棋盘覆盖的算法。",
};

export const TERM_FINDINGS = { en, zh };
