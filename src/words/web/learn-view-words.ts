/** The frame around Learn's parts. */
import type { Catalogue } from "../language.js";

const en = {
  switch: "Parts of Learn",
  parts: { guide: "Guide", steps: "Steps", practice: "Practice" },
  offer: "New here? Find the idea yourself in ten minutes.",
  accept: "Start the guide",
  decline: "No, thanks",
};

const zh: typeof en = {
  switch: "学习方式",
  parts: { guide: "导学", steps: "单步", practice: "练习" },
  offer: "初学棋盘覆盖？用十分钟，亲手找出解法。",
  accept: "开始导学",
  decline: "不用了",
};

export const LEARN_WORDS: Catalogue<typeof en> = { en, zh };
