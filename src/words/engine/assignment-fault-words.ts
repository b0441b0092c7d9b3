/** What is wrong at a line of an assignment's file. */
import type { Problem } from "../../engine/board/problem.js";
import { quoted } from "../values.js";

type Fault = Problem<"bad-assignment">;

export function en({ line, key, cause, wanted }: Fault): string {
  const [first, second] = wanted;
  const causes: Record<Fault["cause"], string> = {
    syntax: `${quoted(key)} is not TOML. Write key = value, with text in "straight quotes".`,
    character: `${key} is no sign of TOML. Type its plain form, with straight quotes.`,
    twice: `${quoted(key)} sets a key a second time. Keep one of the two.`,
    "unknown-key": `${quoted(key)} is no key here. The keys are: ${wanted.join(", ")}. Keys of the whole file stand above its first [table].`,
    missing: `the key ${key} is missing. See an example with: tromino assignment`,
    text: `${key} takes text in "quotes".`,
    whole: `${key} takes a whole number from ${first} to ${second}, with no quotes.`,
    number: `${key} takes a number from ${first} to ${second}, with no quotes.`,
    choice: `${key} takes ${wanted.join(" or ")}.`,
    form: `${key} has the wrong form. Write it as in: ${first}`,
    template: `${key} may hold {k} or {side}, and {row} together with {col}.`,
    needs: `${key} needs a line such as: ${first}`,
  };
  return `Line ${line} of the assignment: ${causes[cause]}`;
}

export function zh({ line, key, cause, wanted }: Fault): string {
  const [first, second] = wanted;
  const causes: Record<Fault["cause"], string> = {
    syntax: `${quoted(key)} 不符合 TOML 格式。请写成“键 = 值”，文字要放在英文引号里。`,
    character: `${key} 不是 TOML 的符号。请改用英文（半角）符号。`,
    twice: `${quoted(key)} 重复设置了同一个键。请只保留一处。`,
    "unknown-key": `这里不能使用键 ${quoted(key)}。可用的键有：${wanted.join("、")}。整个文件的键要写在第一个 [表] 之前。`,
    missing: `缺少键 ${key}。查看示例请运行：tromino assignment`,
    text: `${key} 的值应为放在英文引号里的文字。`,
    whole: `${key} 的值应为 ${first} 到 ${second} 的整数，不加引号。`,
    number: `${key} 的值应为 ${first} 到 ${second} 的数，不加引号。`,
    choice: `${key} 的值应为 ${wanted.join(" 或 ")}。`,
    form: `${key} 的格式不对。写法例如：${first}`,
    template: `${key} 中可以使用 {k} 或 {side}，{row} 和 {col} 要同时出现。`,
    needs: `使用 ${key} 时还需要这样一行：${first}`,
  };
  return `作业要求第 ${line} 行：${causes[cause]}`;
}
