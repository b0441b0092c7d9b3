/** The lecture as a file of slides, for the command and the page. */
import type { Cell } from "../engine/board/cell.js";
import { placeOf } from "../engine/board/grid.js";
import { refusePast } from "../engine/board/problem.js";
import { sideOf } from "../engine/divide/call.js";
import { beamerOf } from "../teach/slides/beamer.js";
import type { Deck } from "../teach/slides/deck.js";
import { lectureOf } from "../teach/slides/lecture.js";
import { pptxOf } from "../teach/slides/pptx.js";
import type { Language } from "../words/language.js";
import { slideScript } from "../words/teach/slide-script.js";

/** Each is also its file's ending. */
export const SLIDE_FORMATS = ["pptx", "tex"] as const;
export type SlideFormat = (typeof SLIDE_FORMATS)[number];

async function* written(deck: Deck, format: SlideFormat): AsyncGenerator<Uint8Array> {
  yield format === "pptx" ? await pptxOf(deck) : new TextEncoder().encode(beamerOf(deck));
}

/** For k from 1. A board that is too large is refused at once, before anything is written. */
export function slidesFile(
  { k, hole }: { readonly k: number; readonly hole: Cell },
  format: SlideFormat,
  language: Language,
): AsyncIterable<Uint8Array> {
  refusePast("slidesSide", sideOf(k));
  return written(lectureOf({ k, hole: placeOf(hole) }, slideScript(language)), format);
}
