/** The lesson's download menu: the board, then the tree, the cost chart and the table over k. */
import type { JSX } from "preact";
import { TABLE_FORMATS, costFile } from "../../api/cost-files.js";
import { fileKindOf } from "../../api/formats.js";
import { treeFile } from "../../api/tree.js";
import { LIMITS } from "../../engine/board/limits.js";
import { FIGURE_FORMATS } from "../../engine/draw/figure-file.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { DownloadMenu, download } from "../shell/download.js";
import type { FileParts } from "../shell/download.js";
import { useShell } from "../shell/shell.js";
import { centreCell } from "../widget/camera.js";
import type { LessonState } from "./state.js";

const FORMAT_TITLES = { svg: "SVG", png: "PNG", tikz: "TikZ", csv: "CSV", latex: "LaTeX" };

interface FormatRowProps<Format> {
  readonly label: string;
  /** The file's name, without its ending. */
  readonly name: string;
  readonly formats: readonly Format[];
  readonly make: (format: Format) => FileParts;
}

function FormatRow<Format extends keyof typeof FORMAT_TITLES>(props: FormatRowProps<Format>): JSX.Element {
  const shell = useShell();
  const { label, name, formats, make } = props;
  return (
    <div class="format-row">
      <span>{label}</span>
      {formats.map((format) => (
        <button
          key={format}
          type="button"
          class="plain"
          aria-label={`${label}: ${FORMAT_TITLES[format]}`}
          onClick={() => void download(shell, name + fileKindOf(format).extensions[0], () => make(format))}
        >
          {FORMAT_TITLES[format]}
        </button>
      ))}
    </div>
  );
}

export function Downloads({ lesson }: { readonly lesson: LessonState }): JSX.Element {
  const words = lesson.shell.wordsOf(PAGE_WORDS).download;
  const { pace, chosenPosition } = lesson.timeline;
  const progress = { [pace.value === "step" ? "step" : "levels"]: chosenPosition.value ?? undefined };
  const tiling = lesson.tiling.value;
  const palette = lesson.palette.value;
  const language = lesson.shell.language.value;
  const { k } = lesson.recursion.value;
  const lastK = Math.min(k, LIMITS.costTableK);
  return (
    <DownloadMenu
      tiling={tiling}
      centre={centreCell(lesson.timeline.viewport.lens.value.camera)}
      picture={{ palette, numbers: lesson.numbers.value, ...progress }}
    >
      <FormatRow
        label={words.tree}
        name="tree"
        formats={FIGURE_FORMATS}
        make={(format) => treeFile(tiling, format, { palette, language })}
      />
      <FormatRow
        label={words.chart}
        name="cost"
        formats={FIGURE_FORMATS}
        make={(format) => costFile(k, { format, language, palette: palette === "mono" ? palette : "three" })}
      />
      <FormatRow
        label={words.table(lastK)}
        name="cost-table"
        formats={TABLE_FORMATS}
        make={(format) => costFile(lastK, { format, language })}
      />
    </DownloadMenu>
  );
}
