/** What `tromino mark` says of the files that it writes. */
import type { Catalogue } from "../../language.js";

const en = {
  notCsv: (file: string): string =>
    `The report is CSV, which every spreadsheet opens, so it cannot be named ${file}. End its name in .csv.`,
  notPages: (file: string): string =>
    `The feedback is a page for each student, so it cannot go into ${file}. Name a folder, or a file that ends in .zip.`,
  clash: (file: string): string =>
    `${file} is named for both the report and the feedback. Name them apart, as in --report marks.csv --feedback pages.`,
  needsReport: (file: string): string =>
    `${file} has your own score or comment, which only the report keeps. Add --report with that file, or choose another folder.`,
  setAside: (count: number, folder: string): string =>
    `Earlier pages that belong to no row now: ${count}. They were moved to ${folder}.`,
  notAPage: (file: string): string =>
    `${file} is there already, and is not feedback as it was written. Move it, or choose another name.`,
  gradebookFile:
    "Name the sheet's file after --gradebook, as in --gradebook grades.csv. The filled one goes beside it.",
  gradebookIsReport: (file: string): string =>
    `${file} is a report of tromino's. Put it after --report, and your own sheet after --gradebook.`,
  needsGradebook: "--gradebook-column names a column of a sheet. Name that too, as in --gradebook grades.csv.",
  keptReport: (file: string): string =>
    `The earlier report may hold changes of yours besides scores, comments and added columns, so it is kept as ${file}.`,
  keptGradebook: (file: string): string =>
    `The sheet that was filled in earlier had other entries, and is kept as ${file}.`,
  resumed: (done: number, all: number): string => `Going on from the last run, which had marked ${done} of ${all}.`,
  stopped: (done: number, all: number): string =>
    `The marks of ${done} of ${all} are kept. Run the same command again to go on from there.`,
};

const zh: typeof en = {
  notCsv: (file) => `成绩表是 CSV 格式，各种表格软件都能打开，因此不能命名为 ${file}。请使用 .csv 扩展名。`,
  notPages: (file) => `反馈是每个学生一个页面，因此不能写入 ${file}。请指定文件夹，或以 .zip 结尾的文件。`,
  clash: (file) => `成绩表和反馈都指定为 ${file}。请分别命名，例如 --report marks.csv --feedback pages。`,
  needsReport: (file) =>
    `${file} 中有你填写的分数或评语，它们只保存在报告里。请用 --report 指定那份报告，或另选文件夹。`,
  setAside: (count, folder) => `有 ${count} 份以前的反馈已不对应任何一行，已移到 ${folder}。`,
  notAPage: (file) => `${file} 已存在，且不是原样的反馈。请把它移走，或另选名字。`,
  gradebookFile: "请在 --gradebook 后面写表格的文件名，例如 --gradebook grades.csv。填好的表格会保存在它旁边。",
  gradebookIsReport: (file) =>
    `${file} 是 tromino 生成的成绩表。请把它写在 --report 后面，--gradebook 后面写你自己的表格。`,
  needsGradebook: "--gradebook-column 指定的是表格中的一列。请同时指定表格，例如 --gradebook grades.csv。",
  keptReport: (file) => `除分数、评语和添加的列以外，原来的成绩表中可能还有你的改动，已另存为 ${file}。`,
  keptGradebook: (file) => `上次填好的表格中有不同的内容，已另存为 ${file}。`,
  resumed: (done, all) => `上次已批改 ${all} 份中的 ${done} 份，现在接着批改。`,
  stopped: (done, all) => `${all} 份中已批改的 ${done} 份已保存。再次运行同一命令即可接着批改。`,
};

export const FILE_WORDS: Catalogue<typeof en> = { en, zh };
