/** Saves a tiling as a picture or a table. */
import type { ComponentChildren, JSX } from "preact";
import { FORMATS } from "../../api/formats.js";
import type { OutputOptions } from "../../api/output-options.js";
import { toBytes } from "../../api/output.js";
import type { Cell } from "../../engine/board/cell.js";
import type { Tiling } from "../../engine/board/tiling.js";
import { areaOf, wholeOf, windowAround } from "../../engine/board/window.js";
import { briefSize } from "../../words/values.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { Menu } from "./controls.js";
import { useShell } from "./shell.js";
import type { Shell } from "./shell.js";

/** The longest side that each format takes whole, so that making the file is a matter of a moment. */
const SIDES = { svg: 256n, png: 2048n, gif: 128n, tikz: 128n, grid: 1024n, csv: 1024n } as const;
const KINDS = ["svg", "png", "gif", "tikz", "grid", "csv"] as const;
const PART = 64n;
const KEEP_URL_MS = 60_000;

export function saveFile(name: string, parts: BlobPart[]): void {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob(parts)),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export type FileParts = Iterable<string> | AsyncIterable<Uint8Array>;

/** Makes a file and saves it, or gives notice of why it cannot be made. */
export async function download(shell: Shell, name: string, make: () => FileParts): Promise<void> {
  try {
    const parts = [];
    for await (const part of make()) parts.push(typeof part === "string" ? part : new Uint8Array(part));
    saveFile(name, parts);
  } catch (error) {
    shell.notice.value = () => shell.sentenceFor(error);
  }
}

interface DownloadMenuProps {
  readonly tiling: Tiling;
  /** The cell in the middle of the view. */
  readonly centre: Cell;
  /** How pictures look. The animation leaves out `step` and `levels`, and runs to the end. */
  readonly picture: OutputOptions;
  /** Other things to download, after the board. */
  readonly children?: ComponentChildren;
}

export function DownloadMenu({ tiling, centre, picture, children }: DownloadMenuProps): JSX.Element {
  const shell = useShell();
  const words = shell.wordsOf(PAGE_WORDS).download;
  const entry = (format: (typeof KINDS)[number]): JSX.Element => {
    const isWhole = areaOf(tiling) <= SIDES[format] ** 2n;
    const window = isWhole ? undefined : windowAround(wholeOf(tiling), centre, { rows: PART, cols: PART });
    const still = FORMATS[format].takes.includes("palette") ? picture : {};
    const look = format === "gif" ? { ...picture, step: undefined, levels: undefined } : still;
    const name = `tromino${FORMATS[format].extensions[0]}`;
    return (
      <button
        key={format}
        type="button"
        class="entry"
        onClick={() => void download(shell, name, () => toBytes(tiling, { ...look, format, window }))}
      >
        {words.formats[format]}
        {window !== undefined && <small>{words.partOnly(briefSize(window))}</small>}
      </button>
    );
  };
  return (
    <Menu icon="download" label={words.menu}>
      {children !== undefined && <span class="entries-title">{words.board}</span>}
      {KINDS.map(entry)}
      {children}
    </Menu>
  );
}
