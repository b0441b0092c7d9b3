/** The guide's pages, chapter by chapter. Links count both from 1. */
import { blocksPage, namesPage, openingPage } from "./code-pages.js";
import { endPage, growthPage, measuresPage, memoryPage, unrollPage } from "./cost-pages.js";
import { countPage, fourPage, tilesPage, twoPage } from "./first-pages.js";
import { againPage, basePage, centrePage, smallPage, splitPage } from "./idea-pages.js";
import { claimPage, inductionPage, strongerPage } from "./proof-pages.js";
import type { Page } from "./slide.js";

export const CHAPTERS: readonly (readonly Page[])[] = [
  [tilesPage, countPage],
  [twoPage, fourPage],
  [splitPage, centrePage],
  [againPage, smallPage, basePage],
  [claimPage, inductionPage, strongerPage],
  [namesPage, openingPage, blocksPage],
  [unrollPage, growthPage, measuresPage, memoryPage, endPage],
];
