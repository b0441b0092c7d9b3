/** The guide's chapters 1 to 4, from the puzzle to the recursion. `web/guide/sentence.tsx` reads the markup. */
import type { Catalogue } from "../language.js";

const en = {
  tiles: {
    title: "A board with a hole",
    text: [
      "One cell of this board is missing: the yellow **hole**. The puzzle is to cover all the other cells with L-shaped **tiles**, with no overlaps and nothing sticking out.",
      "A tile covers three cells, and can face four ways:",
    ],
    task: "Lay one of each, anywhere. Click three cells that form an L, or drag across them.",
    some: (count: number): string => `That is ${count} of the 4. Now lay one that faces another way.`,
    done: "Those are all the pieces, and you have as many as you like. But can they cover the whole board?",
  },
  count: {
    title: "Do the cells add up?",
    text: [
      "The side of a board is 1, 2, 4, 8 and so on, that is, 2^{$k$}. So it has 4^{$k$} cells. Here $k$ = 3: the side is 8, and there are 64 cells.",
      "Each tile covers three cells. So the number of cells to cover, 4^{$k$} − 1, must be a multiple of 3. Is it?",
    ],
    task: "The dashed lines cut the framed square into four **quadrants**. Click the one with the hole.",
    wrong: "The hole is not there. Follow the dashed lines, and click the quadrant with the yellow cell.",
    again: (cells: number): string =>
      `The other three have 3 × ${cells} cells, a multiple of 3, so set them aside. Now do the same inside the smaller frame.`,
    done: "We set aside three equal parts each time, until only the hole was left. That works at any size, so 4^{$k$} − 1 is always a multiple of 3. This board needs 21 tiles. But will they fit?",
  },
  cellsLeft: (count: number): string => `${count} cells to go. To take a tile back, click it.`,
  stranded: "No tile can cover the red part any more. Click a tile to take it back.",
  two: {
    title: "Start small",
    text: ["When a problem is too hard, try a smaller one first. This board is 2×2."],
    task: "Cover it: click its three empty cells.",
    done: "One tile. And wherever the hole is, the other three cells form an L. So every 2×2 board can be covered.",
  },
  four: {
    title: "Now 4×4",
    text: ["Fifteen cells need five tiles. This time you can get stuck, so the corners are a good place to begin."],
    task: "Cover the board. For each tile, click or drag over three cells.",
    done: "Now look at the dashed lines. Four tiles each stay inside a quadrant. Only the dark one, at the centre, crosses the lines. Keep it in mind.",
  },
  holes: (count: number): string => (count === 0 ? "no hole" : count === 1 ? "1 hole" : `${count} holes`),
  split: {
    title: "Too big? Cut it up",
    text: [
      "On 8×8, guessing is slow, and on 1024×1024 it is hopeless. We need a method.",
      "Cut the board along the dashed lines into its four quadrants. Each is 4×4, a size that you have just covered.",
    ],
    task: "Click the board to pull it apart.",
    done: "One quadrant is a smaller copy of our puzzle. But three have no hole, and tiles cannot cover their 16 cells, as 16 is not a multiple of 3.",
  },
  centre: {
    title: "One tile, three holes",
    text: [
      "We may not cut more holes. But a cell that is already covered needs no other tile, so it is as good as a hole.",
      "Three quadrants need a hole, and a tile has three cells. It may reach across the gaps, since the board is really one piece.",
    ],
    task: "Click the three cells of one tile, so that every quadrant has exactly one hole.",
    done: "That is the whole trick. The **centre tile** takes one cell from each of the three. Each of those cells is a **stand-in hole**, shown as a pale square.",
  },
  misplaced: {
    reaches: [
      "That tile lies in just one quadrant, so it cannot help three. Where do all the quadrants meet?",
      "That tile reaches two quadrants, but three need a hole. Where do all the quadrants meet?",
      "Right place, wrong way round: one red quadrant has two holes, and the other has none. Leave out the quadrant that already has one.",
    ],
    offCentre: "A centre tile lies where the two dashed lines of its 4×4 board cross.",
    across: "Each 4×4 board is now a puzzle of its own. Keep the tile inside one of them.",
  },
  again: {
    title: "The same puzzle, four times",
    text: [
      "Each quadrant is now a square board with exactly one hole. That is our puzzle again, at half the side.",
      "So use the same trick again. The dashed lines cut each 4×4 board into quadrants of its own.",
    ],
    task: "In each 4×4 board, lay a centre tile so that its quadrants have one hole each.",
    needless: "That board has its centre tile. Go on to one that still has dashed lines.",
    some: (left: number): string => `Yes, and it makes three more stand-in holes. ${left} to go.`,
    done: "Four puzzles have become sixteen. Each is 2×2, and each has exactly one hole.",
  },
  small: {
    title: "And again",
    text: [
      "The trick still works on a 2×2 board. Its quadrants are single cells, and its centre tile covers the three that are not the hole.",
    ],
    task: "Choose any three of the 2×2 boards, and click each once to lay its tile.",
    some: (left: number): string => `There was only one way to lay it. Click another board. ${left} to go.`,
    done: "The rest go the same way. That makes 1 + 4 + 16 = 21 tiles, the number that we worked out in chapter 1.",
  },
  base: {
    title: "Until nothing is left to do",
    text: [
      "Cut once more, and every board is 1×1: all hole, with nothing to cover. This is where we stop, the **base case**.",
      "A method that uses itself on smaller cases is called **recursion**. Splitting a problem, solving the parts and joining them is **divide and conquer**.",
    ],
    task: "Click the board to push the pieces together.",
    done: "Covered, without a single guess. We only ever did one thing: lay a centre tile, then treat each quadrant the same way.",
  },
};

const zh: typeof en = {
  tiles: {
    title: "棋盘覆盖问题",
    text: [
      "棋盘中恰有一个方格与众不同，称为**特殊方格**（黄色）。要求用 **L 型骨牌**覆盖其余所有方格，骨牌不得重叠，也不得越出棋盘。",
      "每块骨牌占 3 个方格，共有 4 种形态：",
    ],
    task: "把 4 种骨牌各放一块，位置不限：点击构成 L 型的 3 个方格，或按住拖过这 3 格。",
    some: (count) => `已放 ${count} 种，再放一块其他形态的。`,
    done: "可用的骨牌就是这 4 种，数量不限。它们能否恰好覆盖整个棋盘？",
  },
  count: {
    title: "先数一数方格",
    text: [
      "我们只讨论边长为 1、2、4、8……即 2^{$k$} 的棋盘，它共有 4^{$k$} 个方格。图中 $k$ = 3。",
      "每块骨牌占 3 格，所以除去特殊方格后，方格数 4^{$k$} − 1 必须是 3 的倍数。",
    ],
    task: "虚线把粗框内的棋盘四等分，得到 4 个**子棋盘**。请点击特殊方格所在的那一个。",
    wrong: "这个位置不对。请点击粗框内含黄色方格的子棋盘。",
    again: (cells) => `其余 3 个子棋盘共 3 × ${cells} 格，是 3 的倍数，可以先去掉。在缩小后的粗框内再做一次。`,
    done: "无论棋盘多大，每次去掉 3 个同样大的子棋盘，最后都只剩特殊方格，故 4^{$k$} − 1 总是 3 的倍数。本例需要 21 块骨牌，但数目对了，还不等于放得下。",
  },
  cellsLeft: (count) => `还剩 ${count} 格。点击骨牌可将它取回。`,
  stranded: "红色方格已无法用任何骨牌覆盖。请点击一块骨牌，将它取回。",
  two: {
    title: "从简单情形入手",
    text: ["问题一时看不清，不妨先缩小规模。先看 2×2 棋盘。"],
    task: "点击 3 个空方格，覆盖这个棋盘。",
    done: "一块骨牌即可。不论特殊方格在哪里，其余 3 格总构成 L 型，所以 2×2 棋盘一定能覆盖。",
  },
  four: {
    title: "再试 4×4 棋盘",
    text: ["15 个方格需要 5 块骨牌。这次可能会走进死路，不妨从角上放起。"],
    task: "请覆盖整个棋盘：每点击或拖过 3 个方格，放一块骨牌。",
    done: "注意虚线分出的 4 个子棋盘：4 块骨牌各在一个子棋盘之内，只有中心的深色骨牌跨过了虚线。请记住它。",
  },
  holes: (count) => (count === 0 ? "没有特殊方格" : `${count} 个特殊方格`),
  split: {
    title: "化大为小",
    text: [
      "8×8 棋盘靠试探已很费力，1024×1024 更是无从下手，需要一个通用的方法。",
      "沿虚线把棋盘分割为 4 个子棋盘，每个都是 4×4，正是刚才解决过的规模。",
    ],
    task: "点击棋盘，把它分开。",
    done: "其中一个子棋盘含有特殊方格，是规模较小的同类问题。另外 3 个却没有特殊方格：16 不是 3 的倍数，无法覆盖。",
  },
  centre: {
    title: "关键的一块骨牌",
    text: [
      "特殊方格不能凭空增加。但已被覆盖的方格不必再覆盖，因此可以当作特殊方格看待。",
      "3 个子棋盘各需要一个特殊方格，而一块骨牌恰好占 3 格。棋盘本是一个整体，骨牌可以跨过缝隙。",
    ],
    task: "点击 3 个方格放一块骨牌，使每个子棋盘都恰有一个特殊方格。",
    done: "这就是关键：放在棋盘中心的这块骨牌称为**中心骨牌**，它在 3 个子棋盘中各盖住一格（浅黄色），这一格就充当该子棋盘的特殊方格。",
  },
  misplaced: {
    reaches: [
      "这块骨牌只落在 1 个子棋盘中，不能同时覆盖 3 个子棋盘的方格。想一想：各子棋盘在哪里相接？",
      "这块骨牌只落在 2 个子棋盘中，而需要特殊方格的有 3 个。想一想：各子棋盘在哪里相接？",
      "位置对了，形态不对：两个红色子棋盘中，一个有 2 个特殊方格，另一个却没有。应避开已有特殊方格的那一个。",
    ],
    offCentre: "中心骨牌应放在这个 4×4 棋盘两条虚线的交点处。",
    across: "每个 4×4 棋盘已是独立的问题，骨牌应放在其中一个之内。",
  },
  again: {
    title: "4 个同类问题",
    text: [
      "现在每个子棋盘都恰有一个特殊方格，原问题转化为 4 个边长减半的棋盘覆盖问题。",
      "既然问题相同，就可以用同样的方法处理：沿虚线把每个 4×4 棋盘再分割为 4 个子棋盘。",
    ],
    task: "在每个 4×4 棋盘中放一块中心骨牌，使它的 4 个子棋盘各有一个特殊方格。",
    needless: "这个棋盘已有中心骨牌，请处理仍带虚线的棋盘。",
    some: (left) => `正确，又有 3 个方格（浅黄色）充当特殊方格。还剩 ${left} 个棋盘。`,
    done: "4 个问题又化为 16 个：每个都是 2×2 棋盘，且恰有一个特殊方格。",
  },
  small: {
    title: "继续分割",
    text: ["对 2×2 棋盘，做法依然不变：它的子棋盘是单个方格，中心骨牌正好盖住特殊方格以外的 3 格。"],
    task: "任选 3 个 2×2 棋盘，各点击一下，即可放上骨牌。",
    some: (left) => `放法只有这一种。再点击另外 ${left} 个棋盘。`,
    done: "其余同理。共使用 1 + 4 + 16 = 21 块骨牌，与第 1 章算出的一致。",
  },
  base: {
    title: "直至 1×1 棋盘",
    text: [
      "再分割一次，每个棋盘都只剩特殊方格本身，无需覆盖。分割到此为止，这种可以直接求解的情形称为**边界条件**，也叫**递归出口**。",
      "用同一方法求解规模更小的同类问题，称为**递归**；把问题分解，逐个求解，再合并结果，称为**分治法**。",
    ],
    task: "点击棋盘，把各部分合并起来。",
    done: "覆盖完成，没有一步靠试探。自始至终只做了一件事：放一块中心骨牌，再用同样的方法处理 4 个子棋盘。",
  },
};

export const GUIDE_IDEA_WORDS: Catalogue<typeof en> = { en, zh };
