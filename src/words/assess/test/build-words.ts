/** What is said about building a source. */
import type { Forgiven, Unbuilt } from "../../../assess/tester/building.js";
import type { Catalogue, Voice } from "../../language.js";
import { inert } from "../../values.js";

const en = {
  forgave: (things: readonly string[]): string => `Forgiven: ${things.join("; ")}.`,
  forgiven: {
    encoding: (name: string): string => `text that is not UTF-8, read as ${name}`,
    "void-main": (): string => "void main",
    header: (name: string): string => name,
    function: (name: string): string => name,
    console: (call: string): string => `${call}, which is skipped`,
    include: (name: string): string => `no #include for ${name}`,
    "old-c": (): string => "old C, such as a missing type or declaration",
    "old-cpp": (): string => "code that only older C++ compilers take",
    "taken-name": (name: string): string => `the name ${name}, which the standard library also uses`,
    "loop-scope": (name: string): string => `a loop that uses the ${name} of an earlier loop`,
    "cpp-in-c": (): string => "C++ in a .c file",
    package: (name: string): string => `package ${name}`,
    "class-name": (name: string): string => `class ${name} in a file of another name`,
    drawing: (name: string): string => `drawing with ${name}, which is skipped`,
  } satisfies Record<Forgiven["code"], unknown>,
  missing: (tool: string): string => `${tool} was not found, so only tromino's interpreter ran the program.`,
  error: "It does not build. The first message is:",
  lacks: (name: string): string => `It does not build here, and seems to need ${name}. The first message is:`,
  noMain: "It has no main, so there is no program to run.",
  late: "The build was stopped at its time limit.",
  outOfMemory: "The build was stopped at its memory limit.",
};

const zh: typeof en = {
  forgave: (things) => `已兼容：${things.join("；")}。`,
  forgiven: {
    encoding: (name) => `文件不是 UTF-8 编码，按 ${name} 读取`,
    "void-main": () => "void main",
    header: (name) => name,
    function: (name) => name,
    console: (call) => `${call}（已跳过）`,
    include: (name) => `${name} 缺少 #include`,
    "old-c": () => "旧式 C 写法，如省略类型或声明",
    "old-cpp": () => "只有旧版 C++ 编译器才接受的写法",
    "taken-name": (name) => `${name} 与标准库重名`,
    "loop-scope": (name) => `循环沿用了前一个循环中定义的 ${name}`,
    "cpp-in-c": () => ".c 文件中的 C++ 代码",
    package: (name) => `package ${name}`,
    "class-name": (name) => `类名 ${name} 与文件名不同`,
    drawing: (name) => `${name} 绘图（已跳过）`,
  },
  missing: (tool) => `找不到 ${tool}，因此只用 tromino 的解释器运行了程序。`,
  error: "编译失败。第一条错误信息：",
  lacks: (name) => `在本机无法编译，程序似乎需要 ${name}。第一条错误信息：`,
  noMain: "没有 main 函数，因此没有可运行的程序。",
  late: "编译超过时间限制，已被终止。",
  outOfMemory: "编译超过内存限制，已被终止。",
};

const BUILDING_WORDS: Catalogue<typeof en> = { en, zh };

export function forgivenSentences(forgiven: readonly Forgiven[], { language }: Voice): string[] {
  const words = BUILDING_WORDS[language];
  const things = forgiven.map(({ code, text }) => words.forgiven[code](inert(text)));
  return things.length === 0 ? [] : [words.forgave(things)];
}

/** Why there is no program, and the lines of the compiler's message that follow that sentence. */
export function unbuiltText(unbuilt: Unbuilt, { language }: Voice): { sentence: string; message: string[] } {
  const words = BUILDING_WORDS[language];
  if ("missing" in unbuilt) return { sentence: words.missing(unbuilt.missing), message: [] };
  const { error, lacks } = unbuilt;
  if (lacks === "main" || lacks === "time" || lacks === "memory")
    return { sentence: { main: words.noMain, time: words.late, memory: words.outOfMemory }[lacks], message: [] };
  return { sentence: lacks === undefined ? words.error : words.lacks(inert(lacks)), message: error.split("\n") };
}
