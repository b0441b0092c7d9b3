/** The guide's chapters 5 and 6: the proof and the code. `web/guide/sentence.tsx` reads the markup. */
import type { Catalogue } from "../language.js";

const en = {
  claim: {
    title: "Were we just lucky?",
    text: [
      "We covered one board, with one hole. Here is a much bolder statement.",
      "**Claim.** For every $k$ ≥ 0, a board of side 2^{$k$} with one hole can be covered, wherever the hole is.",
    ],
    task: "Is there a hole that defeats the method? Click any cell to make it the hole.",
    another: (left: number): string => `Click another cell to move the hole again. ${left} to go.`,
    some: "The method covered this board too.",
    done: "It holds each time. But there are infinitely many boards, so examples can never settle it. We need a proof.",
  },
  induction: {
    title: "Proof by induction",
    text: [
      "**Induction** proves a claim for the smallest $k$, then shows that each $k$ follows from the one before.",
      "**Base case.** For $k$ = 0 the board is only its hole, and needs no tile.",
      "**Step.** For $k$ ≥ 1, assume that the claim is true for $k$ − 1: the **hypothesis**. Split a board of side 2^{$k$} and lay its centre tile. Each quadrant now has side 2^{$k$−1} and one hole, so by the hypothesis it can be covered. That covers the whole board.",
    ],
    task: "Here $k$ = 4, so assume the claim for $k$ = 3. Click each quadrant to cover it.",
    quadrant: (side: number): string => `side ${side}, one hole`,
    some: (left: number): string => `Its side is 2^{3} and it has one hole, so the hypothesis applies. ${left} to go.`,
    done: "The base case gives $k$ = 0. The step carries that to 1, then to 2, then to 3, and so to every $k$. The claim is proved.",
  },
  stronger: {
    title: "Why “any hole” is easier",
    text: [
      "Our claim says “wherever the hole is”. Would a smaller claim be easier to prove? Try this one: a board can be covered if its hole is one of the four cells at its centre, as here.",
      "The hypothesis is the same claim for a smaller board. So now it applies to a quadrant only if the hole is at that quadrant's own centre.",
    ],
    task: "Click each quadrant to see whether its hole is at its centre.",
    corner: "hole in a corner",
    some: "No. The frame marks this quadrant's centre, and its hole is outside it. Try the others.",
    done: "The hypothesis applies to none of them, so this proof fails. With “any hole” there is more to prove, but we may also assume more, and that makes the step work.",
  },
  names: {
    title: "Five numbers name a puzzle",
    text: [
      "In code, the method is a function, `chessBoard`. Each use of it is a **call**, and has one board to cover: the whole board, or a smaller one inside it.",
      "That board's top left cell is in row `tr`, column `tc`. Its hole is in row `dr`, column `dc`. Its side is `size`. Rows and columns count from 0.",
    ],
    task: "The call shown is for the whole board. Click a quadrant to see the call for it.",
    another: (left: number): string => `Click another quadrant. ${left} to go.`,
    ownHole: "This quadrant has the real hole, so `dr` and `dc` are passed on unchanged.",
    standIn: "Here `dr` and `dc` give the stand-in hole. The function cannot tell the difference.",
    done: "One call makes four, each with half the `size`. Nothing is copied: rows and columns always count on the whole board.",
  },
  opening: {
    title: "How a call begins",
    text: (call: string): string[] => [
      `Now follow just one of those four calls, \`${call}\`, for the top right quadrant. The whole board's centre tile is laid, and its top left quadrant is covered.`,
      "The program numbers the tiles from 1. The counter `tile`, which all calls share, holds the next unused number.",
    ],
    task: (line: number): string => `Click the board to run line ${line} of the code.`,
    goesOn:
      "Line 1 is the base case: if `size` is 1, the call ends, or **returns**. Here it is 4, so the call goes on.",
    numbered: (laid: number): string =>
      `The tiles shown are 1 to ${laid}. Line 2 sets \`t\` to ${laid + 1}, for the centre tile that this call will lay. Then \`++\` raises \`tile\` to ${laid + 2}.`,
    halved:
      "Line 3 sets `s` to 2, the side of this board's own quadrants. Four blocks of code follow, one for each of them.",
  },
  blocks: {
    title: "One block for each quadrant",
    text: (call: string): string[] => [
      `Still in \`${call}\`, each \`if\` asks whether the hole is in one quadrant (\`&&\` means “and”). If not, \`else\` covers one cell: it writes \`t\` in \`board\`, the array of tile numbers. Either way the function calls itself, a **recursive call**.`,
    ],
    task: (quadrant: number): string =>
      `This block is for the shaded ${["top left", "top right", "bottom left", "bottom right"][quadrant]} quadrant. Which cell will be its hole? Click it.`,
    right: (call: string): string =>
      `Right. \`${call}\` covers all of its quadrant (not drawn) and returns. Only then does this next block run.`,
    holdsHole:
      "The yellow hole is in the shaded quadrant, so the `if` is true, and the call gets `dr` and `dc` unchanged.",
    lacksHole: (row: string, col: string): string =>
      `The yellow hole is outside it, so \`else\` picks row \`${row}\`, column \`${col}\`.`,
    done: "Three blocks wrote `t` on a cell, and those three cells are the centre tile. That is the whole function: the proof, written as a program.",
  },
};

const zh: typeof en = {
  claim: {
    title: "是巧合吗？",
    text: [
      "刚才只覆盖了一个特定的棋盘。一般地，有如下结论。",
      "**命题**　对任意 $k$ ≥ 0，恰有一个特殊方格的 2^{$k$}×2^{$k$} 棋盘都能用 L 型骨牌覆盖，与特殊方格的位置无关。",
    ],
    task: "会不会有无法覆盖的情形？点击任一方格，把特殊方格移过去试试。",
    another: (left) => `换一个方格点击，再试 ${left} 次。`,
    some: "用同样的方法，仍能覆盖。",
    done: "每次都成立。但棋盘有无穷多个，举例再多也不能代替证明。",
  },
  induction: {
    title: "用数学归纳法证明",
    text: [
      "用**数学归纳法**，分两步：先证最小的情形，再证每种情形都能由前一种推出。",
      "**归纳奠基**　当 $k$ = 0 时，棋盘只有特殊方格，命题成立。",
      "**归纳递推**　设 $k$ ≥ 1，且命题对 $k$ − 1 成立（**归纳假设**）。将边长为 2^{$k$} 的棋盘分割为 4 个边长为 2^{$k$−1} 的子棋盘，特殊方格必在其中之一。放上中心骨牌后，每个子棋盘恰有一个特殊方格。由归纳假设，它们都能覆盖；连同这块骨牌，即覆盖了整个棋盘。",
    ],
    task: "图中 $k$ = 4，假设命题对 $k$ = 3 成立。逐个点击子棋盘，对它运用归纳假设。",
    quadrant: (side) => `边长 ${side}，1 个特殊方格`,
    some: (left) => `边长为 2^{3}，恰有一个特殊方格，由归纳假设可以覆盖。还剩 ${left} 个。`,
    done: "命题对 $k$ = 0 成立，从而对 1 成立，进而对 2、3……成立。故对一切 $k$ ≥ 0 成立，证毕。",
  },
  stronger: {
    title: "为什么“任意位置”反而好证",
    text: [
      "刚才的命题允许特殊方格在任意位置。少证一些，会不会更容易？试试这个较弱的命题：特殊方格是中心 4 格之一时（如图），棋盘能够覆盖。",
      "但归纳假设也随之变弱：只有特殊方格位于子棋盘自己的中心，才能对它运用假设。",
    ],
    task: "逐个点击子棋盘，看它是否满足这个归纳假设的条件。",
    corner: "特殊方格在角上",
    some: "粗框是这个子棋盘的中心，特殊方格不在其中。再看其余几个。",
    done: "无一满足，归纳无法进行。把命题加强为“任意位置”，要证的多了，可用的假设也强了，这就是**加强命题**的技巧。",
  },
  names: {
    title: "用 5 个参数描述子问题",
    text: [
      "把算法写成函数 `chessBoard`。函数每执行一次称为一次**调用**，负责覆盖整个棋盘或其中的一个子棋盘。",
      "`tr`、`tc` 是该棋盘左上角方格的行号和列号；`dr`、`dc` 是特殊方格的行号和列号；`size` 是边长。行号、列号均从 0 开始。",
    ],
    task: "图示的调用处理整个棋盘。点击一个子棋盘，查看对应的调用。",
    another: (left) => `再点击另一个子棋盘，还剩 ${left} 个。`,
    ownHole: "原来的特殊方格就在此子棋盘中，`dr`、`dc` 原样传入。",
    standIn: "这里的 `dr`、`dc` 是被中心骨牌盖住的方格，函数把它当作特殊方格。",
    done: "一次调用引出 4 次调用，`size` 减半。棋盘无需复制，行号、列号始终按整个棋盘计算。",
  },
  opening: {
    title: "一次调用的前 3 行",
    text: (call) => [
      `下面只看其中的一次调用 \`${call}\`，它处理右上角子棋盘。此时整个棋盘的中心骨牌和左上角子棋盘已处理完毕。`,
      "程序从 1 开始给骨牌编号。各次调用共用全局变量 `tile`，它保存下一个可用的编号。",
    ],
    task: (line) => `点击棋盘，执行第 ${line} 行代码。`,
    goesOn: "第 1 行是边界条件：如果（`if`）`size` 等于 1，调用就此结束，称为**返回**。现在 `size` 为 4，继续执行。",
    numbered: (laid) =>
      `图中的骨牌已用去编号 1 至 ${laid}。第 2 行令 \`t\` 为 ${laid + 1}，作为本次调用的中心骨牌的编号；\`++\` 随后使 \`tile\` 增加到 ${laid + 2}。`,
    halved: "第 3 行令 `s` 为 2，即再次分割所得子棋盘的边长。接下来的 4 段代码各处理一个子棋盘。",
  },
  blocks: {
    title: "每个子棋盘对应一段代码",
    text: (call) => [
      `仍看 \`${call}\`。每段的 \`if\` 判断特殊方格是否在该子棋盘中（\`&&\` 表示“且”）；若不在，执行 \`else\`，把 \`t\` 写入记录骨牌编号的数组 \`board\`，即盖住一格。两种情形下函数都调用自身，称为**递归调用**。`,
    ],
    task: (quadrant) =>
      `这一段处理带底色的${["左上", "右上", "左下", "右下"][quadrant]}角子棋盘。递归调用以哪一格为特殊方格？请点击。`,
    right: (call) => `正确。\`${call}\` 把它的子棋盘全部覆盖完（图中略去）才返回，然后执行现在这一段。`,
    holdsHole: "黄色方格就在该子棋盘中，`if` 条件成立，`dr`、`dc` 原样传入。",
    lacksHole: (row, col) => `黄色方格不在该子棋盘中，执行 \`else\`：行号 \`${row}\`，列号 \`${col}\`。`,
    done: "有 3 段代码各把 `t` 写入一个方格，合起来正是中心骨牌。整个函数，就是把归纳证明写成了程序。",
  },
};

export const GUIDE_THEORY_WORDS: Catalogue<typeof en> = { en, zh };
