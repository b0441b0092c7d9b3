/** Worksheets: the form that makes them, and what is printed on them. */
import type { DoubtfulName } from "../../teach/practice/class-list.js";
import type { Worksheet } from "../../teach/practice/worksheet.js";
import type { Catalogue, Language } from "../language.js";

const QUOTED_CHARACTERS = 40;

const en = {
  open: "Worksheets",
  back: "Back to the questions",
  names: "Names",
  placeholder: "Paste the class list here.",
  rule: "One line is one student, and the whole line is the name. For a spreadsheet's columns, start with a heading row that has “Name”, and “ID” if you like.",
  namesHint: (limit: number): string =>
    `Up to ${limit} names. They stay in this browser tab, and out of links. With no names, you get one sheet.`,
  length: "Questions",
  classSeed: "The class's set number",
  newClassSeed: "New number",
  seedHint:
    "With this number, a name always gets the same sheet. It also leads to the answers, and is in this page's address: print without the browser's headers and footers.",
  changed: (former: number): string =>
    `The class's set number was ${former}. Sheets printed with it do not match these keys.`,
  restore: (former: number): string => `Back to ${former}`,
  studentsSeed: (own: number, name: string): string =>
    `${own} is the set number of ${name}, so the class's is unchanged.`,
  openQuestions: "Open these questions",
  bothSides: "Start each sheet on a new leaf, for printing on both sides",
  code: (code: string): string => `Code ${code}`,
  matching: "A key belongs to the sheet with the same code. ",
  read: (count: number): string => `${count} ${count === 1 ? "name was" : "names were"} read. Check before you print.`,
  doubt: (line: number, text: string, said: string): string => `Line ${line}, “${text}”, ${said}`,
  doubts: {
    lateHeading: "looks like a heading, but only the first line can be one. Delete it, or the lines above it.",
    twoNameColumns: "heads several columns of names, and only the first was read. Put all the names in one column.",
    severalParts:
      "has several parts, and was read as one student, like every such line. If they are several students, put each on a line. Otherwise start with a heading row, such as “Name” or “Name, Class”.",
    extraCells: "has more cells than the heading. Put quotes around a name that has a comma, or head every column.",
    openQuote: "has a cell that goes on in the next line, which may pass for a student. Remove the line break.",
    noName: "has nothing in the column of names, and gets no sheet, like every such line. Fill it in, or delete it.",
  },
  repeats: (count: number): string =>
    `${count} ${count === 1 ? "sheet asks" : "sheets ask"} the same as another. Choose more questions or more kinds.`,
  programs:
    "Each sheet shows the function several times, and comparing them gives answers away. For a test, ask fewer questions or leave out “The wrong line” or “Fill in the blanks”.",
  name: "Name",
  id: "Student number",
  class: "Class",
  seed: "Set number",
  namesake: (turn: number): string => ` (${turn})`,
  printing: "What to print",
  prints: { sheets: "Sheets", keys: "Keys" },
  print: {
    sheets: (count: number): string => (count === 1 ? "Print the sheet" : `Print ${count} sheets`),
    keys: (count: number): string => (count === 1 ? "Print the key" : `Print ${count} keys`),
  },
  preview: "Preview",
  title: "Covering a board with L-shaped tiles",
  keysTitle: (seed: number): string => `Keys to the worksheets (the class's set number: ${seed})`,
  emptyBoards: "The boards are printed without their tiles. You may draw on them.",
  keyNumber: (number: number): string => `Q${number}: `,
  reopen: (kinds: string): string =>
    `For the reasons, enter a sheet's set number in Learn, Practice, “Kinds and set”, with these kinds chosen: ${kinds}.`,
  separator: "; ",
  blanks: { tile: "Cells:", call: "Call:", number: "Tile:", count: "Answer:", line: "Line:", blank: "" },
};

const zh: typeof en = {
  open: "打印习题",
  back: "返回练习",
  names: "名单",
  placeholder: "在此粘贴学生名单。",
  rule: "每行一名学生，整行作为姓名。从电子表格复制多列时，第一行须为表头，含“姓名”，可另含“学号”。",
  namesHint: (limit) => `最多 ${limit} 人。名单只保存在本标签页中，不会写入链接。不填名单则只生成一份。`,
  length: "题数",
  classSeed: "全班的题组编号",
  newClassSeed: "更换编号",
  seedHint:
    "编号不变，同一姓名得到的习题就不变。网址中含有题组编号，学生可据此查到答案，打印时请关闭浏览器的“页眉和页脚”。",
  changed: (former) => `全班的题组编号原为 ${former}，用它打印的习题与现在的答案不对应。`,
  restore: (former) => `恢复为 ${former}`,
  studentsSeed: (own, name) => `${own} 是“${name}”的题组编号，全班的编号未改动。`,
  openQuestions: "打开这组题",
  bothSides: "双面打印：每份习题另起一张纸",
  code: (code) => `核对码 ${code}`,
  matching: "核对码相同，答案与习题才对应。",
  read: (count) => `共读到 ${count} 个姓名，请核对后再打印。`,
  doubt: (line, text, said) => `第 ${line} 行“${text}”${said}`,
  doubts: {
    lateHeading: "像是表头，但表头只能在第一行。请删去该行，或删去它上面的各行。",
    twoNameColumns: "中有多个姓名列，只读取了第一个。请把姓名合并到一列。",
    severalParts:
      "含有多项内容，这样的行都按一名学生处理。若是多名学生，请每行写一人；否则请在第一行加上表头，如“姓名”或“姓名,班级”。",
    extraCells: "的列数多于表头。请给含逗号的姓名加上英文双引号，或补全表头。",
    openQuote: "中有单元格换了行，下一行可能被当作另一名学生。请删去单元格内的换行。",
    noName: "的姓名为空，这样的行不生成习题。请补上姓名，或删去该行。",
  },
  repeats: (count) => `有 ${count} 份习题与其他人的完全相同。请增加题数或题型。`,
  programs:
    "每份习题中该函数出现多次，对照各题的程序即可得到答案。用于测验时，请减少题数，或不选“程序找错”“程序填空”。",
  name: "姓名",
  id: "学号",
  class: "班级",
  seed: "题组编号",
  namesake: (turn) => `（${turn}）`,
  printing: "打印内容",
  prints: { sheets: "习题", keys: "参考答案" },
  print: { sheets: (count) => `打印 ${count} 份习题`, keys: (count) => `打印 ${count} 份答案` },
  preview: "预览",
  title: "棋盘覆盖问题　习题",
  keysTitle: (seed) => `棋盘覆盖问题　参考答案（全班的题组编号：${seed}）`,
  emptyBoards: "图中未画出骨牌，可在图上作草稿。",
  keyNumber: (number) => `第 ${number} 题：`,
  reopen: (kinds) => `如需解析，请在“学习 → 练习 → 题型与题组编号”中输入该生的题组编号，并选中以下题型：${kinds}。`,
  separator: "、",
  blanks: { tile: "方格：", call: "调用：", number: "编号：", count: "答：", line: "行号：", blank: "" },
};

export const WORKSHEET_WORDS: Catalogue<typeof en> = { en, zh };

export function nameOn(language: Language, { name, namesake }: Worksheet): string {
  return name + (namesake === 0 ? "" : WORKSHEET_WORDS[language].namesake(namesake));
}

export function doubtText(language: Language, { cause, line, text }: DoubtfulName): string {
  const words = WORKSHEET_WORDS[language];
  const letters = Array.from(text.trim().replaceAll("\t", " ⇥ "));
  const quoted = letters.slice(0, QUOTED_CHARACTERS).join("") + (letters.length > QUOTED_CHARACTERS ? "…" : "");
  return words.doubt(line, quoted, words.doubts[cause]);
}
