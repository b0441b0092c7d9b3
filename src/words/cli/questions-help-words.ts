/** The help of `tromino questions`. */
import type { Catalogue } from "../language.js";

const en = {
  questions: {
    about: "write exam questions as a Moodle bank, or as a LaTeX exam with its key",
    seed: "the set number, which decides the questions (default: a new one)",
    count: (limit: number): string => `how many, up to ${limit} (default: 30 in a bank, 5 in an exam)`,
    kinds: "some of tile,call,number,count,line,blank (default: all, but no line in an exam)",
    output: "a .xml file for Moodle, or a .tex file",
    bank: "questions that Moodle marks",
    exam: "an exam with its key",
  },
};

const zh: typeof en = {
  questions: {
    about: "生成试题：Moodle 题库，或附参考答案的 LaTeX 试卷",
    seed: "题组编号，编号相同则题目相同（默认：随机选取）",
    count: (limit) => `题数，最多 ${limit}（默认：题库 30 题，试卷 5 题）`,
    kinds: "题型，从 tile,call,number,count,line,blank 中选取（默认：全部，但试卷不含程序找错）",
    output: "供 Moodle 导入的 .xml 文件，或 .tex 文件",
    bank: "由 Moodle 自动评分的题库",
    exam: "附参考答案的试卷",
  },
};

export const QUESTIONS_HELP: Catalogue<typeof en> = { en, zh };
