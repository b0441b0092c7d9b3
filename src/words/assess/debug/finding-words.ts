/** What went wrong first in a run of a student's function. Each follows the number of its line. */
import type { DebugFinding } from "../../../assess/debug/report.js";
import type { Catalogue } from "../../language.js";

/** A finding's facts in words. `cell` and `quadrant` are empty where it has none. */
type Findings = Record<
  DebugFinding["kind"],
  (facts: { cell: string; quadrant: string; texts: readonly string[] }) => string
>;

const en: Findings = {
  "wrong-test": ({ cell, quadrant, texts: [test, value] }) =>
    `the test ${test} is ${value} here, which sends this call the wrong way. Its hole ${cell} is in the ${quadrant} quadrant. Either the test is wrong, or the branch that it leads to.`,
  "hole-outside": ({ cell, quadrant }) =>
    `the call for the ${quadrant} quadrant gets the hole ${cell}, which lies outside that quadrant.`,
  "wrong-hole": ({ cell, quadrant }) =>
    `the call for the ${quadrant} quadrant gets the hole ${cell}. It needs the cell that is already taken there: the caller's hole, or else the cell at the centre.`,
  "wrong-area": ({ cell, quadrant, texts: [size] }) =>
    quadrant === ""
      ? `this call gets the ${size} sub-board at ${cell}, which is no quadrant of its caller's.`
      : `this is a second call for the ${quadrant} quadrant.`,
  "quadrant-missed": ({ quadrant }) => `the call ends here, and has made no call for its ${quadrant} quadrant.`,
  "cell-missed": ({ cell }) => `the call ends here, and has not written ${cell}, a cell of its centre tile.`,
  "written-twice": ({ cell, texts: [label, old] }) => `it writes ${label} on ${cell}, which already holds ${old}.`,
  "hole-covered": ({ cell, texts: [label] }) => `it writes ${label} on the hole ${cell}.`,
  "off-board": ({ cell }) => `it uses the cell ${cell}, which is off the board.`,
  "wrong-cell": ({ cell, texts: [label] }) =>
    `it writes ${label} on ${cell}, which is no cell of this call's centre tile.`,
  "two-numbers": ({ cell, texts: [label, other] }) =>
    `it writes ${label} on ${cell}, but another cell of the same tile has ${other}.`,
  "same-number": ({ cell, texts: [label] }) =>
    `it writes ${label} on ${cell}, but the tile beside it has that number too.`,
  "shared-rows": ({ texts: [code] }) =>
    `${code} makes all rows one and the same list, so a write fills a whole column.`,
  endless: () => "the recursion does not end. No test stops it when the sub-board is a single cell.",
  "endless-loop": () => "this has not come to an end after millions of steps.",
  unset: ({ texts: [code] }) => `${code} is read before it has a value.`,
  "off-array": ({ texts: [code] }) => `${code} reaches past the end of an array.`,
  "float-index": ({ texts: [code] }) => `${code} needs whole numbers, and gets a floating-point one.`,
  "division-by-zero": ({ texts: [code] }) => `${code} divides by zero.`,
  stopped: () => "the program stops here, before the board is covered.",
};

const zh: Findings = {
  "wrong-test": ({ cell, quadrant, texts: [test, value] }) =>
    `条件 ${test} 在这里为${value === "true" ? "真" : "假"}，使本次调用走错了分支。它的特殊方格 ${cell} 在${quadrant}子棋盘。错误在这个条件，或在它所进入的分支中。`,
  "hole-outside": ({ cell, quadrant }) => `对${quadrant}子棋盘的调用传入了特殊方格 ${cell}，但它不在这个子棋盘内。`,
  "wrong-hole": ({ cell, quadrant }) =>
    `对${quadrant}子棋盘的调用传入了特殊方格 ${cell}。应传入其中已被占用的方格：原来的特殊方格，或靠近中心的那个方格。`,
  "wrong-area": ({ cell, quadrant, texts: [size] }) =>
    quadrant === ""
      ? `这次调用得到的是左上角在 ${cell} 的 ${size} 棋盘，它不是当前棋盘的四个子棋盘之一。`
      : `这是对${quadrant}子棋盘的第二次调用。`,
  "quadrant-missed": ({ quadrant }) => `本次调用到此结束，却没有对${quadrant}子棋盘递归。`,
  "cell-missed": ({ cell }) => `本次调用到此结束，却没有填写中央骨牌的方格 ${cell}。`,
  "written-twice": ({ cell, texts: [label, old] }) => `在 ${cell} 填入了 ${label}，但那里已经填过 ${old}。`,
  "hole-covered": ({ cell, texts: [label] }) => `在特殊方格 ${cell} 上填入了 ${label}。`,
  "off-board": ({ cell }) => `访问了棋盘之外的方格 ${cell}。`,
  "wrong-cell": ({ cell, texts: [label] }) => `在 ${cell} 填入了 ${label}，但它不属于本次调用的中央骨牌。`,
  "two-numbers": ({ cell, texts: [label, other] }) =>
    `在 ${cell} 填入了 ${label}，但同一块骨牌的另一个方格是 ${other}。`,
  "same-number": ({ cell, texts: [label] }) => `在 ${cell} 填入了 ${label}，但相邻的骨牌也是这个编号。`,
  "shared-rows": ({ texts: [code] }) => `${code} 使各行成为同一个列表，填一个方格就会填满一整列。`,
  endless: () => "递归不会终止：子棋盘只剩一个方格时，没有条件让它返回。",
  "endless-loop": () => "这里执行了数百万步仍未结束。",
  unset: ({ texts: [code] }) => `${code} 还没有赋值就被读取了。`,
  "off-array": ({ texts: [code] }) => `${code} 数组越界。`,
  "float-index": ({ texts: [code] }) => `${code} 需要整数，得到的却是浮点数。`,
  "division-by-zero": ({ texts: [code] }) => `${code} 的除数为 0。`,
  stopped: () => "棋盘还没有覆盖完，程序就在这里终止了。",
};

export const FINDING_WORDS: Catalogue<Findings> = { en, zh };
