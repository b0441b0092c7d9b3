/** The part of the page that writes the lecture as slides. It is unpacked when a deck is first asked for. */
import { slidesFile } from "../../api/slides.js";
import type { SlideFormat } from "../../api/slides.js";
import { ROOT } from "../../teach/guide/boards.js";
import type { Language } from "../../words/language.js";

/** On the guide's own board, as `tromino slides` with no board named. */
export function guideSlides(format: SlideFormat, language: Language): AsyncIterable<Uint8Array> {
  return slidesFile({ k: ROOT.height, hole: ROOT.hole }, format, language);
}
