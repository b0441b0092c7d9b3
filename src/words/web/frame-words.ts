/** The frame of the page, and the board widget. */
import type { Catalogue } from "../language.js";

const en = {
  title: "Tromino: divide and conquer",
  brand: "Tromino",
  views: { lesson: "Learn", play: "Play", solve: "Solve", check: "Check" },
  navigation: "Views",
  otherLanguage: "中文",
  dark: "Dark theme",
  present: "Presentation mode",
  copyLink: "Copy a link to this",
  copied: "Copied.",
  copyFailed: "The browser did not allow copying. Select the text and copy it by hand.",
  dismiss: "Dismiss",
  cancel: "Cancel",
  ownFault: (detail: string): string => `The page failed, through no fault of yours. Reload it to go on. (${detail})`,
  damagedLink: "This link is damaged, perhaps cut short, so what it held cannot be shown. Ask for the link again.",
  newerLink:
    "This link comes from a newer version of the page, so what it holds cannot be shown. Open it with a newer copy.",
  board: {
    keys: "Arrow keys choose a cell, Enter acts on it, Shift with arrows pans, plus and minus zoom.",
    zoomIn: "Zoom in (+)",
    zoomOut: "Zoom out (−)",
    fit: "Fit the board (0)",
  },
  download: {
    menu: "Download",
    board: "Board",
    formats: {
      svg: "SVG",
      png: "PNG",
      gif: "GIF animation",
      tikz: "TikZ",
      grid: "Final numbers (text)",
      csv: "Final numbers (CSV)",
    },
    partOnly: (size: string): string => `the ${size} cells in the middle of the view`,
    tree: "Recursion tree",
    chart: "Cost chart",
    table: (lastK: number): string => `Cost table, k = 0 to ${lastK}`,
  },
  served: (address: string): string => `The page is at ${address} until you press Ctrl-C.`,
  cannotServe: (port: number): string => `Port ${port} is taken or not allowed. Leave out --port to get a free one.`,
};

const zh: typeof en = {
  title: "棋盘覆盖：分治法",
  brand: "棋盘覆盖",
  views: { lesson: "学习", play: "动手", solve: "求解", check: "检查" },
  navigation: "视图",
  otherLanguage: "English",
  dark: "深色主题",
  present: "演示模式",
  copyLink: "复制当前状态的链接",
  copied: "已复制。",
  copyFailed: "浏览器不允许复制。请选中文字后手动复制。",
  dismiss: "关闭",
  cancel: "取消",
  ownFault: (detail) => `页面自身出错，与你的操作无关。请刷新后继续。（${detail}）`,
  damagedLink: "链接已损坏（可能被截断），无法显示其中的内容。请重新获取链接。",
  newerLink: "此链接来自更新版本的页面，无法显示其中的内容。请用新版页面打开。",
  board: {
    keys: "方向键选择方格，回车键操作该方格，Shift 加方向键平移，加号和减号缩放。",
    zoomIn: "放大（+）",
    zoomOut: "缩小（−）",
    fit: "显示整个棋盘（0）",
  },
  download: {
    menu: "下载",
    board: "棋盘",
    formats: {
      svg: "SVG",
      png: "PNG",
      gif: "GIF 动画",
      tikz: "TikZ",
      grid: "最终编号（文本）",
      csv: "最终编号（CSV）",
    },
    partOnly: (size) => `仅视图中央的 ${size} 个方格`,
    tree: "递归树",
    chart: "复杂度图",
    table: (lastK) => `复杂度表（k 从 0 到 ${lastK}）`,
  },
  served: (address) => `页面地址为 ${address}，按 Ctrl-C 结束。`,
  cannotServe: (port) => `端口 ${port} 已被占用或不允许使用。去掉 --port 即可自动选择空闲端口。`,
};

export const PAGE_WORDS: Catalogue<typeof en> = { en, zh };
