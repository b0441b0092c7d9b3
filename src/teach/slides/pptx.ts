/** Writes a deck for PowerPoint. Titles and paragraphs fill the placeholders of its layouts, so the outline shows them. */
import { textWidth } from "../../engine/draw/vector/figure.js";
import type { Bounds } from "../../engine/draw/vector/figure.js";
import { THEME, codeWidth, leftShare } from "./deck.js";
import type { CodeLine, Deck, Exhibit, Slide } from "./deck.js";
import { drawFigure, hex, inInches } from "./pptx-figure.js";
import { Presentation } from "./pptx-library.js";
import type { Placeholder, Sheet, TextRun, TextStyle } from "./pptx-library.js";
import { tidied } from "./pptx-tidy.js";
import { codeRuns, plainText, runsOf } from "./runs.js";
import type { Run } from "./runs.js";

// All in points, on a slide of 960 × 540.
const TITLE: Bounds = { x: 42, y: 24, width: 876, height: 54 };
const BODY: Bounds = { x: 42, y: 92, width: 876, height: 404 };
const COVER_TITLE: Bounds = { x: 60, y: 160, width: 480, height: 110 };
const SUBTITLE: Bounds = { x: 60, y: 284, width: 480, height: 90 };
const COVER_FIGURE: Bounds = { x: 550, y: 90, width: 360, height: 360 };
const NUMBER: Bounds = { x: 858, y: 504, width: 66, height: 24 };
const GUTTER = 22;
const TEXT = 20;
const PARAGRAPH_GAP = 14;
const TEXT_STEP = 30;
/** Three lines, which hold the sentence of any step. */
const LEAST_TEXT = 90;
const TABLE_ROW = 44;
/** A character's advance and a line's height are shares of the size. */
const CODE = { size: 14, advance: 0.61, line: 1.25, padding: 8, font: "Consolas" };

function paragraph(runs: readonly Run[], lang: string, style: TextStyle = {}): TextRun[] {
  return runs.map(({ text, isBold, isVariable, isRaised, isCode, colour }, at) => ({
    text,
    options: {
      ...style,
      lang,
      bold: isBold,
      italic: isVariable,
      superscript: isRaised,
      fontFace: isCode === true ? CODE.font : undefined,
      color: colour === undefined ? undefined : hex(colour),
      breakLine: at === runs.length - 1,
    },
  }));
}

function codeSize(slide: Slide): number {
  const room = leftShare(slide) * BODY.width - 2 * CODE.padding;
  return Math.min(CODE.size, Math.floor((2 * room) / (CODE.advance * codeWidth(slide))) / 2);
}

function heightOf(exhibit: Exhibit, slide: Slide): number {
  if (exhibit.kind === "table") return exhibit.rows.length * TABLE_ROW;
  if (exhibit.kind === "code") return exhibit.lines.length * CODE.line * codeSize(slide) + 2 * CODE.padding;
  return (leftShare(slide) * BODY.width * exhibit.figure.height) / exhibit.figure.width;
}

/** Room enough for the paragraphs. It comes in few sizes, since each needs a layout. */
function textHeight({ text }: Slide, width: number): number {
  const lines = text.map((each) => Math.ceil(textWidth(plainText(each), TEXT) / width));
  const height = lines.reduce((sum, count) => sum + 1.2 * TEXT * count + PARAGRAPH_GAP, 0);
  return text.length === 0 ? 0 : Math.max(LEAST_TEXT, Math.ceil(height / TEXT_STEP) * TEXT_STEP);
}

function addCode(page: Sheet, lines: readonly CodeLine[], room: Bounds, fontSize: number, lang: string): void {
  const runs = lines.flatMap(({ text, isLit }) =>
    paragraph(codeRuns(text), lang, isLit === true ? { highlight: hex(THEME.lit) } : {}),
  );
  page.addText(runs, {
    ...inInches(room),
    fontSize,
    color: hex(THEME.text),
    fill: { color: hex(THEME.panel) },
    lineSpacing: CODE.line * fontSize,
    margin: CODE.padding,
    valign: "top",
  });
}

function addTable(page: Sheet, rows: readonly (readonly string[])[], room: Bounds, lang: string): void {
  const height = rows.length * TABLE_ROW;
  const cells = rows.map((row, at) =>
    row.map((cell) => ({
      text: paragraph(runsOf(at === 0 ? `**${cell}**` : cell), lang),
      options: at === 0 ? { fill: { color: hex(THEME.panel) } } : {},
    })),
  );
  page.addTable(cells, {
    ...inInches({ ...room, y: room.y + (room.height - height) / 2, height }),
    rowH: TABLE_ROW / 72,
    fontSize: room.width < BODY.width ? 16 : TEXT,
    color: hex(THEME.text),
    align: "center",
    valign: "middle",
    border: { type: "solid", pt: 1, color: hex(THEME.rule) },
  });
}

/** Where the parts of a slide go. */
function roomsOf(slide: Slide): Record<"text" | "below" | "beside", Bounds> {
  const width = leftShare(slide) * BODY.width;
  const isListing = slide.beside?.kind === "code";
  const text = { ...BODY, width: isListing ? BODY.width : width };
  const beside = { ...BODY, x: BODY.x + width + GUTTER, width: BODY.width - width - GUTTER };
  if (slide.below === undefined) return { text, below: text, beside };
  const wanted = heightOf(slide.below, slide);
  // A figure can shrink to make room for the text, and nothing else can.
  const top = Math.min(textHeight(slide, text.width), BODY.height - (slide.below.kind === "figure" ? 0 : wanted));
  const band = { y: BODY.y + top, height: Math.min(wanted, BODY.height - top) };
  return {
    text: { ...text, height: top },
    below: { ...BODY, width, ...band },
    beside: { ...beside, ...(isListing && band) },
  };
}

class Writer {
  readonly file = new Presentation();
  readonly #layouts = new Map<string, string>();
  readonly #lang: string;

  constructor({ isChinese, cover }: Deck) {
    this.#lang = isChinese ? "zh-CN" : "en-GB";
    const theme = { headFontFace: "Arial", bodyFontFace: "Arial" };
    Object.assign(this.file, {
      layout: "LAYOUT_WIDE",
      theme,
      title: cover.title,
      subject: "",
      author: "",
      company: "",
    });
  }

  /** The library keeps a placeholder where its layout has it, so each room for the text gets a layout. */
  #layoutFor(text: Bounds | undefined): string {
    const key = JSON.stringify(text ?? null);
    const known = this.#layouts.get(key);
    if (known !== undefined) return known;
    const title = `Lecture ${this.#layouts.size + 1}`;
    this.#layouts.set(key, title);
    const isCover = text === SUBTITLE;
    const holder = (
      type: "title" | "body",
      room: Bounds,
      style: object,
    ): { placeholder: { options: Placeholder } } => ({
      placeholder: { options: { name: type, type, ...inInches(room), align: "left", margin: 0, ...style } },
    });
    const heading = {
      fontSize: isCover ? 38 : 30,
      bold: true,
      color: hex(THEME.title),
      valign: isCover ? "bottom" : "middle",
    };
    const body = {
      fontSize: isCover ? 24 : TEXT,
      color: hex(THEME.text),
      valign: text?.height === BODY.height ? "middle" : "top",
    };
    this.file.defineSlideMaster({
      title,
      objects: [holder("title", isCover ? COVER_TITLE : TITLE, heading), ...(text ? [holder("body", text, body)] : [])],
      slideNumber: isCover ? undefined : { ...inInches(NUMBER), fontSize: 12, color: hex(THEME.quiet), align: "right" },
    });
    return title;
  }

  add(slide: Slide, sectionTitle: string, rooms = roomsOf(slide)): void {
    const lang = this.#lang;
    const hasText = slide.text.length > 0;
    const page = this.file.addSlide({ masterName: this.#layoutFor(hasText ? rooms.text : undefined), sectionTitle });
    page.addText(plainText(slide.title), { placeholder: "title", lang });
    const runs = slide.text.flatMap((text) => paragraph(runsOf(text), lang, { paraSpaceAfter: PARAGRAPH_GAP }));
    if (hasText) page.addText(runs, { placeholder: "body", lang });
    for (const place of ["below", "beside"] as const) {
      const exhibit = slide[place];
      const room = rooms[place];
      if (exhibit?.kind === "figure") drawFigure(page, exhibit.figure, room, place, lang);
      if (exhibit?.kind === "table") addTable(page, exhibit.rows, room, lang);
      if (exhibit?.kind === "code") addCode(page, exhibit.lines, room, codeSize(slide), lang);
    }
    page.addNotes(slide.notes.map(plainText).join("\n"));
  }
}

export async function pptxOf(deck: Deck): Promise<Uint8Array> {
  const { cover, sections } = deck;
  const writer = new Writer(deck);
  writer.file.addSection({ title: cover.title });
  writer.add(cover, cover.title, { text: SUBTITLE, below: SUBTITLE, beside: COVER_FIGURE });
  for (const { name, slides } of sections) {
    writer.file.addSection({ title: name });
    for (const slide of slides) writer.add(slide, name);
  }
  const bytes = await writer.file.write({ outputType: "uint8array" });
  if (!(bytes instanceof Uint8Array)) throw new TypeError("pptxgenjs wrote no bytes");
  return tidied(bytes);
}
