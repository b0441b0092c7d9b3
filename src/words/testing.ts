/** What `tromino test` says about a program. */
import type { Catalogue } from "./language.js";

const en = {
  testing: "Testing",
  noProgram: "Name the program after --, as in: tromino test -- python3 cover.py",
  cannotStart: (program: string, cause: string): string => `Cannot start ${program}: ${cause}`,
  startCauses: {
    ENOENT:
      "there is no such program. Write ./NAME for one in this folder, and give each argument apart, as in: -- python3 cover.py",
    EACCES: "it is not executable. Compile it first, or name its interpreter, as in: -- python3 cover.py",
  },
  detected: (habit: string, flags: string): string => `The program reads ${habit}: ${flags}`,
  habit: {
    k: "k",
    side: "the side",
    row: "the row",
    col: "the column",
    up: "the row from the bottom",
    list: (parts: readonly string[], origin: number): string => `${parts.join(", ")}, counting from ${origin}`,
    asArguments: ", as arguments",
    untilZero: ", until it reads 0",
  },
  mirrored: "If it was meant to read the row first and from the top, that is a bug; --input states what was meant.",
  assumed: (flags: string): string =>
    `No usual way of giving input drew a board of the right size from the program, so this test uses ${flags}. If it reads something else, say so with --input.`,
  passed: (cases: number): string => `Passed all ${cases} cases.`,
  everyHole: (size: string): string => `They are every hole from 2×2 to ${size}.`,
  seededHoles: (size: string, seed: number): string =>
    `They are every hole from 2×2 to 16×16, and chosen holes up to ${size} (--seed ${seed}).`,
  failed: (number: number, cases: number): string => `Failed at case ${number} of ${cases}, the smallest that fails.`,
  board: (size: string, hole: string): string => `The board is ${size}, with the hole at ${hole}.`,
  command: "Command:",
  input: "Input:",
  output: "Its output begins:",
  errors: "Its standard error ends:",
  noOutput: "The program printed nothing.",
  exited: (code: number): string =>
    `The program crashed: it ended with exit code ${code}, not 0.${code > 2 ? " If it only lacks a return value, end main with return 0." : ""}`,
  killed: (signal: string): string => `The program crashed with ${signal}.`,
  signalHints: {
    SIGSEGV: " Look for an array that is too small, or a recursion that never ends.",
    SIGFPE: " Look for a division by zero.",
  },
  timeLimit: (seconds: number): string =>
    `The program was stopped at the time limit of ${seconds} s. Look for an endless loop; if it is only slow, raise --time-limit.`,
  outputLimit: (megabytes: number): string =>
    `The program was stopped at the output limit of ${megabytes} MB. Look for a loop that prints without end.`,
  rejected: (reason: string): string => `The judge rejects the output. ${reason}`,
};

const zh: typeof en = {
  testing: "正在测试",
  noProgram: "请在 -- 之后给出程序，例如：tromino test -- python3 cover.py",
  cannotStart: (program, cause) => `无法启动 ${program}：${cause}`,
  startCauses: {
    ENOENT: "找不到这个程序。当前文件夹中的程序请写成 ./名称，各个参数要分开写，例如：-- python3 cover.py",
    EACCES: "它不是可执行文件。请先编译，或写出解释器，例如：-- python3 cover.py",
  },
  detected: (habit, flags) => `程序依次读入 ${habit}：${flags}`,
  habit: {
    k: "k",
    side: "边长",
    row: "行号",
    col: "列号",
    up: "自下而上的行号",
    list: (parts, origin) => `${parts.join("、")}，从 ${origin} 开始计数`,
    asArguments: "，取自命令行参数",
    untilZero: "，读到 0 为止",
  },
  mirrored: "如果本意是先读行号且自上而下计数，这就是程序的错误；可用 --input 指明本意。",
  assumed: (flags) =>
    `用各种常见的输入方式都没能让程序输出大小正确的棋盘，因此本次测试采用 ${flags}。如果程序的输入格式不同，请用 --input 指明。`,
  passed: (cases) => `全部 ${cases} 个测试用例通过。`,
  everyHole: (size) => `其中包括 2×2 到 ${size} 棋盘上特殊方格的所有位置。`,
  seededHoles: (size, seed) =>
    `其中包括 2×2 到 16×16 棋盘上特殊方格的所有位置，以及直到 ${size} 的部分位置（--seed ${seed}）。`,
  failed: (number, cases) => `第 ${number} 个测试用例未通过（共 ${cases} 个），这是出错的最小用例。`,
  board: (size, hole) => `棋盘为 ${size}，特殊方格在 ${hole}。`,
  command: "命令：",
  input: "输入：",
  output: "输出的开头：",
  errors: "标准错误的结尾：",
  noOutput: "程序没有任何输出。",
  exited: (code) =>
    `程序异常结束：退出码是 ${code}，而不是 0。${code > 2 ? "如果只是缺少返回值，请在 main 末尾加上 return 0。" : ""}`,
  killed: (signal) => `程序因 ${signal} 而崩溃。`,
  signalHints: { SIGSEGV: "请检查数组是否太小，或递归是否无法终止。", SIGFPE: "请检查是否除以了零。" },
  timeLimit: (seconds) =>
    `程序超过 ${seconds} 秒的时间限制，已被终止。请检查是否有死循环；如果只是较慢，请调高 --time-limit。`,
  outputLimit: (megabytes) => `程序的输出超过 ${megabytes} MB 的限制，已被终止。请检查是否有不停输出的循环。`,
  rejected: (reason) => `评测未通过。${reason}`,
};

export const TESTING_WORDS: Catalogue<typeof en> = { en, zh };
