/** The files that go into a class's table and come out of it: reports, gradebooks and feedback. */
import { signal } from "@preact/signals";
import { withSaved } from "../../assess/mark/sheets/carry-over.js";
import { BadSheet } from "../../assess/mark/sheets/cells.js";
import { filledGradebook } from "../../assess/mark/sheets/gradebook.js";
import { isTyped } from "../../assess/mark/sheets/table.js";
import type { Row, Typed } from "../../assess/mark/sheets/table.js";
import { refusePast } from "../../engine/board/problem.js";
import { filledName, gradebookSentences } from "../../words/assess/mark/gradebook-sentences.js";
import { readReport, reportCsv } from "../../words/assess/mark/report-file.js";
import type { Language } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { failureSentence, voice } from "../../words/web/check-view-voice.js";
import { CLASS_VIEW_WORDS, sheetFault } from "../../words/web/class-view-words.js";
import { saveFile } from "../shell/download.js";
import { Lane } from "../worker/lane.js";
import type * as Tasks from "./class-tasks.js";
import type { Sheet } from "./kept.js";
import { orFault } from "./sheet.js";
import type { ClassSheet } from "./sheet.js";

interface News {
  readonly isFault: boolean;
  readonly say: (language: Language) => readonly string[];
}

/** An empty cell takes away nothing that was typed in the page. */
function changeOf({ typed: { score, comment, work } }: Row): Partial<Typed> {
  return { work, ...(score === null ? {} : { score }), ...(comment === "" ? {} : { comment }) };
}

export class SheetFiles {
  /** What became of the last file. */
  readonly news = signal<News | null>(null);
  readonly lane = new Lane<typeof Tasks>("debug-worker");
  readonly #sheet: ClassSheet;

  constructor(sheet: ClassSheet) {
    this.#sheet = sheet;
  }

  /** Takes a saved report, or else a gradebook. One that `mayBeWork` and is neither is left, which gives `false`. */
  async open(file: File, mayBeWork = false): Promise<boolean> {
    try {
      refusePast("sheetBytes", file.size);
      const given = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
      const asReport = orFault(() => this.#takeReport(given));
      if (asReport instanceof BadSheet && asReport.fault.code !== "not-a-report") throw asReport;
      if (asReport instanceof BadSheet) this.#takeGradebook(given);
    } catch (error) {
      if (mayBeWork && error instanceof BadSheet && error.fault.code === "no-list") return false;
      const said = (language: Language): string =>
        error instanceof BadSheet ? sheetFault(error.fault, language) : failureSentence(language, { error });
      this.news.value = { isFault: true, say: (language) => [`${quoted(file.name)}: ${said(language)}`] };
    }
    return true;
  }

  #takeReport(given: Sheet): void {
    const sheet = this.#sheet;
    const { outOf, rows: before } = sheet.table.value;
    const saved = readReport(given.bytes, outOf);
    if (!sheet.roster.marking.knowsEverybody.value)
      return void (this.news.value = { isFault: true, say: (language) => [CLASS_VIEW_WORDS[language].notYet] });
    const rows = withSaved(sheet.plain.value, saved).rows.filter(({ typed }) => isTyped(typed));
    const changes = new Map(rows.map((row) => [row.key, changeOf(row)]));
    const replaced = before.flatMap((row) => {
      const { score, comment } = { ...row.typed, ...changes.get(row.key) };
      const lost = [
        row.typed.score === score ? "" : String(row.typed.score ?? ""),
        row.typed.comment === comment ? "" : row.typed.comment,
      ].filter(Boolean);
      return lost.length === 0 ? [] : [{ who: quoted(sheet.titleOf(row)), lost: lost.join(" · ") }];
    });
    sheet.roster.change({
      report: { ...given, outOf },
      typed: sheet.typedWith(rows.map((row) => [row, changeOf(row)])),
    });
    const say = (language: Language): string[] => {
      const words = CLASS_VIEW_WORDS[language];
      return [
        words.tookReport(quoted(given.name), rows.length),
        ...replaced.map(({ who, lost }) => words.replaced(who, lost)),
        ...(saved.hasOtherChanges ? [words.otherChanges] : []),
      ];
    };
    this.news.value = { isFault: false, say };
  }

  /** One whose column is in doubt is taken too, and the teacher is asked. */
  #takeGradebook(gradebook: Sheet): void {
    const book = orFault(() => this.#sheet.bookOf(gradebook));
    if (book instanceof BadSheet && (book.fault.code !== "which-column" || book.fault.headings.length === 0))
      throw book;
    this.#sheet.roster.change({ gradebook });
    this.news.value = null;
  }

  readonly saveReport = (): void => {
    const { table, roster } = this.#sheet;
    saveFile("tromino-class.csv", [reportCsv(table.value, voice(roster.host.shell.language.value))]);
  };

  readonly saveFeedback = async (): Promise<void> => {
    const { table, roster, assignment } = this.#sheet;
    const job = { table: table.value, title: assignment.value.title, language: roster.host.shell.language.value };
    const zip = await this.lane.run("feedbackOfClass", job);
    if (zip !== undefined) saveFile("tromino-feedback.zip", [new Uint8Array(zip)]);
  };

  readonly saveGradebook = (): void => {
    const book = this.#sheet.book.value;
    const table = this.#sheet.table.value;
    if (book === undefined || book instanceof BadSheet) return;
    const name = filledName(this.#sheet.roster.kept.value.gradebook?.name ?? "");
    const filled = filledGradebook(book, table);
    saveFile(name, [filled.csv]);
    this.news.value = {
      isFault: false,
      say: (language) => gradebookSentences(book, filled, table, name, voice(language)),
    };
  };
}
