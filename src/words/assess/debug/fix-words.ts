/** Why a fix is right. */
import type { DebugFix, DebugSlip } from "../../../assess/debug/fix/report.js";
import type { Catalogue, Voice } from "../../language.js";

/** The parts of a slip that a sentence quotes, each in backticks. */
interface Quotes {
  readonly before: string;
  readonly after: string;
  readonly name: string;
}

interface FixWords {
  readonly slips: Readonly<Record<DebugSlip["kind"], (quotes: Quotes) => string>>;
  /** What goes wrong because of it. `name` is empty if there is none. */
  readonly effects: Readonly<Record<NonNullable<DebugSlip["decides"]>, (name: string) => string>>;
  readonly sentence: (line: number, slip: string, effect: string | undefined, places: number) => string;
}

const FIX_WORDS: Catalogue<FixWords> = {
  en: {
    slips: {
      comparison: ({ before, after }) => `the comparison ${before} should be ${after}`,
      sign: ({ before, after }) => `${before} has the wrong sign, and should be ${after}`,
      operator: ({ before, after }) => `${before} has the wrong operator, and should be ${after}`,
      logic: ({ before, after }) => `${before} joins the conditions wrongly, and should be ${after}`,
      division: ({ before, after }) =>
        `${before} does not give an integer, as sizes and indices must be, and ${after} does`,
      power: ({ before, after }) => `\`^\` in ${before} is exclusive or, and the power is ${after}`,
      assigns: ({ before, after }) => `${before} assigns, where ${after} would compare`,
      compares: ({ before, after }) => `${before} only compares and stores nothing, where ${after} would assign`,
      chained: ({ before, after }) =>
        `${before} compares the truth of the first test, 0 or 1, with the last value, so it should be ${after}`,
      brackets: ({ before, after }) => `${before} is worked out in the wrong order, and should be ${after}`,
      variable: ({ before, after }) => `${before} uses the wrong variable, and should be ${after}`,
      "off-by-one": ({ before, after }) => `${before} is off by one, and should be ${after}`,
      number: ({ before, after }) => `${before} has the wrong number, and should be ${after}`,
      term: ({ before, after }) =>
        `${before} has a term too ${after.length > before.length ? "few" : "many"}, and should be ${after}`,
      negation: ({ before, after }) => `${before} says the opposite of what is meant, and should be ${after}`,
      condition: ({ before, after }) =>
        `${before} tests too ${after.length > before.length ? "little" : "much"}, and should be ${after}`,
      swapped: ({ before, after }) => `things have changed places, so that ${before} stands where ${after} belongs`,
      expression: ({ before, after }) => `${before} should be ${after}`,
      "side-effect": ({ before, after, name }) =>
        `${before} also changes ${name} for all that follows, which ${after} does not`,
      "missing-call": ({ after }) => `the call ${after} is missing, so a sub-board is never tiled`,
      "missing-write": ({ after }) => `a cell of the tile is never written, since ${after} is missing`,
      "missing-statement": ({ after }) => `the step ${after} is missing`,
      "missing-break": ({ after }) => `without ${after} the case runs on into the next one`,
      "missing-return": ({ after }) => `${after} is missing, so the function does not return there as it should`,
      "base-case": ({ after }) => `nothing ends the recursion at a single cell, which takes ${after}`,
      counter: ({ after, name }) => `${name} is not raised for each tile, so tiles share a number; that takes ${after}`,
      "extra-statement": ({ before }) => `${before} does not belong there, and without it every board is right`,
      "early-return": ({ before }) => `${before} leaves the function before its work is done`,
      order: ({ before }) => `${before} runs at the wrong moment, and must be moved`,
      nesting: ({ before }) => `${before} stands in the wrong block, so it does not run just when it should`,
      "else-if": ({ before, after }) =>
        `${before} should be ${after}, since ${after === "`if`" ? "this test is needed even" : "this branch must not run"} when an earlier one holds`,
      "shared-variable": ({ name }) => `all calls share ${name}, but each needs its own`,
      "own-variable": ({ name }) =>
        `${name} is a new variable here, so what is stored in it does not last; it must be the one that is shared`,
      "by-value": ({ name }) => `${name} is passed as a copy, so what a call does to it is lost; pass it by reference`,
      "counter-late": ({ after, name }) =>
        `${name} changes between the writes of one tile's cells, so keep the tile's number in ${after} first`,
      "shared-rows": ({ before, after }) =>
        `${before} repeats one and the same row, so a write shows in every row; ${after} makes separate ones`,
      address: ({ before, after }) => `\`scanf\` needs the address of each variable, so ${before} should be ${after}`,
      "array-size": ({ before, after }) => `${before} leaves no room for the larger boards, and ${after} does`,
      "cell-type": ({ before, after }) => `${before} cannot hold the numbers of all the tiles, and ${after} can`,
    },
    effects: {
      branch: () => "As it is, the wrong branch can be taken",
      loop: () => "As it is, the loop makes the wrong turns",
      cell: () => "As it is, it can name the wrong cell",
      label: () => "As it is, a cell can get the wrong number",
      argument: (name) => `As it is, the call can get the wrong ${name || "arguments"}`,
      variable: (name) => `As it is, ${name || "a variable"} can get the wrong value`,
    },
    sentence: (line, slip, effect, places) =>
      `Line ${line}: ${slip}.${effect === undefined ? "" : ` ${effect}.`}${places > 1 ? ` The same goes for ${places === 2 ? "one more place" : `${places - 1} more places`}.` : ""}`,
  },
  zh: {
    slips: {
      comparison: ({ before, after }) => `比较 ${before} 应为 ${after}`,
      sign: ({ before, after }) => `${before} 的加减号写反了，应为 ${after}`,
      operator: ({ before, after }) => `${before} 用错了运算符，应为 ${after}`,
      logic: ({ before, after }) => `${before} 连接条件的方式不对，应为 ${after}`,
      division: ({ before, after }) => `${before} 的结果不是整型，而边长和下标必须是整数，应为 ${after}`,
      power: ({ before, after }) => `${before} 中的 \`^\` 是异或，乘方应写成 ${after}`,
      assigns: ({ before, after }) => `${before} 是赋值，比较应写成 ${after}`,
      compares: ({ before, after }) => `${before} 只是比较，什么也没有存入，赋值应写成 ${after}`,
      chained: ({ before, after }) => `${before} 是拿前一个比较的结果（0 或 1）与最后的值比较，应为 ${after}`,
      brackets: ({ before, after }) => `${before} 的运算顺序不对，应为 ${after}`,
      variable: ({ before, after }) => `${before} 用错了变量，应为 ${after}`,
      "off-by-one": ({ before, after }) => `${before} 差了 1，应为 ${after}`,
      number: ({ before, after }) => `${before} 中的数不对，应为 ${after}`,
      term: ({ before, after }) => `${before} ${after.length > before.length ? "少" : "多"}了一项，应为 ${after}`,
      negation: ({ before, after }) => `${before} 的意思正好相反，应为 ${after}`,
      condition: ({ before, after }) =>
        `${before} ${after.length > before.length ? "少" : "多"}了一个条件，应为 ${after}`,
      swapped: ({ before, after }) => `位置写反了，${before} 应为 ${after}`,
      expression: ({ before, after }) => `${before} 应为 ${after}`,
      "side-effect": ({ before, after, name }) => `${before} 还会改变 ${name}，影响后面的语句，而 ${after} 不会`,
      "missing-call": ({ after }) => `缺少递归调用 ${after}，有一个子棋盘没有被覆盖`,
      "missing-write": ({ after }) => `缺少 ${after}，骨牌有一个方格没有写入`,
      "missing-statement": ({ after }) => `缺少 ${after} 这一步`,
      "missing-break": ({ after }) => `缺少 ${after}，这个分支会接着执行下一个分支`,
      "missing-return": ({ after }) => `缺少 ${after}，函数没有在这里正确返回`,
      "base-case": ({ after }) => `子棋盘只剩一个方格时递归没有结束，需要 ${after}`,
      counter: ({ after, name }) => `${name} 没有随每块骨牌增加，不同的骨牌编号相同，需要 ${after}`,
      "extra-statement": ({ before }) => `${before} 是多余的，去掉后每个棋盘都正确`,
      "early-return": ({ before }) => `${before} 使函数没做完就返回了`,
      order: ({ before }) => `${before} 执行的时机不对，需要移动位置`,
      nesting: ({ before }) => `${before} 放错了语句块，没有恰好在该执行的时候执行`,
      "else-if": ({ before, after }) =>
        `${before} 应为 ${after}，因为前面的条件成立时，${after === "`if`" ? "这个条件仍要判断" : "这个分支不能执行"}`,
      "shared-variable": ({ name }) => `各层递归共用 ${name}，而每次调用都需要自己的一份`,
      "own-variable": ({ name }) => `${name} 在这里是一个新的局部变量，存入的值留不下来，应当使用共用的那一个`,
      "by-value": ({ name }) => `${name} 是按值传递的，调用中对它的修改会丢失，应按引用传递`,
      "counter-late": ({ after, name }) => `写同一块骨牌的各个方格之间 ${name} 变了，应先把骨牌编号存入 ${after}`,
      "shared-rows": ({ before, after }) =>
        `${before} 的各行是同一个列表，写一行就改了所有行；${after} 的各行才是独立的`,
      address: ({ before, after }) => `\`scanf\` 需要变量的地址，${before} 应为 ${after}`,
      "array-size": ({ before, after }) => `${before} 放不下较大的棋盘，应为 ${after}`,
      "cell-type": ({ before, after }) => `${before} 存不下所有骨牌的编号，应为 ${after}`,
    },
    effects: {
      branch: () => "否则可能进入错误的分支",
      loop: () => "否则循环的范围不对",
      cell: () => "否则可能指向错误的方格",
      label: () => "否则方格可能得到错误的骨牌编号",
      argument: (name) => `否则调用得到的参数${name && ` ${name} `}可能不对`,
      variable: (name) => `否则${name ? ` ${name} ` : "变量"}的值可能不对`,
    },
    sentence: (line, slip, effect, places) =>
      `第 ${line} 行：${slip}。${effect === undefined ? "" : `${effect}。`}${places > 1 ? `另有 ${places - 1} 处也是如此。` : ""}`,
  },
};

/** Why the fix is right: a sentence for each slip that it mends. */
export function fixSentences({ slips }: DebugFix, { language }: Voice): string[] {
  const words = FIX_WORDS[language];
  const quoted = (text: string | null): string => (text ? `\`${text.replace(/(?<=.);$/u, "")}\`` : "");
  return slips.map(({ kind, line, places, before, after, decides, name }) => {
    const quotes = { before: quoted(before), after: quoted(after), name: quoted(name) };
    const effect = decides === null || kind === "side-effect" ? undefined : words.effects[decides](quotes.name);
    return words.sentence(line, words.slips[kind](quotes), effect, places);
  });
}
