/** Why a student's answer is not the one, and why the right one is. */
import type { Catalogue } from "../language.js";

const en = {
  square: (size: string, cell: string): string => `the ${size} board at ${cell}`,
  tile: {
    later: (tile: number): string => `Your tile is in the finished board, but it comes later: it is tile ${tile}.`,
    never: "The recursion never lays a tile on your three cells.",
    first: "The first call lays tile 1 before it makes any other call.",
    turn: (parent: string, corner: string, square: string): string =>
      `The next call to lay a tile is on ${square}: the ${corner} quadrant of ${parent}.`,
    centre: (size: string, hole: string, corner: string): string =>
      `The hole of this ${size} board is ${hole}, in the ${corner} quadrant. So the tile goes at the centre of the ${size} board, on the other three quadrants.`,
  },
  call: {
    hole: "Your board is the right one, but its hole is not.",
    relative: "Your board is the right one, but `dr` and `dc` are counted on the whole board, not from its own corner.",
    earlier: "The call on the board that you gave has been made already.",
    later: "The call on the board that you gave comes later.",
    never: "No call is made on the board that you gave: halving the whole board again and again never gives it.",
    begins: (square: string): string => `The call on ${square} begins with its top left quadrant.`,
    goesOn: (square: string, done: string, next: string): string =>
      `The call on ${square} has finished its ${done} quadrant, and goes on to the ${next} one.`,
    keeps: (hole: string): string => `That quadrant holds the caller's hole, ${hole}, and keeps it.`,
    standIn: (hole: string, tile: number): string =>
      `The caller's hole is not in that quadrant, so it takes its cell of tile ${tile}, ${hole}, for its hole.`,
  },
  number: {
    elsewhere: (tile: number, cells: string): string => `Tile ${tile} lies elsewhere, on ${cells}.`,
    none: (last: number): string => `The tiles of this board are numbered from 1 to ${last}.`,
    down: (square: string, tile: number, corner: string): string =>
      `The call on ${square} lays tile ${tile}, and the cell is in its ${corner} quadrant.`,
    skips: (quadrants: number, each: number): string =>
      quadrants === 1
        ? `One quadrant comes before that one, and takes ${each} ${each === 1 ? "tile" : "tiles"}.`
        : `${quadrants} quadrants come before that one, and take ${each} ${each === 1 ? "tile" : "tiles"} each.`,
    covers: (square: string, tile: number): string => `The call on ${square} lays tile ${tile}, which covers the cell.`,
  },
  count: {
    mistaken: {
      cells: (given: number): string => `${given} is the number of cells on the whole board.`,
      covered: (given: number): string => `${given} is the number of cells to cover, and a tile covers three.`,
      noBase: (given: number): string => `${given} would be right without the calls on 1×1 boards.`,
      onlyBase: (given: number): string => `${given} is the number of calls on 1×1 boards alone.`,
      noFirst: (given: number): string => `${given} would be right without the first call.`,
      halvings: (given: number): string =>
        `${given} is how often the side is halved. There is one level more than that.`,
      lastLevel: (given: number): string => `${given} is the number of tiles on the last of those levels alone.`,
    },
    tiles: (cells: number, tiles: number): string =>
      `Each tile covers three cells, and all but the hole are covered: (${cells} − 1) ÷ 3 = ${tiles}.`,
    calls: (sum: string): string => `Each level has four times the calls of the one above: ${sum}.`,
    levels: (sides: string): string => `Each level halves the side, so the sides are ${sides}.`,
    callsOfSize: (size: string, across: number): string =>
      `The board divides into blocks of ${size}, with one call for each: ${across} × ${across} = ${across * across}.`,
    tilesDownTo: (sum: string): string =>
      `Each of those calls lays one tile, and each level has four times the calls of the one above: ${sum}.`,
  },
  blank: (sign: string, code: string, job: string): string => `${sign} can be \`${code}\`. Its line ${job}.`,
  line: {
    sound: (line: number, job: string): string => `Line ${line} is right as it stands: it ${job}.`,
    shouldBe: (line: number, job: string, code: string): string =>
      `In the right program, line ${line} ${job}. It should read \`${code}\``,
    effects: {
      base: (): string => "As written, a call returns already on a 2×2 board, so only the first tile is laid.",
      number: (): string => "As written, the counter never moves, so every tile gets the number 1.",
      widerTest: (corner: string): string =>
        `As written, the test also holds for a hole just outside the ${corner} quadrant. A call with such a hole does not write that quadrant's cell at its centre.`,
      narrowerTest: (corner: string): string =>
        `As written, the test misses a hole in the first row or column of the ${corner} quadrant. A call with such a hole writes its tile on all four cells at its centre.`,
      pass: (corner: string): string =>
        `As written, the call goes to another quadrant, so the ${corner} one is not covered.`,
      write: (corner: string): string =>
        `As written, the number goes on a neighbour of the ${corner} quadrant's cell at the centre, and not on that cell.`,
      standIn: (corner: string): string =>
        `As written, the ${corner} quadrant is given the wrong hole, so its own tile leaves out the wrong cell.`,
    },
    symptom: (cell: string, found: number, right: number, cells: number): string =>
      `That is why ${cell} holds ${found} in place of ${right}.${cells === 1 ? "" : ` In all, ${cells} cells differ.`}`,
    jobs: {
      head: (): string => "names the function and its five parameters",
      base: (): string => "returns from a 1×1 board, which needs no tile",
      number: (): string => "takes this call's tile number and moves the counter on",
      half: (): string => "finds the side of a quadrant",
      test: (corner: string): string => `tests whether the hole is in the ${corner} quadrant`,
      pass: (corner: string): string => `covers the ${corner} quadrant when the hole is in it`,
      write: (corner: string): string => `writes the tile's number on the ${corner} quadrant's cell at the centre`,
      standIn: (corner: string): string =>
        `covers the ${corner} quadrant, with its cell of the centre tile for its hole`,
    },
  },
};

const zh: typeof en = {
  square: (size, cell) => `以 ${cell} 为左上角的 ${size} 棋盘`,
  tile: {
    later: (tile) => `所选位置上是 ${tile} 号骨牌，此时尚未放置。`,
    never: "按此算法，所选的 3 个方格不属于同一块骨牌。",
    first: "首次调用先在整个棋盘的中心放置 1 号骨牌，再递归覆盖各子棋盘。",
    turn: (parent, corner, square) => `按递归顺序，接下来覆盖${square}，即${parent}的${corner}角子棋盘。`,
    centre: (size, hole, corner) =>
      `在这个 ${size} 棋盘中，特殊方格 ${hole} 位于${corner}角子棋盘，故骨牌应放在该 ${size} 棋盘的中心，覆盖其余 3 个子棋盘的会合处。`,
  },
  call: {
    hole: "子棋盘正确，但特殊方格有误。",
    relative: "子棋盘正确，但 `dr`、`dc` 应从整个棋盘的左上角算起，而不是从子棋盘的左上角算起。",
    earlier: "所填的子棋盘此前已经调用过。",
    later: "所填的子棋盘此时还未轮到。",
    never: "逐层分割棋盘时，不会出现所填的子棋盘。",
    begins: (square) => `在${square}中放好骨牌后，首先递归覆盖左上角子棋盘。`,
    goesOn: (square, done, next) => `在${square}中，${done}角子棋盘已覆盖完毕，接下来递归覆盖${next}角子棋盘。`,
    keeps: (hole) => `原特殊方格 ${hole} 就在此子棋盘中，故特殊方格不变。`,
    standIn: (hole, tile) => `此子棋盘中无特殊方格，故将 ${tile} 号骨牌覆盖的方格 ${hole} 视为特殊方格。`,
  },
  number: {
    elsewhere: (tile, cells) => `${tile} 号骨牌覆盖的是 ${cells}，不含所求方格。`,
    none: (last) => `此棋盘的骨牌编号为 1～${last}。`,
    down: (square, tile, corner) => `${square}：中心为 ${tile} 号骨牌，所求方格位于${corner}角子棋盘。`,
    skips: (quadrants, each) => `在此之前有 ${quadrants} 个子棋盘，${quadrants === 1 ? "" : "各"}需 ${each} 块骨牌。`,
    covers: (square, tile) => `${square}：中心为 ${tile} 号骨牌，恰好覆盖所求方格。`,
  },
  count: {
    mistaken: {
      cells: (given) => `${given} 是整个棋盘的方格数。`,
      covered: (given) => `${given} 是待覆盖的方格数，而每块骨牌覆盖 3 个方格。`,
      noBase: (given) => `${given} 次未计入对 1×1 棋盘的调用。`,
      onlyBase: (given) => `${given} 只是对 1×1 棋盘的调用次数。`,
      noFirst: (given) => `${given} 次未计入首次调用。`,
      halvings: (given) => `${given} 是边长减半的次数，层数比它多 1。`,
      lastLevel: (given) => `${given} 只是其中最后一层的骨牌数。`,
    },
    tiles: (cells, tiles) => `每块骨牌覆盖 3 个方格，除特殊方格外都要覆盖，故骨牌数为 (${cells} − 1) ÷ 3 = ${tiles}。`,
    calls: (sum) => `每层的调用次数是上一层的 4 倍，故共有 ${sum} 次。`,
    levels: (sides) => `每深入一层，边长减半，各层的边长依次为 ${sides}。`,
    callsOfSize: (size, across) =>
      `把棋盘分割为 ${size} 的子棋盘，每个对应一次调用，故共有 ${across} × ${across} = ${across * across} 次。`,
    tilesDownTo: (sum) => `每次调用放置一块骨牌，且每层的调用次数是上一层的 4 倍，故共有 ${sum} 块。`,
  },
  blank: (sign, code, job) => `${sign} 可填 \`${code}\`，该行的作用是${job}。`,
  line: {
    sound: (line, job) => `第 ${line} 行没有错，它的作用是${job}。`,
    shouldBe: (line, job, code) => `第 ${line} 行本应${job}，应改为 \`${code}\``,
    effects: {
      base: () => "按现在的写法，棋盘为 2×2 时就返回，因此只放置了第一块骨牌。",
      number: () => "按现在的写法，计数器始终不变，因此所有骨牌的编号都是 1。",
      widerTest: (corner) =>
        `按现在的写法，特殊方格紧邻${corner}角子棋盘时，条件也可能成立，该次调用便漏写此子棋盘紧靠中心的方格。`,
      narrowerTest: (corner) =>
        `按现在的写法，特殊方格位于${corner}角子棋盘的首行或首列时，条件可能不成立，该次调用便把中心的 4 个方格都写上编号。`,
      pass: (corner) => `按现在的写法，递归进入了另一个子棋盘，${corner}角子棋盘未被覆盖。`,
      write: (corner) => `按现在的写法，编号没有写入${corner}角子棋盘紧靠中心的方格，而是写入了相邻的方格。`,
      standIn: (corner) => `按现在的写法，传给${corner}角子棋盘的特殊方格有误，其中的骨牌因而形态不对。`,
    },
    symptom: (cell, found, right, cells) =>
      `所以方格 ${cell} 应为 ${right}，实为 ${found}。${cells === 1 ? "" : `共有 ${cells} 个方格出错。`}`,
    jobs: {
      head: () => "给出函数名和 5 个参数",
      base: () => "在棋盘为 1×1 时直接返回",
      number: () => "取得本次调用的骨牌编号，并使计数器加 1",
      half: () => "求出子棋盘的边长",
      test: (corner) => `判断特殊方格是否在${corner}角子棋盘中`,
      pass: (corner) => `在特殊方格位于${corner}角子棋盘时，递归覆盖该子棋盘`,
      write: (corner) => `把骨牌编号写入${corner}角子棋盘紧靠中心的方格`,
      standIn: (corner) => `以中心骨牌覆盖的方格为特殊方格，递归覆盖${corner}角子棋盘`,
    },
  },
};

export const PRACTICE_REASONS: Catalogue<typeof en> = { en, zh };
