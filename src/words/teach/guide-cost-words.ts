/** The guide's chapter 7: the cost. `web/guide/sentence.tsx` reads the markup. */
import type { Catalogue } from "../language.js";

/** The recurrence and the order of the time, in k, in the side and in the cells. */
const formulas = (side: string, cells: string): string[][] => [
  ["$k$", "$T$($k$) = 4$T$($k$−1) + O(1)", "Θ(4^{$k$})"],
  [`${side} $n$`, "$T$($n$) = 4$T$($n$/2) + O(1)", "Θ($n$^{2})"],
  [`${cells} $N$`, "$T$($N$) = 4$T$($N$/4) + O(1)", "Θ($N$)"],
];

const en = {
  unroll: {
    title: "How much work is it?",
    text: [
      "Each call does few steps itself, so we count calls. Write $C$($k$) for the count at side 2^{$k$}.",
      "For 1×1, $C$(0) = 1. A larger board adds the calls of four quadrants: $C$($k$) = 1 + 4 × $C$($k$−1). Such a rule is a **recurrence**.",
    ],
    head: ["Level", "$k$", "Side", "Cells per board", "Calls", "$C$(3) written out"],
    task: (level: number): string =>
      level === 1
        ? "The whole board is level 1. Click it to split it, which uses the rule once."
        : `Click the board again to go down to level ${level + 1}.`,
    level: (level: number, calls: number, side: number): string =>
      `Level ${level} has ${calls} boards of side ${side}, with one call for each.`,
    done: (sum: string): string =>
      `That makes ${sum} calls. Each level has four times the calls of the one above, so at any size $C$($k$) = 1 + 4 + … + 4^{$k$}.`,
  },
  growth: {
    title: "How fast does it grow?",
    text: [
      "Let $N$ be the number of cells, 4^{$k$}. Then $C$ = 1 + 4 + … + $N$, and 4$C$ = 4 + … + $N$ + 4$N$. The difference is 3$C$ = 4$N$ − 1, so there are (4$N$ − 1)/3 calls.",
      "How the running time grows with the board is the **time complexity**.",
    ],
    head: ["Side", "Cells, $N$", "Calls", "Calls per cell"],
    task: (side: number): string => `Click the board to double its side to ${side}, and watch the last column.`,
    done: "About 4 calls for every 3 cells. So the time grows in proportion to $N$, written Θ($N$), “theta of $N$”. No method can do better, as each must fill in $N$ − 1 cells.",
  },
  measures: {
    title: "How books write it",
    text: [
      "We counted calls with $C$. Books write $T$ for the time that they take, and O(1), “big O of 1”, for at most a fixed amount: one call's own steps.",
      "A book may measure the board by $k$, by its side or by its cells, so you will meet three forms.",
    ],
    table: [["Measure", "Recurrence", "Time"], ...formulas("side", "cells")],
    task: "Click the board to shrink the frame to one of its quadrants, and watch the three measures.",
    figures: (k: number, side: number, cells: number): string =>
      `In the frame, $k$ = ${k}, $n$ = ${side} and $N$ = ${cells}.`,
    done: (figures: string): string =>
      `${figures} Each time, $k$ dropped by 1, $n$ was halved and $N$ was divided by 4. As 4^{$k$} = $n$^{2} = $N$, all three rows say the same.`,
  },
  memory: {
    title: "And how much memory?",
    text: [
      "The array `board` holds a number for each of the $N$ cells: Θ($N$) memory.",
      "The computer also remembers each call that has begun and not yet finished. These form the **stack**.",
    ],
    task: "Click any cell. The program runs until it reaches that cell's 1×1 board, and shows its stack.",
    done: (depth: number, calls: number): string =>
      `Just ${depth} of the ${calls} calls are on the stack: one for each level, framed among the tiles laid so far. That is $k$ + 1 calls, or Θ($k$) memory. Books write Θ(log $n$): log $n$ is how many times the side $n$ can be halved, which is $k$.`,
  },
  end: {
    title: "You have the whole idea",
    text: [
      "**Split** the board into four. **Lay** the centre tile, so that each quadrant has one hole. **Repeat** on each, down to 1×1.",
      "Induction shows that it always works, and the recurrence shows that its time is in proportion to the number of cells.",
    ],
    task: "Go on with a button above: follow the program step by step, or answer questions. Or click a cell to move the hole there.",
  },
};

const zh: typeof en = {
  unroll: {
    title: "需要多少次调用",
    text: [
      "每次调用自身只做固定的几步，因此只需统计调用次数。设边长为 2^{$k$} 的棋盘共需 $C$($k$) 次调用。",
      "1×1 棋盘只需 1 次，即 $C$(0) = 1；更大的棋盘还要加上 4 个子棋盘的调用：$C$($k$) = 1 + 4$C$($k$−1)。这样的式子称为**递归式**。",
    ],
    head: ["层", "$k$", "边长", "每个棋盘\u200B的方格数", "调用\u200B次数", "$C$(3) 的展开式"],
    task: (level) =>
      level === 1
        ? "整个棋盘是第 1 层。点击棋盘将它分割，相当于把递归式代入一次。"
        : `再次点击棋盘，展开到第 ${level + 1} 层。`,
    level: (level, calls, side) => `第 ${level} 层有 ${calls} 个边长为 ${side} 的棋盘，各对应 1 次调用。`,
    done: (sum) => `共 ${sum} 次。每层的调用次数都是上一层的 4 倍，故一般地有 $C$($k$) = 1 + 4 + … + 4^{$k$}。`,
  },
  growth: {
    title: "时间复杂度",
    text: [
      "记方格数 $N$ = 4^{$k$}，则 $C$ = 1 + 4 + … + $N$，4$C$ = 4 + … + $N$ + 4$N$。两式相减，得 3$C$ = 4$N$ − 1，即共有 (4$N$ − 1)/3 次调用。",
      "运行时间随问题规模增长的快慢，称为算法的**时间复杂度**。",
    ],
    head: ["边长", "方格数 $N$", "调用次数", "调用次数 ÷ $N$"],
    task: (side) => `点击棋盘，把边长加倍到 ${side}，观察表格的最后一列。`,
    done: "调用次数总是约为方格数的 4/3 倍，即时间与 $N$ 按同样的比例增长，记作 Θ($N$)（Θ 读作“西塔”）。任何算法都要填写 $N$ − 1 个方格，所需时间至少与 $N$ 成正比，故称本算法在**渐近意义下最优**。",
  },
  measures: {
    title: "教材中的 3 种写法",
    text: [
      "前面用 $C$ 表示调用次数。教材通常用 $T$ 表示运行时间，每次调用自身的用时不超过某个常数，记作 O(1)（O 读作“大 O”）。",
      "问题规模可以用 $k$、边长或方格数来衡量，于是有 3 种写法。",
    ],
    table: [["规模", "递归式", "时间复杂度"], ...formulas("边长", "方格数")],
    task: "点击棋盘，把粗框缩小到它的一个子棋盘，观察 3 个量的变化。",
    figures: (k, side, cells) => `粗框内 $k$ = ${k}，$n$ = ${side}，$N$ = ${cells}。`,
    done: (figures) =>
      `${figures}每缩小一次，$k$ 减 1，$n$ 减半，$N$ 变为原来的 1/4。由于 4^{$k$} = $n$^{2} = $N$，3 种写法的含义相同。`,
  },
  memory: {
    title: "需要多少空间",
    text: [
      "数组 `board` 为 $N$ 个方格各保存一个编号，占用 Θ($N$) 的内存空间。",
      "此外，已经开始而尚未返回的调用都要保存起来，它们构成**调用栈**。",
    ],
    task: "点击任一方格，查看程序运行到这个 1×1 棋盘时的调用栈。",
    done: (depth, calls) =>
      `图中是此刻已放的骨牌。${calls} 次调用中只有 ${depth} 次在栈内（粗框），每层 1 次。栈内至多有 $k$ + 1 次调用，占用 Θ($k$) 空间，也写作 Θ(log $n$)：log $n$ 是边长 $n$ 减半到 1 所需的次数，即 $k$。`,
  },
  end: {
    title: "小结",
    text: [
      "把棋盘**分割**为 4 个子棋盘；**放置**中心骨牌，使每个子棋盘恰有一个特殊方格；**递归**处理各子棋盘，直至 1×1 棋盘。",
      "数学归纳法保证了算法的正确性，递归式则表明所需时间与方格数成正比。",
    ],
    task: "接下来，可以点击上方的按钮，单步观察程序的执行，或做几道练习。也可以点击任一方格，把特殊方格移过去。",
  },
};

export const GUIDE_COST_WORDS: Catalogue<typeof en> = { en, zh };
