/** The page's table of a class. What it shares with the command is in words/assess/mark/. */
import type { SheetFault } from "../../assess/mark/sheets/cells.js";
import { sheetFaultSentence } from "../assess/mark/sheet-fault-words.js";
import type { Catalogue, Language } from "../language.js";
import { inert } from "../values.js";
import { voice } from "./check-view-voice.js";

const counted = (count: number, one: string): string => `${count} ${one}${count === 1 ? "" : "s"}`;
const some = (count: number, examples: readonly string[], comma: string): string =>
  examples.map(inert).join(comma) + (count > examples.length ? `${comma}…` : "");

const en = {
  table: "Class table",
  outOf: (points: number): string => `out of ${points}`,
  noAssignment: "no assignment, out of 100",
  close: "Close the table",
  addFiles: "Add files",
  addFolder: "Add a folder",
  opening: "Opening the files…",
  progress: (done: number, all: number): string => `${done} of ${all} checked`,
  noCompiler: "No compiler was used: the programs ran in this page's interpreter.",
  csv: "Download CSV",
  feedback: "Feedback",
  filled: "Filled gradebook",
  openSheet: "Open a gradebook or report",
  groups: "Show a group",
  everybody: "Everybody",
  byHand: "For your eye",
  failedAt: "Failed:",
  firstFault: "First fault:",
  sum: "sum of the checks",
  yourScore: "Your score",
  comment: "Comment to the student",
  commented: "comment",
  noted: "note",
  badScore: (outOf: number): string => `Type a number from 0 to ${outOf}, or leave it empty. This one is not kept.`,
  scaled: (score: number, outOf: number): string =>
    `You typed ${score} out of ${outOf}. It is scaled to the new total.`,
  noStudents: (name: string): string =>
    `No student's work was found in ${name}. Choose the class's zip, folder or files.`,
  unclear: (name: string): string => `It is not clear who the students in ${name} are. Which of these is right?`,
  level: (count: number, examples: readonly string[]): string =>
    `${counted(count, "student")}: ${some(count, examples, ", ")}`,
  whoIsStudent: "Who is a student",
  foundLevel: "Students: as found",
  atLevel: (level: number): string =>
    `Students: ${level === 1 ? "what lies at the top" : `${counted(level - 1, "folder")} down`}`,
  andOthers: (first: string, others: number): string => `${first} and ${counted(others, "other")}`,
  origins: "Files, and who is a student",
  takeOut: (name: string): string => `Take out ${name}`,
  column: (heading: string): string => `is filled in under ${heading}`,
  whichColumn: (name: string): string => `Which column of ${name} is this assignment's?`,
  orphans: (names: string): string =>
    `You typed a score or comment for ${names}, who now have no row. It is kept, and returns with their row.`,
  notYet: "The class is still being opened. Open the report once its rows are there.",
  tookReport: (name: string, rows: number): string =>
    `Took scores or comments for ${counted(rows, "student")} from ${name}.`,
  replaced: (who: string, lost: string): string => `For ${who} it replaces what you had typed here: ${lost}`,
  otherChanges: "Its other changes, such as an edited cause, are not taken. Keep that file if you need them.",
  keptHere: "The class and what you type stay in this browser until you discard them.",
  unsaved:
    "This browser will not store the class, so a reload loses your latest work. Download the report before you leave.",
  sure: (typed: number): string =>
    `Discard this class${typed > 0 ? `, and what you typed for ${counted(typed, "student")}` : ""}? That cannot be undone.`,
  discard: "Discard the class",
  setAside: "Keep it for later",
  kept: "A class is kept in this browser.",
  keptAlready:
    "A class is kept in this browser already, with what you typed. Add these files to it, or discard it and start anew?",
  show: "Show the class",
  addTo: "Add to it",
  newer: "The class that is kept here needs a newer copy of this page.",
  unreadable: "The class that is kept here cannot be read. Reload to try again.",
};

const zh: typeof en = {
  table: "全班结果",
  outOf: (points) => `满分 ${points}`,
  noAssignment: "未设置作业要求，满分 100",
  close: "关闭表格",
  addFiles: "添加文件",
  addFolder: "添加文件夹",
  opening: "正在打开文件…",
  progress: (done, all) => `已检查 ${done} 份，共 ${all} 份`,
  noCompiler: "未使用编译器：程序由本页面的解释器运行。",
  csv: "下载 CSV",
  feedback: "反馈页面",
  filled: "填好的成绩册",
  openSheet: "打开成绩册或报告",
  groups: "按分组显示",
  everybody: "全部",
  byHand: "待人工评分",
  failedAt: "未通过：",
  firstFault: "首个错误：",
  sum: "各项合计",
  yourScore: "教师评分",
  comment: "给学生的评语",
  commented: "评语",
  noted: "备注",
  badScore: (outOf) => `请填写 0 到 ${outOf} 的数，或留空。当前内容不会保存。`,
  scaled: (score, outOf) => `你填写的是 ${score} 分（满分 ${outOf}），已按新的满分折算。`,
  noStudents: (name) => `${name} 中没有找到学生的作业。请选择全班作业的压缩包、文件夹或文件。`,
  unclear: (name) => `无法确定 ${name} 中哪一层对应一名学生。以下哪一项正确？`,
  level: (count, examples) => `${count} 名学生：${some(count, examples, "、")}`,
  whoIsStudent: "学生所在的层级",
  foundLevel: "自动识别学生",
  atLevel: (level) => `第 ${level} 层是学生`,
  andOthers: (first, others) => `${first} 等 ${others + 1} 项`,
  origins: "文件与学生所在的层级",
  takeOut: (name) => `移除 ${name}`,
  column: (heading) => `填入 ${heading} 一列`,
  whichColumn: (name) => `${name} 中哪一列是本次作业的成绩？`,
  orphans: (names) => `你为 ${names} 填写过评分或评语，但表中现在没有对应的行。这些内容仍然保留，该行出现时会恢复。`,
  notYet: "正在打开全班作业。请等表格出现后再打开报告。",
  tookReport: (name, rows) => `已从 ${name} 读入 ${rows} 名学生的评分或评语。`,
  replaced: (who, lost) => `${who} 在此处原有的内容已被替换：${lost}`,
  otherChanges: "报告中的其他改动（如修改过的原因）没有读入。如有需要，请保留该文件。",
  keptHere: "全班作业和你填写的内容保存在本浏览器中，直到你将其删除。",
  unsaved: "浏览器无法保存全班结果，刷新后会丢失最近的改动。离开前请下载报告。",
  sure: (typed) => `要删除全班结果${typed > 0 ? `，以及你为 ${typed} 名学生填写的内容` : ""}吗？删除后无法恢复。`,
  discard: "删除全班结果",
  setAside: "保留，以后再看",
  kept: "本浏览器中保存着一个班的结果。",
  keptAlready: "本浏览器中已保存着一个班的结果和你填写的内容。要把这些文件加入其中，还是删除它后重新开始？",
  show: "查看全班结果",
  addTo: "加入其中",
  newer: "这里保存的全班结果需要更新版本的页面才能打开。",
  unreadable: "无法读取这里保存的全班结果。请刷新后重试。",
};

export const CLASS_VIEW_WORDS: Catalogue<typeof en> = { en, zh };

export function sheetFault(fault: SheetFault, language: Language): string {
  return sheetFaultSentence(fault, voice(language));
}
