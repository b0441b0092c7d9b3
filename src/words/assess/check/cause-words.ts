/** What each cause of a wrong board is, and how to mend it. `where` names its quadrants, or is empty. */
import type { Cause } from "../../../assess/check/report.js";
import type { Catalogue } from "../../language.js";

type Causes = Record<Cause, (where: string) => string>;

const en: Causes = {
  "counter-read-late": () =>
    "the global counter is read after the recursive calls have moved it. Copy it first into a local variable (int t = ++tile), and write the copy.",
  "counter-by-value": () =>
    "the counter is passed by value, so calls do not see each other's tiles. Make it global, or pass it by reference.",
  "wrong-origin": (where) => `the call for ${where || "a quadrant"} gets the wrong top-left cell. Check its tr and tc.`,
  "wrong-stand-in": (where) =>
    `the stand-in hole for ${where || "a quadrant"} is the wrong cell. Check the cell that you mark, and the dr and dc that you pass.`,
  "cases-swapped": (where) => `the cases for a hole in ${where || "two of the quadrants"} are swapped.`,
  "row-column-mixed": () => "row and column are mixed up, in reading the hole, passing it on or printing the board.",
  "counts-from-other-origin": () => "the hole is counted from another origin: 0 against 1, or rows from the bottom.",
  "modulo-10": () => "numbers are printed modulo 10, so tiles that touch get the same digit. Print them whole.",
  "side-not-power-of-two": () =>
    "the side is no power of two, and halving it loses cells. The program should refuse such a side.",
  "wrong-test": (where) =>
    `the test for a hole in ${where || "a quadrant"} is wrong. Check < against >=, && against ||, dr against dc, and that it adds tr or tc.`,
  "wrong-hole-passed": (where) =>
    `when the hole is in ${where || "a quadrant"}, the call for it gets another cell. Pass dr and dc on as they are.`,
  "wrong-size-passed": (where) => `the call for ${where || "one quadrant"} gets the wrong size. Pass half of size.`,
  "argument-order": () => "the recursive calls give their arguments in another order than the function takes them.",
  "missing-call": (where) =>
    `a recursive call${where && ` for ${where}`} is missing. Every quadrant needs one, whether it holds the hole or not.`,
  "missing-write": (where) =>
    `a cell of the centre tile${where && `, in ${where},`} is never written. Write t on all three cells.`,
  "wrong-base-case": () =>
    "the recursion stops at the wrong size. Return when size is 1: a 2×2 board still needs its tile.",
  "shared-half": () =>
    "the half size s is global or static, so the recursive calls change it. Make it a local variable.",
  "counter-stuck": () =>
    "every tile gets the same number. Raise the counter in each call, and keep its copy in a local variable that is not static.",
  "counter-per-cell": () =>
    "the counter is raised for each cell. Raise it once for a tile (int t = ++tile), and write t three times.",
  "search-range": () =>
    "the search for the hole is wrong. It should run from tr to tr + size - 1 and from tc to tc + size - 1, and stop at any cell that is not empty.",
  "shared-rows": () => "all rows are one and the same list, as after [[0] * n] * n. Write [[0] * n for _ in range(n)].",
  "array-too-small": () => "the array is narrower than the board, so each row runs on into the next. Make it larger.",
  "side-miscomputed": () => "the side is not computed as 2 to the power k. Write 1 << k: ^ is no power.",
};

const zh: Causes = {
  "counter-read-late": () =>
    "递归调用改变了全局计数器之后才读取它。应先存入局部变量（int t = ++tile），再用局部变量填写棋盘。",
  "counter-by-value": () => "计数器按值传递，各次调用看不到彼此放置的骨牌。应改为全局变量，或按引用传递。",
  "wrong-origin": (where) => `对${where || "某个"}子棋盘的递归调用传错了左上角坐标。请检查它的 tr 和 tc。`,
  "wrong-stand-in": (where) =>
    `${where || "某个"}子棋盘中充当特殊方格的位置不对。请检查所覆盖的方格以及传入的 dr 和 dc。`,
  "cases-swapped": (where) => `特殊方格位于${where || "某两个"}子棋盘的两种情形写反了。`,
  "row-column-mixed": () => "在读入、传递特殊方格或输出棋盘时，把行和列弄反了。",
  "counts-from-other-origin": () => "特殊方格的计数起点不同：从 0 还是从 1 开始，或行号自下而上。",
  "modulo-10": () => "编号按模 10 输出，相邻骨牌得到了相同的数字。请输出完整的编号。",
  "side-not-power-of-two": () => "边长不是 2 的幂，对半分割时丢失了方格。程序应当拒绝这样的边长。",
  "wrong-test": (where) =>
    `判断特殊方格是否在${where || "某个"}子棋盘的条件有误。请检查 < 与 >=、&& 与 ||、dr 与 dc，以及是否加上了 tr 或 tc。`,
  "wrong-hole-passed": (where) => `特殊方格在${where || "某个"}子棋盘时，递归调用传入了别的方格。应原样传入 dr 和 dc。`,
  "wrong-size-passed": (where) => `对${where || "某个"}子棋盘的递归调用传错了边长。应传入当前边长的一半。`,
  "argument-order": () => "递归调用的实参顺序与函数的形参顺序不一致。",
  "missing-call": (where) => `漏掉了对${where || "某些"}子棋盘的递归调用。无论是否含有特殊方格，每个子棋盘都要递归。`,
  "missing-write": (where) => `中央骨牌在${where || "某些"}子棋盘中的方格没有填写。三个方格都要填入 t。`,
  "wrong-base-case": () => "递归的终止条件有误。应在边长为 1 时返回：2×2 的棋盘仍需放一块骨牌。",
  "shared-half": () => "子棋盘的边长 s 是全局变量或静态变量，被递归调用改变了。应改为局部变量。",
  "counter-stuck": () => "所有骨牌的编号都相同。每次调用都应使计数器加 1，并存入非静态的局部变量。",
  "counter-per-cell": () => "每填一个方格计数器就加了 1。每块骨牌只应加一次（int t = ++tile），三个方格都填 t。",
  "search-range": () =>
    "查找特殊方格的循环有误。行应从 tr 到 tr + size - 1，列应从 tc 到 tc + size - 1，并找出任何非空的方格。",
  "shared-rows": () => "各行其实是同一个列表，例如写成了 [[0] * n] * n。应写成 [[0] * n for _ in range(n)]。",
  "array-too-small": () => "数组比棋盘小，每一行都越界写到了下一行。请把数组开大。",
  "side-miscomputed": () => "边长没有按 2 的 k 次方计算。应写成 1 << k，^ 不是乘方。",
};

export const CAUSE_WORDS: Catalogue<Causes> = { en, zh };
