/** What a row says of how its student's files were found, and what is said of files that are nobody's. */
import type { Remark } from "../../../assess/mark/class/identity.js";
import type { Catalogue, Voice } from "../../language.js";
import { quoted } from "../../values.js";
import { obstacleSentence } from "./sentences.js";

const MOST_NAMES = 8;

const listed = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMES).map(quoted).join(", ") +
  (names.length > MOST_NAMES ? `, … (+${names.length - MOST_NAMES})` : "");

const en = {
  attempts: (counted: string, setAside: string): string =>
    `The last attempt counts: ${counted}. Set aside: ${setAside}.`,
  late: "Handed in late.",
  group: (members: string): string => `Handed in together by ${members}.`,
  severalAnswers: (files: string): string =>
    `Taken for one student, though each of these looks like a whole answer: ${files}.`,
  notRead: (files: string): string => `No program or output was read from ${files}.`,
  quoted: (files: string): string => `The code in ${files} was left aside, as there is a source file.`,
  unopened: (file: string, why: string): string => `${file} was not opened. ${why}`,
  strays: (files: string): string => `These lie beside the students' work, and were not marked: ${files}.`,
};

const REMARK_WORDS: Catalogue<typeof en> = {
  en,
  zh: {
    attempts: (counted, setAside) => `以最后一次提交为准：${counted}。未采用：${setAside}。`,
    late: "迟交。",
    group: (members) => `由 ${members} 共同提交。`,
    severalAnswers: (files) => `已按一名学生处理，但以下各项都像是一份完整的作业：${files}。`,
    notRead: (files) => `未从 ${files} 中读取程序或输出。`,
    quoted: (files) => `已有源文件，因此未采用 ${files} 中的代码。`,
    unopened: (file, why) => `未能打开 ${file}。${why}`,
    strays: (files) => `以下文件不属于任何学生，未予批改：${files}。`,
  },
};

function remarkSentence(remark: Remark, voice: Voice): string {
  const words = REMARK_WORDS[voice.language];
  switch (remark.code) {
    case "attempts":
      return words.attempts(quoted(remark.counted), listed(remark.setAside));
    case "late":
      return words.late;
    case "group":
      return words.group(listed(remark.members));
    case "several-answers":
      return words.severalAnswers(listed(remark.files));
    case "not-read":
      return words.notRead(listed(remark.files));
    case "quoted":
      return words.quoted(listed(remark.files));
    default:
      return words.unopened(quoted(remark.file), obstacleSentence(remark.obstacle, voice));
  }
}

export function remarkSentences(remarks: readonly Remark[], voice: Voice): string[] {
  return remarks.map((remark) => remarkSentence(remark, voice));
}

/** One sentence, or none if there are no such files. */
export function straySentences(strays: readonly string[], voice: Voice): string[] {
  return strays.length === 0 ? [] : [REMARK_WORDS[voice.language].strays(listed(strays))];
}
