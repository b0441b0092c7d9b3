/** Why a report or a gradebook cannot be used: the cause, the place and the mend. */
import type { SheetFault } from "../../../assess/mark/sheets/cells.js";
import type { Catalogue, Voice } from "../../language.js";
import { quoted } from "../../values.js";

const MOST_HEADINGS = 30;

const en = {
  workbook: 'It is a workbook, and only CSV is read. In the spreadsheet, save it as "CSV UTF-8".',
  encoding: 'Its encoding is not known. In the spreadsheet, save it as "CSV UTF-8".',
  "not-a-report": "It is not a report of tromino mark, so it is left alone. Name another file.",
  newer: "A newer tromino wrote it. Update tromino, or name another file.",
  "no-list": 'No students were found in it. It needs a heading such as "name" or "ID", and a row for each student.',
  scale:
    "This worksheet has no one maximum grade. See that Moodle's assignment is graded in points, and download it again.",
  "open-quote": (row: number): string =>
    `Row ${row} has a quotation mark that is not closed. Close it, or write it twice inside a quoted cell.`,
  "cells-moved": (row: number): string =>
    `The cells of row ${row} are not under their headings. Move them back; a text with a comma needs quotation marks.`,
  twice: (heading: string): string => `Two columns are headed ${heading}. Rename the one that you added.`,
  which: (option: string, headings: string): string =>
    `It is not clear which column is this assignment's. Name it with ${option}: ${headings}.`,
  noColumn: "It has no assignment's column. Publish the assignment in Canvas, and export the gradebook again.",
  noPoints: (heading: string): string =>
    `The row "Points Possible" has no points for ${heading}. Give the assignment its points in Canvas, and export again.`,
  at: (row: number, who: string): string => `Row ${row}${who && ` (${who})`}`,
  rowTwice: (at: string, other: number): string =>
    `${at} is for the same student as row ${other}. Delete one, or empty the last cell of the one that is a copy.`,
  "two-scores": (at: string): string => `${at} has two new scores that differ. Leave only the one that counts.`,
  "moved-record": (at: string): string =>
    `${at} has another student's record in its last cell, as when only some columns are sorted. Undo that, or delete the record's column.`,
  "bad-score": (at: string, given: string, outOf: number): string =>
    `${at} has the score ${given}. Type a number from 0 to ${outOf}, or leave the cell empty.`,
  "other-total": (at: string, given: string, outOf: number): string =>
    `${at} has your score of ${given} out of ${outOf}, and the points now add up to another total. Mark with the same assignment, or type your score anew, out of the new total, and for once empty that row's last cell.`,
};

const zh: typeof en = {
  workbook: "这是工作簿文件，而这里只能读取 CSV。请在表格软件中另存为“CSV UTF-8”。",
  encoding: "无法识别它的编码。请在表格软件中另存为“CSV UTF-8”。",
  "not-a-report": "它不是 tromino mark 生成的成绩表，因此未作改动。请另选文件名。",
  newer: "它由更新版本的 tromino 生成。请升级 tromino，或另选文件名。",
  "no-list": "其中没有找到学生。表中需要有“姓名”或“学号”之类的列标题，每个学生一行。",
  scale: "这份评分工作表中没有统一的满分。请确认 Moodle 中的作业按分数评分，再重新下载。",
  "open-quote": (row) => `第 ${row} 行有未配对的引号。请补全它；单元格内的引号需要连写两次。`,
  "cells-moved": (row) => `第 ${row} 行的单元格与列标题错位。请移回原位；含逗号的文字需要加引号。`,
  twice: (heading) => `有两列的标题都是 ${heading}。请给你添加的那一列改名。`,
  which: (option, headings) => `无法确定哪一列是本次作业。请用 ${option} 指定：${headings}。`,
  noColumn: "其中没有作业的成绩列。请先在 Canvas 中发布作业，再重新导出评分册。",
  noPoints: (heading) => `“Points Possible”一行中没有 ${heading} 的满分。请先在 Canvas 中设置作业的分值，再重新导出。`,
  at: (row, who) => `第 ${row} 行${who && `（${who}）`}`,
  rowTwice: (at, other) => `${at}与第 ${other} 行是同一名学生。请删去一行，或清空复制出的那一行的最后一格。`,
  "two-scores": (at) => `${at}新填了两个不同的分数。请只保留有效的那一个。`,
  "moved-record": (at) => `${at}的最后一格是另一名学生的记录，可能是只对部分列排了序。请撤销排序，或删除记录这一列。`,
  "bad-score": (at, given, outOf) => `${at}的分数是 ${given}。请填写 0 到 ${outOf} 之间的数，或者留空。`,
  "other-total": (at, given, outOf) =>
    `${at}中你填写的 ${given} 分是按满分 ${outOf} 给的，而现在的满分不同。请使用原来的作业要求，或按新的满分重新填写教师评分，并清空该行的最后一格（仅此一次）。`,
};

const FAULT_WORDS: Catalogue<typeof en> = { en, zh };

/** The file's name goes before it. The voice is asked for the option `gradebookColumn`. */
export function sheetFaultSentence(fault: SheetFault, voice: Voice): string {
  const words = FAULT_WORDS[voice.language];
  const at = "who" in fault ? words.at(fault.row, fault.who && quoted(fault.who)) : "";
  switch (fault.code) {
    case "open-quote":
    case "cells-moved":
      return words[fault.code](fault.row);
    case "column-twice":
      return words.twice(quoted(fault.heading));
    case "no-points":
      return words.noPoints(quoted(fault.heading));
    case "which-column": {
      const shown = fault.headings.slice(0, MOST_HEADINGS).map(quoted);
      const more = fault.headings.length > MOST_HEADINGS ? ", …" : "";
      return shown.length === 0
        ? words.noColumn
        : words.which(voice.option("gradebookColumn"), shown.join(", ") + more);
    }
    case "row-twice":
      return words.rowTwice(at, fault.other);
    case "two-scores":
    case "moved-record":
      return words[fault.code](at);
    case "bad-score":
    case "other-total":
      return words[fault.code](at, quoted(fault.given), fault.outOf);
    default:
      return words[fault.code];
  }
}
