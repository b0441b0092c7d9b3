/** How the page names a library option, since its user has typed no flag and no English keyword. */
import type { Catalogue, Language, Voice } from "../language.js";

type Names = Readonly<Record<string, string | undefined>>;

/** The options that the page's fields, links and downloads can set. In English, an option's name will do. */
const OPTIONS: Catalogue<Names> = {
  en: {},
  zh: {
    board: "棋盘",
    size: "棋盘大小",
    rows: "行数",
    cols: "列数",
    map: "地图",
    hole: "特殊方格",
    holes: "特殊方格",
    cell: "方格",
    seed: "随机种子",
    order: "编号顺序",
    palette: "配色",
    step: "步数",
    levels: "层数",
    window: "窗口",
    format: "格式",
  },
};

const ORDERS: Catalogue<Names> = { en: { textbook: "the textbook order" }, zh: { textbook: "教材顺序" } };

/** `field` is the label of the field that was typed in, if there is one. */
export function pageVoice(language: Language, field = ""): Voice {
  return {
    language,
    oneBased: false,
    countFromOne: false,
    option: (name, value) => {
      if (value === undefined) return field || (OPTIONS[language][name] ?? name);
      return name === "order" ? (ORDERS[language][value] ?? value) : value;
    },
  };
}
