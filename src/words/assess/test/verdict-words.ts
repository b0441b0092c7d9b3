/** What `tromino test` says about a program. */
import type { Whole } from "../../../engine/board/cell.js";
import type { Catalogue } from "../../language.js";

const en = {
  testing: "Testing",
  noProgram: "Name a source or a program, as in: tromino test cover.cpp",
  cannotStart: (program: string, cause: string): string => `Cannot start ${program}: ${cause}`,
  startCauses: {
    ENOENT:
      "there is no such program. Write ./NAME for one in this folder, and give each argument apart, as in: tromino test python3 cover.py",
    EACCES: "it is not executable. Compile it first, or name its interpreter, as in: tromino test python3 cover.py",
  },
  detected: (habit: string, flags: string): string => `The program reads ${habit}: ${flags}`,
  assumed: (habit: string, flags: string): string =>
    `Its boards do not settle how it reads the hole. This test assumes ${habit}: ${flags}`,
  habit: {
    k: "k",
    side: "the side",
    row: "the row",
    col: "the column",
    up: "the row from the bottom",
    list: (parts: readonly string[]): string => parts.join(", "),
    origin: (origin: number): string => `, counting from ${origin}`,
    asArguments: ", as arguments",
    afterCount: ", after a count of cases",
    untilZero: ", until it reads 0",
  },
  mirrored: "If it was meant to read the row first and from the top, that is a bug; --input states what was meant.",
  passed: (cases: number): string => (cases === 1 ? "Passed the one case." : `Passed all ${cases} cases.`),
  oneBoard: (size: string): string => `It reads no input; its one ${size} board is right.`,
  ownBoards: (size: string, runs: number): string =>
    `It reads no input; its ${size} board was right on all ${runs} runs.`,
  noInput: "It reads no input, so there is one board to judge.",
  nothingVaried: "No other size or hole was tested. To test them, have it read k, the row and the column.",
  everyHole: (from: string, to: string): string => `They are every hole from ${from} to ${to}.`,
  seededHoles: (from: string, to: string, seed: Whole): string =>
    `They are every hole from ${from} to 16×16, and chosen holes up to ${to} (--seed ${seed}).`,
  oneSize: (size: string, every: boolean): string =>
    `They are ${every ? "every hole" : "chosen holes"} of its one size, ${size}. No other size was tested.`,
  ownHoles: (from: string, to: string): string =>
    `${from === to ? `Only ${to} was tested` : `They are the sizes from ${from} to ${to}`}, with holes of its own choice. No other hole was tested.`,
  failed: (number: number, cases: number): string =>
    cases === 1 ? "Failed." : `Failed at case ${number} of ${cases}, the smallest that fails.`,
  passedSoFar: (passed: number, cases: number): string => `It passed ${passed} of ${cases} cases.`,
  shares: "Passed at each size:",
  otherBoards: "other",
  unjudged: (cases: number): string => `${cases} not judged`,
  doubts: {
    "memory-limit": "Cannot tell: the program was stopped at the memory limit before it showed how it takes its input.",
    "unknown-input":
      "Cannot tell: none of the usual ways of giving input made it print the board that was asked for. Here is one try.",
    "unknown-hole": "Cannot tell: its output, as it was read, does not settle how it reads the hole.",
    unreadable: "Cannot tell: its output cannot be read as a finished board.",
    "size-limit": "Cannot tell: it may not be meant for boards this large.",
  },
  noTiling:
    "Read as a board, this output is no tiling, wherever the hole is. If this is the input that the program expects, it has a bug.",
  fixes: {
    input: (example: string): string =>
      `Say what it reads, as in ${example}. It must print its board to standard output.`,
    output: "Print the board to standard output, a row to a line, with spaces between the cells.",
    size: (smaller: string, same: string): string =>
      `If it need only do the smaller boards, test with ${smaller}. If not, this is a bug, and ${same} fails it.`,
  },
  notes: {
    exitCode: (status: number): string =>
      `Note: it ends with exit code ${status}, which an online judge counts as an error. In C and C++, write int main and end it with return 0.`,
    readsOn: "Note: after its board it asks for more input, and stops with an error when there is none.",
    alwaysCrashes: "It crashes in this same way on every input that was tried.",
    crashesOnHole: "It prints a board when it is given no hole, and crashes when it is given one.",
    ignoresHole:
      "It reads two numbers for the hole, and its board takes no notice of them. Pass them to the first call.",
    neverEnds: "It prints a right board, and then never ends. Look for a loop after the printing.",
    randomHole: "Note: it picks its hole at random, so another test will see other boards.",
    refused: (size: string, message: string, larger: boolean): string =>
      `Note: ${size}${larger ? " and larger boards were" : " was"} not tested, because the program refuses that size: ${message}`,
    otherTiling: (size: string): string =>
      `Note: on ${size} its tiling is valid, but not the one that divide and conquer lays. Some assignments ask for that one.`,
    outgrown: (size: string): string =>
      `Every smaller board is right, and every ${size} board that was tried fails. Check that the array holds ${size} cells, and that its type holds the tiles' numbers.`,
    cause: (size: string, cause: string): string => `Likely cause, from its ${size} boards: ${cause}`,
  },
  size: (size: string): string => `The board is ${size}.`,
  blank: "Nothing is written on the board. Its larger boards number their tiles from 1, so this tile is missing.",
  board: (size: string, hole: string): string => `The board is ${size}, with the hole at ${hole}.`,
  command: "Command:",
  input: "Input:",
  output: "Its output begins:",
  errors: "Its standard error ends:",
  noOutput: "The program printed nothing.",
  exited: (code: number): string => `The program ended with exit code ${code}, not 0.`,
  crashes: {
    signal: (name: string): string => `The program crashed with ${name}.`,
    exception: (name: string): string => `The program crashed with an uncaught ${name}.`,
    windows: (name: string): string => `The program crashed with Windows' error ${name}.`,
    unknown: (): string => "The program crashed.",
  },
  ourGuess: "That may come of this input, which was only a guess, and need not be a fault of the program.",
  crashHints: {
    memory: " Look for an array that is too small, or a recursion that never ends.",
    index: " An index is off the board: check the array's size, and the corner that each call is given.",
    recursion: " The stack overflowed: check the base case, and that each call gets half the size.",
    division: " Look for a division by zero.",
    null: " Look for a board or a row that was never created.",
    fraction: " Look for / where // is meant.",
    "end-of-input": " It tried to read more than it was given.",
  },
  timeLimit: (seconds: number): string =>
    `The program was stopped at the time limit of ${seconds} s. Look for an endless loop; if it is only slow, raise --time-limit.`,
  outputLimit: (megabytes: number): string =>
    `The program was stopped at the output limit of ${megabytes} MB. Look for a loop that prints without end.`,
  memoryLimit: "The program was stopped at the memory limit. Look for a list that grows without end, or a vast array.",
  rejected: (reason: string): string => `The judge rejects the output. ${reason}`,
};

const zh: typeof en = {
  testing: "正在测试",
  noProgram: "请给出源文件或程序，例如：tromino test cover.cpp",
  cannotStart: (program, cause) => `无法启动 ${program}：${cause}`,
  startCauses: {
    ENOENT: "找不到这个程序。当前文件夹中的程序请写成 ./名称，各个参数要分开写，例如：tromino test python3 cover.py",
    EACCES: "它不是可执行文件。请先编译，或写出解释器，例如：tromino test python3 cover.py",
  },
  detected: (habit, flags) => `程序依次读入 ${habit}：${flags}`,
  habit: {
    k: "k",
    side: "边长",
    row: "行号",
    col: "列号",
    up: "自下而上的行号",
    list: (parts) => parts.join("、"),
    origin: (origin) => `，从 ${origin} 开始计数`,
    asArguments: "，取自命令行参数",
    afterCount: "，之前先读测试组数",
    untilZero: "，读到 0 为止",
  },
  mirrored: "如果本意是先读行号且自上而下计数，这就是程序的错误；可用 --input 指明本意。",
  assumed: (habit, flags) => `从输出还不能完全确定程序如何读入特殊方格。本次测试假定它依次读入 ${habit}：${flags}`,
  passed: (cases) => (cases === 1 ? "唯一的测试用例通过。" : `全部 ${cases} 个测试用例通过。`),
  oneBoard: (size) => `程序不读入数据；它输出的唯一一个 ${size} 棋盘是正确的。`,
  ownBoards: (size, runs) => `程序不读入数据；运行 ${runs} 次，输出的 ${size} 棋盘都正确。`,
  noInput: "程序不读入数据，因此只有一个棋盘可供检查。",
  nothingVaried: "其他规模和特殊方格的位置均未测试。如需测试，请让程序读入 k、行号和列号。",
  everyHole: (from, to) => `其中包括 ${from} 到 ${to} 棋盘上特殊方格的所有位置。`,
  seededHoles: (from, to, seed) =>
    `其中包括 ${from} 到 16×16 棋盘上特殊方格的所有位置，以及直到 ${to} 的部分位置（--seed ${seed}）。`,
  oneSize: (size, every) => `棋盘固定为 ${size}，测试了特殊方格的${every ? "所有" : "部分"}位置。其他规模未测试。`,
  ownHoles: (from, to) =>
    `${from === to ? `只测试了 ${to} 棋盘` : `测试了 ${from} 到 ${to} 的各个规模`}，特殊方格由程序自己选定。其他位置未测试。`,
  failed: (number, cases) =>
    cases === 1 ? "测试未通过。" : `第 ${number} 个测试用例未通过（共 ${cases} 个），这是出错的最小用例。`,
  passedSoFar: (passed, cases) => `${cases} 个测试用例中已通过 ${passed} 个。`,
  shares: "各规模的通过情况：",
  otherBoards: "其他",
  unjudged: (cases) => `${cases} 个未判定`,
  doubts: {
    "memory-limit": "无法判定：尚未确定程序的输入方式，它占用的内存就已超过限制。",
    "unknown-input": "无法判定：试过各种常见的输入方式，程序都没有输出与输入相符的棋盘。下面是其中一次尝试。",
    "unknown-hole": "无法判定：从读到的输出还不能确定程序如何读入特殊方格。",
    unreadable: "无法判定：无法从程序的输出中读出完整的棋盘。",
    "size-limit": "无法判定：程序也许本来就不打算处理这么大的棋盘。",
  },
  noTiling: "把这份输出当作棋盘来读，无论特殊方格在哪里，它都不是正确的覆盖。如果输入格式没错，那就是程序有错误。",
  fixes: {
    input: (example) => `请指明输入格式，例如 ${example}。棋盘须打印到标准输出。`,
    output: "请把棋盘打印到标准输出，每行输出棋盘的一行，方格之间用空格分隔。",
    size: (smaller, same) =>
      `如果题目只要求较小的棋盘，请用 ${smaller} 测试；否则这就是程序的错误，用 ${same} 可按此规模判定。`,
  },
  notes: {
    exitCode: (status) =>
      `注意：程序的退出码是 ${status}，在线评测会判为运行错误。C 和 C++ 程序请写成 int main，并在末尾 return 0。`,
    readsOn: "注意：程序输出棋盘后还要继续读入，读不到数据便报错退出。",
    alwaysCrashes: "在试过的各种输入下，程序都以同样的方式崩溃。",
    crashesOnHole: "不给出特殊方格时程序能输出棋盘，给出特殊方格时却崩溃了。",
    ignoresHole: "程序读入了特殊方格的两个坐标，输出的棋盘却与它们无关。请把它们传给首次调用。",
    neverEnds: "程序输出了正确的棋盘，之后却一直不结束。请检查输出之后的循环。",
    randomHole: "注意：程序随机选取特殊方格，再次测试时棋盘会不同。",
    refused: (size, message, larger) =>
      `注意：${size}${larger ? " 及更大的" : " "}棋盘未测试，因为程序拒绝了这个规模：${message}`,
    otherTiling: (size) => `注意：程序在 ${size} 棋盘上的覆盖正确，但不是分治法得到的那一种。有些作业要求使用分治法。`,
    outgrown: (size) =>
      `更小的棋盘全部正确，而试过的 ${size} 棋盘全部出错。请检查数组能否容纳 ${size} 个方格，元素类型能否存下骨牌编号。`,
    cause: (size, cause) => `从 ${size} 棋盘看，可能的原因：${cause}`,
  },
  size: (size) => `棋盘为 ${size}。`,
  blank: "棋盘上什么也没有写入。程序在更大的棋盘上从 1 开始给骨牌编号，可见这里漏放了骨牌。",
  board: (size, hole) => `棋盘为 ${size}，特殊方格在 ${hole}。`,
  command: "命令：",
  input: "输入：",
  output: "输出的开头：",
  errors: "标准错误的结尾：",
  noOutput: "程序没有任何输出。",
  exited: (code) => `程序的退出码是 ${code}，而不是 0。`,
  crashes: {
    signal: (name) => `程序因 ${name} 而崩溃。`,
    exception: (name) => `程序因未捕获的异常 ${name} 而崩溃。`,
    windows: (name) => `程序因 Windows 错误 ${name} 而崩溃。`,
    unknown: () => "程序崩溃了。",
  },
  ourGuess: "这份输入只是猜测，出错可能是它造成的，未必是程序本身有错。",
  crashHints: {
    memory: "请检查数组是否太小，或递归是否无法终止。",
    index: "下标越界：请检查数组的大小，以及每次递归调用传入的左上角。",
    recursion: "栈溢出：请检查递归的终止条件，以及每次调用的规模是否减半。",
    division: "请检查是否除以了零。",
    null: "请检查棋盘或其中某一行是否尚未创建。",
    fraction: "请检查是否把 // 写成了 /。",
    "end-of-input": "程序要读入的数据比给它的多。",
  },
  timeLimit: (seconds) =>
    `程序超过 ${seconds} 秒的时间限制，已被终止。请检查是否有死循环；如果只是较慢，请调高 --time-limit。`,
  outputLimit: (megabytes) => `程序的输出超过 ${megabytes} MB 的限制，已被终止。请检查是否有不停输出的循环。`,
  memoryLimit: "程序占用的内存超过限制，已被终止。请检查是否有不停增长的列表或过大的数组。",
  rejected: (reason) => `评测未通过。${reason}`,
};

export const TESTING_WORDS: Catalogue<typeof en> = { en, zh };
