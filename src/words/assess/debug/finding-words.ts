/** What is wrong at a line of a student's source. Each follows the number of its line. */
import type { DebugFinding } from "../../../assess/debug/report.js";
import type { Catalogue } from "../../language.js";
import { TERM_FINDINGS } from "./term-words.js";

/** A finding's facts in words. `cell` and `quadrant` are empty where it has none. `wanted` is the cell that its texts name. */
type Findings = Record<
  DebugFinding["kind"],
  (facts: { cell: string; quadrant: string; wanted: string; lines: string; texts: readonly string[] }) => string
>;

/** A character that cannot be seen, or looks like another, is told by its code. */
function characterText(character: string): string {
  const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  return /^[ -~]+$/u.test(character)
    ? `\`${character}\``
    : /^[\p{Z}\p{C}]$/u.test(character)
      ? code
      : `${character} (${code})`;
}

const en: Findings = {
  "wrong-test": ({ cell, quadrant, texts: [test, value] }) =>
    `the test ${test} is ${value} here, which sends this call the wrong way. Its hole ${cell} is in the ${quadrant} quadrant. Either the test is wrong, or the branch that it leads to.`,
  "hole-outside": ({ cell, quadrant }) =>
    `the call for the ${quadrant} quadrant gets the hole ${cell}, which lies outside that quadrant.`,
  "wrong-hole": ({ cell, quadrant }) =>
    `the call for the ${quadrant} quadrant gets the hole ${cell}. It needs the cell that is already taken there: the caller's hole, or else the cell at the centre.`,
  "wrong-area": ({ cell, quadrant, texts: [size] }) =>
    quadrant === ""
      ? `this call gets the ${size} sub-board at ${cell}, which is no quadrant of its caller's.`
      : `this is a second call for the ${quadrant} quadrant.`,
  "quadrant-missed": ({ quadrant }) => `the call ends here, and has made no call for its ${quadrant} quadrant.`,
  "cell-missed": ({ cell }) => `the call ends here, and has not written ${cell}, a cell of its centre tile.`,
  "written-twice": ({ cell, texts: [label, old] }) => `it writes ${label} on ${cell}, which already holds ${old}.`,
  "hole-covered": ({ cell, texts: [label] }) => `it writes ${label} on the hole ${cell}.`,
  "off-board": ({ cell }) => `it uses the cell ${cell}, which is off the board.`,
  "wrong-cell": ({ cell, texts: [label] }) =>
    `it writes ${label} on ${cell}, which is no cell of this call's centre tile.`,
  "two-numbers": ({ cell, texts: [label, other] }) =>
    `it writes ${label} on ${cell}, but another cell of the same tile has ${other}.`,
  "same-number": ({ cell, texts: [label] }) =>
    `it writes ${label} on ${cell}, but the tile beside it has that number too.`,
  "shared-rows": ({ texts: [code] }) =>
    `${code} makes all rows one and the same list, so a write fills a whole column.`,
  endless: () => "the recursion does not end. No test stops it when the sub-board is a single cell.",
  "endless-loop": () => "this has not come to an end after millions of steps.",
  unset: ({ texts: [code] }) => `${code} is read before it has a value.`,
  "off-array": ({ texts: [code] }) => `${code} reaches past the end of an array.`,
  "float-index": ({ texts: [code] }) => `${code} needs whole numbers, and gets a floating-point one.`,
  "division-by-zero": ({ texts: [code] }) => `${code} divides by zero.`,
  stopped: () => "the program stops here, before the board is covered.",
  null: ({ texts: [code] }) => `${code} uses an object or a pointer that is not there.`,
  crash: ({ texts: [code, name, message] }) =>
    `${code} crashes${name && ` with ${name}`}${message && ` (${message})`}.`,
  "label-too-large": ({ texts: [code] }) =>
    `the board's cells are too narrow for the tile's number that ${code} is given. Use a wider type, such as int.`,

  "wrong-argument": ({ quadrant, texts: [name, had, wanted] }) =>
    `the call for the ${quadrant} quadrant gets ${name} = ${had}, and needs ${wanted}.`,
  "wrong-write": ({ cell, quadrant, wanted }) =>
    `it writes ${cell}, but the centre cell of the ${quadrant} quadrant is ${wanted}.`,
  "wrong-value": ({ texts: [name, code, had, wanted] }) =>
    name === code
      ? `${name} is ${had} here, and should be ${wanted}.`
      : `${name} is worked out wrongly, so ${code} is ${had} where it should be ${wanted}.`,
  "extra-call": () => "this call is one too many: each quadrant already has its own.",
  "late-write": ({ quadrant }) =>
    `the ${quadrant} quadrant is called before its centre cell is written, so that call finds no hole.`,
  "early-return": () => "this return leaves the call before all four quadrants are done.",
  "board-copied": ({ texts: [name] }) =>
    `${name} is passed by value, so each call writes on a copy, which is then lost. Pass a reference or a pointer.`,
  "base-case": ({ texts: [fault] }) =>
    fault === "always"
      ? "this test ends every call at once, however large its sub-board is."
      : fault === "stops-early"
        ? "the recursion stops at a 2×2 board without laying its tile. Only a single cell needs nothing."
        : `a single cell is split again, so the recursion never ends. ${fault === "missing" ? "Return at once when the side is 1." : "This test should stop it."}`,
  fraction: ({ texts: [code] }) =>
    `${code} gives a floating-point number, which cannot be an index. Divide with // instead.`,
  mended: ({ texts: [code] }) => `${code} has to change.`,
  "corner-forgotten": ({ lines }) =>
    `the corner is forgotten. The code is right only for a sub-board at the top left of the board; elsewhere, add the sub-board's top row and left column to each place in it${lines}.`,
  "no-corner": ({ texts: [name] }) =>
    `no parameter of ${name} says where its sub-board lies, so it cannot tell one quadrant from another. Pass the sub-board's top row and left column too.`,
  "row-column-swapped": ({ lines }) =>
    `row and column are swapped${lines}. Keep one order everywhere: in the parameters, in the calls and in the indices.`,
  "centre-off-by-one": ({ cell, wanted, lines }) =>
    `the centre is off by one${lines}. The four middle cells start at ${wanted}, and it takes them to start at ${cell}.`,

  "stray-character": ({ texts: [stray, meant] }) =>
    `it has the character ${characterText(stray)}, which is no part of the language. ${meant === "" ? "Delete it." : `Type ${meant === " " ? "a plain space" : characterText(meant)} instead.`}`,
  "mixed-tabs": () =>
    "it is indented with a different mix of tabs and spaces than the lines around it. Use only spaces.",
  "missing-token": ({ texts: [token] }) => `a ${token} is missing.`,
  syntax: ({ texts: [token] }) =>
    `there is a syntax error here or close by${token ? `: a ${token} seems to be missing` : ""}. Check the brackets and the punctuation.`,
  indentation: () => "its indentation matches no block around it.",
  undeclared: ({ texts: [name] }) => `${name} is not declared, or not visible here. Check its spelling.`,
  redeclared: ({ texts: [name] }) => `${name} is declared a second time.`,
  "argument-count": ({ texts: [name, given, wanted] }) =>
    wanted === undefined
      ? `${name} has the wrong number of arguments.`
      : `${name} is given ${given} arguments, and takes ${wanted}.`,
  "static-context": ({ texts: [name] }) =>
    `${name} belongs to an object, and this static code has none. Make it static, or make an object.`,
  lossy: ({ texts: [from, to] }) => `a value of type ${from} does not fit in ${to} without a cast.`,
  "wrong-type": ({ texts: [from, to] }) => `a value of type ${from} stands where ${to} is needed.`,
  "constant-assigned": ({ texts: [name] }) => `${name} is a constant, and cannot be assigned.`,
  "maybe-unset": ({ texts: [name] }) => `${name} may have no value yet. Give it one where it is declared.`,
  "missing-return": ({ texts: [name] }) => `${name} can come to its end without returning a value.`,
  "not-imported": ({ texts: [name, path] }) => `${name} is not imported. Add \`import ${path}.${name};\` at the top.`,
  unreachable: () => "no run can get to this statement.",

  "missing-address": ({ texts: [code] }) => `scanf needs the address of ${code} to put a number there. Write &${code}.`,
  "never-called": ({ texts: [name] }) => `${name} is never called, so nothing is covered.`,
  "ignores-hole": ({ texts: [name] }) =>
    `the program reads a hole, but this call of ${name} and the board are the same for every hole.`,
  "first-call-from-one": ({ texts: [name] }) =>
    `the first call of ${name} starts at (1,1), but the rest of the program counts rows and columns from 0.`,
  "k-for-side": ({ texts: [parameter, given, wanted, name] }) =>
    `${name} gets k = ${given} as its ${parameter}, and needs the board's side, 2^k = ${wanted}.`,
  "xor-for-power": ({ texts: [code] }) =>
    `in ${code}, the sign ^ is exclusive or, and no power. For 2 to the power k, write 1 << k.`,
  "wrong-first-argument": ({ texts: [parameter, given, wanted, name] }) =>
    `the first call of ${name} gets ${given} as its ${parameter}, where it needs ${wanted}.`,
  "wrong-start": ({ texts: [name] }) =>
    `${name} tiles a fresh board rightly, but not the one that it is given here. Look at how the board and the hole are set up before this call.`,
  "small-array": ({ texts: [code, size] }) =>
    `this array is too small for the ${size} board: ${code} reaches past its end.`,
  "vast-array": () =>
    "this array fits in no computer's memory, so the program does not link or does not start. 1024×1024 is plenty.",
  "printed-size": ({ texts: [printed, size] }) =>
    `the array holds a right ${size} board, but ${printed} cells are printed. Check the bounds of this loop.`,
  "wrong-print": () => "the array holds a right board, but this prints something else. Check its indices.",
  "prints-nothing": ({ texts }) =>
    texts.length > 0
      ? "the board is right, but the body of this loop, which would print it, never runs. Check its bounds, and that it is reached."
      : "the board is right after this call, but it is never printed.",
  "never-ends": () => "the program prints a right board, and then this loop never ends.",
  "refuses-size": ({ texts: [size] }) => `the program turns down the ${size} board, which was asked for.`,
  ...TERM_FINDINGS.en,
};

const truth = (value: string): string => (value === "true" ? "真" : value === "false" ? "假" : value);

const zh: Findings = {
  "wrong-test": ({ cell, quadrant, texts: [test, value] }) =>
    `条件 ${test} 在这里为${value === "true" ? "真" : "假"}，使本次调用走错了分支。它的特殊方格 ${cell} 在${quadrant}子棋盘。错误在这个条件，或在它所进入的分支中。`,
  "hole-outside": ({ cell, quadrant }) => `对${quadrant}子棋盘的调用传入了特殊方格 ${cell}，但它不在这个子棋盘内。`,
  "wrong-hole": ({ cell, quadrant }) =>
    `对${quadrant}子棋盘的调用传入了特殊方格 ${cell}。应传入其中已被占用的方格：原来的特殊方格，或靠近中心的那个方格。`,
  "wrong-area": ({ cell, quadrant, texts: [size] }) =>
    quadrant === ""
      ? `这次调用得到的是左上角在 ${cell} 的 ${size} 棋盘，它不是当前棋盘的四个子棋盘之一。`
      : `这是对${quadrant}子棋盘的第二次调用。`,
  "quadrant-missed": ({ quadrant }) => `本次调用到此结束，却没有对${quadrant}子棋盘递归。`,
  "cell-missed": ({ cell }) => `本次调用到此结束，却没有填写中央骨牌的方格 ${cell}。`,
  "written-twice": ({ cell, texts: [label, old] }) => `在 ${cell} 填入了 ${label}，但那里已经填过 ${old}。`,
  "hole-covered": ({ cell, texts: [label] }) => `在特殊方格 ${cell} 上填入了 ${label}。`,
  "off-board": ({ cell }) => `访问了棋盘之外的方格 ${cell}。`,
  "wrong-cell": ({ cell, texts: [label] }) => `在 ${cell} 填入了 ${label}，但它不属于本次调用的中央骨牌。`,
  "two-numbers": ({ cell, texts: [label, other] }) =>
    `在 ${cell} 填入了 ${label}，但同一块骨牌的另一个方格是 ${other}。`,
  "same-number": ({ cell, texts: [label] }) => `在 ${cell} 填入了 ${label}，但相邻的骨牌也是这个编号。`,
  "shared-rows": ({ texts: [code] }) => `${code} 使各行成为同一个列表，填一个方格就会填满一整列。`,
  endless: () => "递归不会终止：子棋盘只剩一个方格时，没有条件让它返回。",
  "endless-loop": () => "这里执行了数百万步仍未结束。",
  unset: ({ texts: [code] }) => `${code} 还没有赋值就被读取了。`,
  "off-array": ({ texts: [code] }) => `${code} 数组越界。`,
  "float-index": ({ texts: [code] }) => `${code} 需要整数，得到的却是浮点数。`,
  "division-by-zero": ({ texts: [code] }) => `${code} 的除数为 0。`,
  stopped: () => "棋盘还没有覆盖完，程序就在这里终止了。",
  null: ({ texts: [code] }) => `${code} 使用了空指针或空对象。`,
  crash: ({ texts: [code, name, message] }) => `${code} 运行出错${name && `：${name}`}${message && `（${message}）`}。`,
  "label-too-large": ({ texts: [code] }) =>
    `棋盘元素的类型太小，存不下赋给 ${code} 的骨牌编号。请改用 int 等更大的类型。`,

  "wrong-argument": ({ quadrant, texts: [name, had, wanted] }) =>
    `对${quadrant}子棋盘的调用传入了 ${name} = ${had}，应为 ${wanted}。`,
  "wrong-write": ({ cell, quadrant, wanted }) => `填写了 ${cell}，而${quadrant}子棋盘靠近中心的方格是 ${wanted}。`,
  "wrong-value": ({ texts: [name, code, had, wanted] }) =>
    name === code
      ? `${name} 在这里是 ${truth(had)}，应为 ${truth(wanted)}。`
      : `${name} 算错了，使 ${code} 的值为 ${truth(had)}，应为 ${truth(wanted)}。`,
  "extra-call": () => "这次调用是多余的：每个子棋盘都已经递归过了。",
  "late-write": ({ quadrant }) => `先对${quadrant}子棋盘递归，后填它靠近中心的方格，递归时就找不到特殊方格了。`,
  "early-return": () => "这条 return 语句使调用提前结束，四个子棋盘还没有处理完。",
  "board-copied": ({ texts: [name] }) => `${name} 是按值传递的，每次调用只修改了副本，返回后就丢失了。请传引用或指针。`,
  "base-case": ({ texts: [fault] }) =>
    fault === "always"
      ? "不论子棋盘多大，这个条件都让调用立即返回。"
      : fault === "stops-early"
        ? "递归在 2×2 棋盘处就返回了，没有放上它的骨牌。只有单个方格才不需要覆盖。"
        : `只剩一个方格时仍在分割，递归不会终止。${fault === "missing" ? "边长为 1 时应直接返回。" : "这个条件本应让它返回。"}`,
  fraction: ({ texts: [code] }) => `${code} 的结果是浮点数，不能作下标。请改用整除 //。`,
  mended: ({ texts: [code] }) => `${code} 需要修改。`,
  "corner-forgotten": ({ lines }) =>
    `漏掉了子棋盘的左上角。这些代码只对位于棋盘左上角的子棋盘成立；对其他子棋盘，每个位置都要加上它左上角的行号和列号${lines}。`,
  "no-corner": ({ texts: [name] }) =>
    `${name} 没有表示子棋盘位置的参数，无法区分各个子棋盘。请把子棋盘左上角的行号和列号也作为参数传入。`,
  "row-column-swapped": ({ lines }) => `行和列写反了${lines}。参数、调用和下标中应始终保持同一种顺序。`,
  "centre-off-by-one": ({ cell, wanted, lines }) =>
    `中心位置差了一格${lines}。中央四格从 ${wanted} 开始，程序却当作从 ${cell} 开始。`,

  "stray-character": ({ texts: [stray, meant] }) =>
    `有非法字符 ${characterText(stray)}。${meant === "" ? "请把它删掉。" : `请改为${meant === " " ? "普通空格" : ` ${characterText(meant)}`}。`}`,
  "mixed-tabs": () => "缩进中制表符和空格的用法与上下行不一致。请只用空格缩进。",
  "missing-token": ({ texts: [token] }) => `缺少 ${token}。`,
  syntax: ({ texts: [token] }) => `这一行或附近有语法错误${token ? `：似乎缺少 ${token}` : ""}。请检查括号和标点。`,
  indentation: () => "缩进与周围的任何一层都对不齐。",
  undeclared: ({ texts: [name] }) => `${name} 未声明，或在这里不可见。请检查拼写。`,
  redeclared: ({ texts: [name] }) => `${name} 被重复定义。`,
  "argument-count": ({ texts: [name, given, wanted] }) =>
    wanted === undefined ? `${name} 的实参个数不对。` : `${name} 需要 ${wanted} 个参数，却传入了 ${given} 个。`,
  "static-context": ({ texts: [name] }) =>
    `静态方法中不能直接使用非静态成员 ${name}。请把它声明为静态的，或先创建对象。`,
  lossy: ({ texts: [from, to] }) => `把 ${from} 类型的值赋给 ${to} 可能损失精度，需要强制类型转换。`,
  "wrong-type": ({ texts: [from, to] }) => `类型不匹配：这里需要 ${to}，得到的却是 ${from}。`,
  "constant-assigned": ({ texts: [name] }) => `${name} 是常量，不能赋值。`,
  "maybe-unset": ({ texts: [name] }) => `${name} 可能尚未初始化。请在声明时赋初值。`,
  "missing-return": ({ texts: [name] }) => `${name} 可能没有返回值就结束。`,
  "not-imported": ({ texts: [name, path] }) => `没有导入 ${name}。请在文件开头加上 \`import ${path}.${name};\``,
  unreachable: () => "这条语句永远执行不到。",

  "missing-address": ({ texts: [code] }) => `输入函数需要 ${code} 的地址才能存入数值。应写成 &${code}。`,
  "never-called": ({ texts: [name] }) => `${name} 从未被调用，棋盘没有被覆盖。`,
  "ignores-hole": ({ texts: [name] }) =>
    `程序读入了特殊方格，但无论它在哪里，对 ${name} 的这次调用和输出的棋盘都一样。`,
  "first-call-from-one": ({ texts: [name] }) =>
    `首次调用 ${name} 时从 (1,1) 开始，而程序其余部分的行号、列号从 0 开始。`,
  "k-for-side": ({ texts: [parameter, given, wanted, name] }) =>
    `${name} 的参数 ${parameter} 得到的是 k = ${given}，而它需要的是棋盘的边长 2^k = ${wanted}。`,
  "xor-for-power": ({ texts: [code] }) => `${code} 中的 ^ 是按位异或，不是乘方。2 的 k 次方应写成 1 << k。`,
  "wrong-first-argument": ({ texts: [parameter, given, wanted, name] }) =>
    `首次调用 ${name} 时，参数 ${parameter} 得到的是 ${given}，应为 ${wanted}。`,
  "wrong-start": ({ texts: [name] }) =>
    `${name} 能正确覆盖新建的棋盘，却不能覆盖这里给它的棋盘。请检查调用之前对棋盘和特殊方格的初始化。`,
  "small-array": ({ texts: [code, size] }) => `这个数组太小，放不下 ${size} 的棋盘：${code} 越界。`,
  "vast-array": () => "这个数组太大，任何计算机的内存都放不下，程序无法链接或启动。1024×1024 已经足够。",
  "printed-size": ({ texts: [printed, size] }) =>
    `数组中是正确的 ${size} 棋盘，输出的却是 ${printed} 个方格。请检查这个循环的边界。`,
  "wrong-print": () => "数组中的棋盘是正确的，这里输出的却不是它。请检查下标。",
  "prints-nothing": ({ texts }) =>
    texts.length > 0
      ? "棋盘是正确的，但这个输出循环的循环体一次也没有执行。请检查循环条件，以及程序是否执行到了这里。"
      : "这次调用之后棋盘是正确的，但程序没有把它输出。",
  "never-ends": () => "程序输出了正确的棋盘，随后在这里陷入死循环。",
  "refuses-size": ({ texts: [size] }) => `程序不接受 ${size} 的棋盘，而这是要求的规模。`,
  ...TERM_FINDINGS.zh,
};

export const FINDING_WORDS: Catalogue<Findings> = { en, zh };
