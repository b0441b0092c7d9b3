/** What the command says while it works, and when the system lets it down. */
import type { Catalogue } from "../language.js";

const en = {
  prefix: "tromino: ",
  randomHole: (cell: string, seed: string): string => `Hole at ${cell}, picked at random (--seed ${seed} repeats it).`,
  partShown: (size: string, corner: string): string =>
    `Only ${size} cells fit, from ${corner}. See others with --window ROW,COL,ROWSxCOLS; -o board.png holds far more.`,
  paletteUnseen: "A palette needs colour: use a colour terminal, or -o board.svg.",
  numbersLeftOut: "The numbers do not fit here; --format grid prints them.",
  numbersTouch: (width: number): string =>
    `The longest numbers fill their width and run together; a width of ${width} keeps them apart.`,
  noTileInView: "No tile is in view, so there is no figure to write. Choose a larger board or window.",
  notStill: "A name with {n} gives a figure for each tile, so it must end in .svg, .png or .tex.",
  wrote: (file: string): string => `Wrote ${file}`,
  writing: "Writing",
  secondsLeft: (seconds: number): string => `${seconds} s left`,
  askK: "The board is 2^k × 2^k. What is k?",
  askHole: (first: string, last: string): string => `Where is the hole? Give row,col from ${first} to ${last}`,
  enterForRandom: "Enter picks one at random",
  theHole: "The hole",
  needOneOf: (flags: string): string => `Give exactly one of ${flags}.`,
  unknownExtension: (file: string, extensions: string): string =>
    `The name ${file} fits no format of this command, which writes ${extensions}. Use one of those endings, or choose among them with --format.`,
  otherEnding: (file: string, format: string, usual: string): string =>
    `The format is ${format}, as asked, but the name ${file} suggests ${usual}. For ${usual}, give only -o.`,
  binaryOnTerminal: (format: string): string =>
    `${format} is binary and would garble the terminal. Save it with -o board.${format}.`,
  standardOutput: "standard output",
  cannotRead: (file: string, cause: string): string => `Cannot read ${file}: ${cause}`,
  part: (size: string, corner: string): string => `(the ${size} cells from ${corner})`,
  cannotWrite: (file: string, cause: string): string => `Cannot write ${file}: ${cause}`,
  isInput: (file: string): string =>
    `${file} is one of the files that this command reads, and would be overwritten. Choose another name for the result.`,
  writtenTwice: (file: string): string => `Two results would be written to ${file}. Give each a file of its own.`,
  notAReport: (file: string): string =>
    `${file} is not a report of tromino's, and would be overwritten. Put a new name after --report, as in --report marks.csv.`,
  addedColumn: (file: string, column: string): string =>
    `The column ${column} was added to the report ${file}, and would be lost. Put a new name after --report.`,
  onlyReport: (file: string): string => `${file} is an earlier report, not an answer. Name the answers to check.`,
  debugInstead: (file: string): string => `To find the fault in a source, run: tromino debug ${file}`,
  notACase: (file: string): string =>
    `${file} is not from a whole set of this judge's cases, and would be overwritten. Choose another folder, or move the old files away.`,
  systemCauses: {
    ENOENT: "no such file or folder. Check the path, or make the folder first.",
    ENOTDIR: "a part of the path is not a folder. Check the path.",
    EISDIR: "that is a folder. Name a file.",
    EACCES: "permission denied. Choose another place, or change its permissions.",
    EPERM: "permission denied. Choose another place, or close the program that holds it.",
    EROFS: "the disk is read-only. Choose another place.",
    ENOSPC: "the disk is full. Free some space, or choose another disk.",
    EDQUOT: "your disk quota is used up. Free some space, or choose another disk.",
    EFBIG: "the file is too large for this system. Write it in parts with --window.",
    ELOOP: "its links lead round in a circle. Check the links.",
    EBADF: "that stream is not open for this. Redirect it in the shell, or name a file.",
    ENOMEM: "there is not enough memory. Close other programs, or raise the limit on memory.",
    ENAMETOOLONG: "the name is too long. Choose a shorter one.",
  },
  unknownOption: (flag: string): string => `There is no option ${flag}.`,
  unknownCommand: (name: string): string => `${name} is neither a command nor a board.`,
  didYouMean: (name: string): string => ` Did you mean ${name}?`,
  missingValue: (flag: string): string => `${flag} needs a value.`,
  missingArgument: (name: string): string => `${name} is missing.`,
  tooManyArguments:
    "There are more arguments than the command takes. A hole goes after --hole, as in: tromino 8 --hole 2,5.",
  quoteDashes: ' PowerShell may drop the -- after npm start: write it as "--".',
  lostBraces: (name: string): string =>
    `{${name}} seems to have lost its braces, as it does in PowerShell. Put each placeholder, or the whole template, in double quotes: "{${name}}".`,
  manyMatches: (pattern: string, count: number): string =>
    `${pattern} matches ${count} names, and this command takes one. Name the one that you mean.`,
  seeHelp: " See tromino --help.",
  ownFault: (detail: string): string =>
    `This is a fault in tromino, not in your input. Please report it with the command that you typed: ${detail}`,
};

const zh: typeof en = {
  prefix: "tromino：",
  randomHole: (cell, seed) => `特殊方格随机选在 ${cell}（用 --seed ${seed} 可重现）。`,
  partShown: (size, corner) =>
    `屏幕只能容纳从 ${corner} 起的 ${size} 个方格。可用 --window 行,列,行数x列数 查看其他部分；-o board.png 能容纳的多得多。`,
  paletteUnseen: "配色需要彩色输出：请使用彩色终端，或 -o board.svg。",
  numbersLeftOut: "这里放不下骨牌编号；可用 --format grid 输出编号。",
  numbersTouch: (width) => `最长的编号占满了宽度，会连在一起；宽度取 ${width} 即可分开。`,
  noTileInView: "显示范围内没有骨牌，因此没有可写入的图。请选择更大的棋盘或窗口。",
  notStill: "文件名中的 {n} 表示每块骨牌一张图，因此文件名必须以 .svg、.png 或 .tex 结尾。",
  wrote: (file) => `已写入 ${file}`,
  writing: "正在写入",
  secondsLeft: (seconds) => `还需 ${seconds} 秒`,
  askK: "棋盘大小为 2^k × 2^k，k 是多少？",
  askHole: (first, last) => `特殊方格在哪里？请输入 行,列，范围从 ${first} 到 ${last}`,
  enterForRandom: "直接回车则随机选择",
  theHole: "特殊方格",
  needOneOf: (flags) => `请给出且只给出 ${flags} 中的一个。`,
  unknownExtension: (file, extensions) =>
    `文件名 ${file} 不对应本命令的任何格式（${extensions}）。请使用其中一种扩展名，或用 --format 从中选择。`,
  otherEnding: (file, format, usual) =>
    `按指定的 ${format} 格式输出，但文件名 ${file} 对应的是 ${usual}。如需 ${usual}，只用 -o 即可。`,
  binaryOnTerminal: (format) => `${format} 是二进制格式，会使终端出现乱码。请用 -o board.${format} 保存。`,
  standardOutput: "标准输出",
  cannotRead: (file, cause) => `无法读取 ${file}：${cause}`,
  part: (size, corner) => `（从 ${corner} 起的 ${size} 个方格）`,
  cannotWrite: (file, cause) => `无法写入 ${file}：${cause}`,
  isInput: (file) => `${file} 是本命令要读取的文件之一，会被覆盖。请给结果换一个文件名。`,
  writtenTwice: (file) => `有两份结果都要写入 ${file}。请分别指定不同的文件。`,
  notAReport: (file) =>
    `${file} 不是 tromino 生成的报告，会被覆盖。请在 --report 后面写一个新的文件名，例如 --report marks.csv。`,
  addedColumn: (file, column) =>
    `报告 ${file} 中有后来添加的 ${column} 列，覆盖后会丢失。请在 --report 后面写一个新的文件名。`,
  onlyReport: (file) => `${file} 是以前生成的报告，不是答案。请给出要检查的答案。`,
  debugInstead: (file) => `要查找源代码中的错误，请运行：tromino debug ${file}`,
  notACase: (file) => `${file} 不属于为此题生成的整套数据，会被覆盖。请换一个文件夹，或先把原有文件移走。`,
  systemCauses: {
    ENOENT: "文件或文件夹不存在。请检查路径，或先创建文件夹。",
    ENOTDIR: "路径中有一段不是文件夹。请检查路径。",
    EISDIR: "这是一个文件夹。请给出文件名。",
    EACCES: "没有权限。请换一个位置，或修改权限。",
    EPERM: "没有权限。请换一个位置，或关闭正在使用它的程序。",
    EROFS: "磁盘是只读的。请换一个位置。",
    ENOSPC: "磁盘已满。请腾出空间，或换一个磁盘。",
    EDQUOT: "磁盘配额已用完。请腾出空间，或换一个磁盘。",
    EFBIG: "文件超过了系统允许的大小。请用 --window 分块写出。",
    ELOOP: "符号链接构成了循环。请检查链接。",
    EBADF: "这个流没有以所需的方式打开。请在命令行中重定向，或给出文件名。",
    ENOMEM: "内存不足。请关闭其他程序，或放宽内存限制。",
    ENAMETOOLONG: "文件名太长。请换一个短些的名字。",
  },
  unknownOption: (flag) => `没有 ${flag} 这个选项。`,
  unknownCommand: (name) => `${name} 既不是命令，也不是棋盘。`,
  didYouMean: (name) => `你是不是想输入 ${name}？`,
  missingValue: (flag) => `${flag} 后面需要一个值。`,
  missingArgument: (name) => `缺少 ${name}。`,
  tooManyArguments: "参数过多。特殊方格应写在 --hole 之后，例如：tromino 8 --hole 2,5。",
  quoteDashes: 'PowerShell 可能丢掉 npm start 后面的 --，请把它写成 "--"。',
  lostBraces: (name) =>
    `{${name}} 的花括号似乎丢失了，PowerShell 会这样处理。请给每个占位符或整个模板加上双引号："{${name}}"。`,
  manyMatches: (pattern, count) => `${pattern} 匹配到 ${count} 个名字，而本命令只接受一个。请指明其中一个。`,
  seeHelp: "详见 tromino --help。",
  ownFault: (detail) => `这是 tromino 自身的错误，与你的输入无关。请连同所输入的命令一起反馈：${detail}`,
};

export const COMMAND_WORDS: Catalogue<typeof en> = { en, zh };
