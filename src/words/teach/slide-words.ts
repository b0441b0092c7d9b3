/** What the slides say besides the guide's sentences: a few lines that fit any board, and the speaker's notes. */
import type { SlideWords } from "../../teach/slides/script.js";
import type { Catalogue } from "../language.js";

const en: SlideWords = {
  title: "The L-tromino puzzle",
  subtitle: "Divide and conquer: the idea, its proof, the code and the cost",
  board: (side, hole) =>
    `The example is the ${side}×${side} board with its hole at ${hole}. Rows and columns count from 0, as in the code.`,
  size: (k, side, cells) =>
    `A board has side 2^{$k$}, and so 4^{$k$} cells. Here $k$ = ${k}: the side is ${side}, and there are ${cells} cells.`,
  sum: (sum, tiles) => `Yes: ${sum}. So this board needs **${tiles}** ${tiles === 1 ? "tile" : "tiles"}, if they fit.`,
  threeLack: "That quadrant is a smaller copy of our puzzle. But the other three have no hole.",
  listing:
    "`board` holds the tile numbers, and `tile` is the next unused one. Each `if` asks whether the hole is in one quadrant. If not, `else` covers that quadrant's cell at the centre.",
  step: (step, steps, call) => `Step ${step} of ${steps}: ${call}`,
  calledBy: (line) => `Line ${line} made this call. Ask the class to work out its five arguments from that line.`,
  stack: (calls) => `The stack, from the first call: ${calls}`,
  depth: "It holds one call for each level, so at most $k$ + 1: Θ($k$) memory.",
  questions: "Questions",
  question: (number) => `Question ${number}`,
  answer: (number) => `Answer ${number}`,
  notes: {
    cover:
      "One small puzzle shows the whole of divide and conquer. We find a method, prove it, program it and count its cost.",
    tiles: "Point out the hole, and the four ways to turn a tile. Give the class a minute to try on paper.",
    count:
      "Set aside the three quadrants without the hole: they are equal, so their cells are a multiple of 3. Do the same in the fourth, until only the hole is left. That works at any size. But a right count does not show that the tiles fit.",
    two: "Ask where else the hole could be. Each of the four places gives one of the four tiles.",
    split:
      "Ask why we cannot yet recurse. A quadrant with no hole is a different puzzle, and has no covering: a power of 4 is never a multiple of 3. Let the class look for a way out before you go on.",
    centre:
      "This is the key step. The quadrants meet at the centre, so one tile can reach three of them. Ask which way it must face: its gap is towards the quadrant with the hole.",
    again:
      "In each board, find its hole first, real or stand-in. The new tile lies at that board's centre, and leaves out the quadrant with that hole.",
    claim: "Here the hole has moved, and the same method still works.",
    induction:
      "Point out that the hypothesis is used four times, once for each quadrant. The proof also tells us how to find the covering.",
    stronger: "The frames mark each quadrant's own centre. Every hole lies in a corner, outside its frame.",
    names:
      "The second line is the first call, for the whole board. Ask the class for the arguments of the call on one quadrant.",
    listing:
      "Line 2 is the base case. Line 3 takes a number for the centre tile, and line 4 halves the side. The four blocks differ only in their quadrant. The next slides follow some steps of the run; a step enters a call, lays a tile or returns.",
    tree: "Each box is a call, with its hole and the tile that it lays. Follow the numbers: a call finishes all that lies under it before its neighbour begins.",
    unroll:
      "Put the rule into itself on the blackboard: $C$($k$) = 1 + 4$C$($k$−1) = 1 + 4 + 16$C$($k$−2), and so on down to $C$(0). The last level has more calls than all the others together.",
    growth: "Multiply the sum by 4 and subtract: all but two terms cancel. In the table, the last column nears 4/3.",
    measures:
      "As 4^{$k$} = $n$^{2} = $N$, all three rows say the same. Warn the class to check what a book means by $n$. The master theorem gives the second row, with $a$ = 4 and $b$ = 2.",
    memory:
      "Match each line of the stack with its frame on the board. The calls that have returned left tiles, and take no memory.",
    end: "Ask the class to give the method in one sentence, and to say where the proof appears in the code.",
    answer: "Follow the reasons on the board, and ask who got there another way.",
  },
};

const zh: SlideWords = {
  title: "棋盘覆盖问题",
  subtitle: "分治法：思路、证明、代码与复杂度",
  board: (side, hole) => `本课以 ${side}×${side} 棋盘为例，特殊方格为 ${hole}。与代码一致，行号、列号均从 0 开始。`,
  size: (k, side, cells) =>
    `棋盘的边长为 2^{$k$}，共有 4^{$k$} 个方格。图中 $k$ = ${k}，边长为 ${side}，共 ${cells} 格。`,
  sum: (sum, tiles) => `确实如此：${sum}。若能覆盖，恰需 **${tiles}** 块骨牌。`,
  threeLack: "这个子棋盘是规模较小的同类问题，另外 3 个却没有特殊方格。",
  listing:
    "数组 `board` 记录骨牌编号，`tile` 是下一个可用的编号。每段的 `if` 判断特殊方格是否在该子棋盘中；若不在，`else` 先盖住它靠近中心的一格。",
  step: (step, steps, call) => `第 ${step} 步（共 ${steps} 步）：${call}`,
  calledBy: (line) => `这次调用来自第 ${line} 行。可请学生根据该行算出 5 个参数。`,
  stack: (calls) => `调用栈（从栈底起）：${calls}`,
  depth: "栈内每层只有 1 次调用，至多 $k$ + 1 次，占用 Θ($k$) 空间。",
  questions: "课堂练习",
  question: (number) => `练习 ${number}`,
  answer: (number) => `练习 ${number} 解答`,
  notes: {
    cover: "本课用一个小问题展示分治法的全过程：设计算法，证明正确性，写出程序，分析复杂度。",
    tiles: "指出特殊方格和骨牌的 4 种形态，留一分钟让学生在纸上试一试。",
    count:
      "不含特殊方格的 3 个子棋盘一样大，方格数之和是 3 的倍数，可以先去掉；对剩下的子棋盘照此办理，最后只剩特殊方格。这对任意规模都成立。但数目对了，还不等于放得下。",
    two: "提问：特殊方格还可以在哪里？4 个位置恰好对应 4 种骨牌。",
    split:
      "提问：为什么还不能递归？没有特殊方格的子棋盘不是同类问题，而且无法覆盖，因为 4 的幂不是 3 的倍数。先让学生想办法，再翻到下一页。",
    centre:
      "这是关键的一步。各子棋盘在中心会合，一块骨牌可以同时盖住其中 3 个的各一格。提问：骨牌应朝哪个方向？缺口应对着含特殊方格的子棋盘。",
    again: "在每个棋盘中先找到它的特殊方格。新骨牌放在该棋盘的中心，避开含特殊方格的子棋盘。",
    claim: "图中的特殊方格换了位置，同样的方法仍然适用。",
    induction: "强调归纳假设用了 4 次，每个子棋盘一次。这个证明是构造性的，它同时给出了覆盖的方法。",
    stronger: "粗框是各子棋盘自己的中心。特殊方格都在角上，不在粗框内。",
    names: "第二行是处理整个棋盘的首次调用。可任选一个子棋盘，请学生写出对应调用的参数。",
    listing:
      "第 2 行是边界条件，第 3 行为中心骨牌取编号，第 4 行把边长减半。4 段代码结构相同，只是子棋盘不同。后面几页选讲执行过程中的若干步：进入调用、放置骨牌、返回各算一步。",
    tree: "每个结点是一次调用，图中画出了它的特殊方格和所放的骨牌。按序号看：一次调用下面的调用全部结束后，才轮到它右边的调用。",
    unroll:
      "板书逐次代入：$C$($k$) = 1 + 4$C$($k$−1) = 1 + 4 + 16$C$($k$−2)，直至 $C$(0)。最后一层的调用比其余各层之和还多。",
    growth: "用错位相减法求和，中间各项全部抵消。表中最后一列趋近于 4/3。",
    measures:
      "由于 4^{$k$} = $n$^{2} = $N$，3 种写法含义相同。提醒学生看清教材中 $n$ 的含义。第二种写法也可用主定理求解，其中 $a$ = 4，$b$ = 2。",
    memory: "把栈中的每一行与图中的粗框对应起来。已经返回的调用只留下骨牌，不再占用栈空间。",
    end: "请学生用一句话概括算法，并指出证明的各步对应代码的哪些行。",
    answer: "对照棋盘讲解理由，再问问有没有别的解法。",
  },
};

export const SLIDE_WORDS: Catalogue<SlideWords> = { en, zh };
