/** What `tromino mark` says. */
import type { Catalogue } from "../../language.js";

const en = {
  columns: {
    student: "student",
    verdict: "verdict",
    score: "score",
    failure: "smallest failure",
    divideAndConquer: "divide and conquer",
    line: "line",
    cause: "cause",
    basis: "judged by",
    file: "file",
  },
  verdicts: { passed: "passed", failed: "failed", undecided: "undecided" },
  bases: { program: "program", function: "function", output: "output" },
  yes: "yes",
  no: "no",
  gap: " ",
  tally: (passed: number, failed: number, undecided: number): string =>
    `${passed} passed, ${failed} failed, ${undecided} undecided.`,
  rule: "The score is the sum of the checks' points. A check that failed, or was not reached, loses its own.",
  onlyFunctions: "A pass that is judged by the function says nothing of the program's input and printing.",
  obstacles: {
    encrypted: "It needs a password. Unpack it by hand, or ask for it again without one.",
    damaged: "The archive is damaged or incomplete. Download it again, or ask for a new one.",
    "other-archive": "It is packed in a way that tromino does not read. Unpack it by hand.",
    "unreadable-file": "It cannot be read. Check its permissions, and that it is no link.",
  },
  excerpt: "The code in the report does not build as it was found there, and may be only a part. Look at it by hand.",
  empty: "Nothing was handed in.",
  noWork: (files: string): string => `There is no source or output, only ${files}. Look at it by hand.`,
  otherShape: (file: string, size: string): string =>
    `${file} holds a true tiling of a ${size} board, but the puzzle's board is a 2^k square with one hole. Look at it by hand.`,
  several: (files: string): string =>
    `These sources do not get the same mark: ${files}. Leave only the one that counts.`,
  fault: (message: string): string => `Marking it met an error in tromino: ${message}. Look at it by hand.`,
  inputOrPrinting: "The function is right on the boards that were tried.",
  unproven: (checks: string): string => `Nothing was seen to be wrong, but this could not be checked: ${checks}.`,
  noScore: "It has no score, since it could not be told how much of its function is right.",
  noSource: "Only an output was handed in, and no source.",
  notAsAsked: {
    size: "No board has a size that was asked for.",
    labels: "The boards are right, but they are not printed as the assignment asks.",
    method: "The boards are right, but their tiles are not those of divide and conquer.",
  },
  conflict: "Its real runs and its runs in tromino's interpreter do not agree. Look at it by hand.",
  unconfined: "Running the students' programs with your own rights, as --no-sandbox asks.",
  sandboxMissing: "Only tromino's interpreter runs the programs, because there is no sandbox here.",
  sandboxBroken: (said: string): string =>
    `Only tromino's interpreter runs the programs, because the sandbox does not start: ${said}`,
  sandboxAdvice:
    "To build them too, install bubblewrap on Linux or in WSL (sudo apt install bubblewrap), where it needs user namespaces. Inside a container of their own, add --no-sandbox.",
  marking: "Marking",
  noClass: "Name the class's folder or zip, as in: tromino mark class.zip",
  noStudents: (name: string): string => `There is no work in ${name}. Name the class's folder or zip.`,
};

const zh: typeof en = {
  columns: {
    student: "学生",
    verdict: "结论",
    score: "得分",
    failure: "最小出错用例",
    divideAndConquer: "是否分治",
    line: "行号",
    cause: "原因",
    basis: "评判依据",
    file: "文件",
  },
  verdicts: { passed: "通过", failed: "未通过", undecided: "待人工复核" },
  bases: { program: "程序", function: "函数", output: "输出" },
  yes: "是",
  no: "否",
  gap: "",
  tally: (passed, failed, undecided) => `通过 ${passed} 人，未通过 ${failed} 人，待人工复核 ${undecided} 人。`,
  rule: "得分是各项检查的分数之和。未通过或无法检查的项目扣去该项的分数。",
  onlyFunctions: "评判依据为“函数”的通过，不涉及程序的输入和输出部分。",
  obstacles: {
    encrypted: "压缩包有密码。请手动解压，或让学生重新提交不带密码的压缩包。",
    damaged: "压缩包已损坏或不完整。请重新下载，或让学生重新提交。",
    "other-archive": "tromino 不支持这种压缩方式。请手动解压。",
    "unreadable-file": "无法读取。请检查它的权限，并确认它不是链接。",
  },
  excerpt: "从报告中提取的代码无法编译，可能只是程序的一部分。请人工查看。",
  empty: "没有提交任何文件。",
  noWork: (files) => `没有源代码或输出，只有 ${files}。请人工查看。`,
  otherShape: (file, size) =>
    `${file} 是 ${size} 棋盘的正确覆盖，但本题的棋盘是边长为 2^k、有一个特殊方格的正方形。请人工查看。`,
  several: (files) => `这些源文件的评判结果不同：${files}。请只保留要评分的那一个。`,
  fault: (message) => `批改时 tromino 自身出错：${message}。请人工查看。`,
  inputOrPrinting: "函数在试过的棋盘上都正确。",
  unproven: (checks) => `没有发现错误，但以下各项未能检查：${checks}。`,
  noScore: "无法判断它的函数有多少是正确的，因此没有给分。",
  noSource: "只提交了输出，没有源代码。",
  notAsAsked: {
    size: "没有一个棋盘的规模符合要求。",
    labels: "棋盘是正确的，但输出格式不符合作业要求。",
    method: "棋盘是正确的，但不是分治法得到的覆盖。",
  },
  conflict: "实际运行的结果与 tromino 解释器运行的结果不一致。请人工查看。",
  unconfined: "已指定 --no-sandbox，将以你的权限运行学生的程序。",
  sandboxMissing: "这里没有沙箱，因此只用 tromino 的解释器运行程序。",
  sandboxBroken: (said) => `沙箱无法启动，因此只用 tromino 的解释器运行程序：${said}`,
  sandboxAdvice:
    "如需实际编译运行，请在 Linux 或 WSL 中安装 bubblewrap（sudo apt install bubblewrap），并允许它使用用户命名空间。如果已在专用的容器中，可加上 --no-sandbox。",
  marking: "正在批改",
  noClass: "请指定全班作业所在的文件夹或 zip 压缩包，例如：tromino mark class.zip",
  noStudents: (name) => `${name} 中没有作业。请指定全班作业所在的文件夹或 zip 压缩包。`,
};

export const MARK_WORDS: Catalogue<typeof en> = { en, zh };
