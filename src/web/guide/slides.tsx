/** Offers the lecture as a file of slides. */
import type { JSX } from "preact";
import type { SlideFormat } from "../../api/slides.js";
import { GUIDE_WORDS } from "../../words/teach/guide-words.js";
import { Button } from "../shell/controls.js";
import { download } from "../shell/download.js";
import { useShell } from "../shell/shell.js";
import { unpack } from "../worker/packed.js";
import type * as Part from "./slides-part.js";

const importPart: (address: string) => Promise<typeof Part> = (address) => import(/* @vite-ignore */ address);

export function SlideDownloads(): JSX.Element {
  const shell = useShell();
  const { slides } = shell.wordsOf(GUIDE_WORDS);
  const save = async (format: SlideFormat): Promise<void> => {
    const part = await importPart(await unpack("slides"));
    await download(shell, `tromino.${format}`, () => part.guideSlides(format, shell.language.value));
  };
  return (
    <div class="buttons">
      <Button label={slides("PowerPoint")} onClick={() => void save("pptx")} />
      <Button label={slides("Beamer")} onClick={() => void save("tex")} />
    </div>
  );
}
