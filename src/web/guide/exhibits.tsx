/** What stands under the text of a page of the guide. */
import type { JSX } from "preact";
import { CORNERS, opposite } from "../../engine/board/cell.js";
import { OUTLINES } from "../../engine/draw/scene-tiles.js";
import { shapeColour } from "../../teach/guide/boards.js";
import type { Exhibit } from "../../teach/guide/slide.js";
import { GUIDE_WORDS } from "../../words/teach/guide-words.js";
import type { PartName } from "../learn/part.js";
import { Button } from "../shell/controls.js";
import { useShell } from "../shell/shell.js";
import { Code, Sentence } from "./sentence.js";
import { SlideDownloads } from "./slides.js";

function FourTiles({ gapsLaid }: { readonly gapsLaid: readonly number[] }): JSX.Element {
  return (
    <svg
      class="four-tiles"
      viewBox="-0.1 -0.1 11.2 2.2"
      role="img"
      aria-label={useShell().wordsOf(GUIDE_WORDS).fourTiles}
    >
      {CORNERS.map(opposite).map((gap, at) => (
        <g key={gap} transform={`translate(${3 * at})`}>
          <polygon points={OUTLINES[gap].join(" ")} fill={shapeColour(gap)} />
          {gapsLaid.includes(gap) && <path d={`M${0.25 + (gap & 1)} ${0.5 + (gap >> 1)}l.2 .2l.35 -.42`} />}
        </g>
      ))}
    </svg>
  );
}

function Table({ rows: [head, ...body] }: { readonly rows: readonly (readonly string[])[] }): JSX.Element {
  const row = (cells: readonly string[], Cell: "th" | "td"): JSX.Element => (
    <tr key={cells[0]}>
      {cells.map((text, at) => (
        <Cell key={at}>
          <Sentence text={text} />
        </Cell>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>{row(head, "th")}</thead>
      <tbody>{body.map((cells) => row(cells, "td"))}</tbody>
    </table>
  );
}

interface ExhibitProps {
  readonly exhibit: Exhibit;
  readonly show: (part: PartName) => void;
}

export function Exhibited({ exhibit, show }: ExhibitProps): JSX.Element {
  const words = useShell().wordsOf(GUIDE_WORDS);
  if (exhibit.kind === "tiles") return <FourTiles gapsLaid={exhibit.gapsLaid} />;
  if (exhibit.kind === "table") return <Table rows={exhibit.rows} />;
  if (exhibit.kind === "code")
    return (
      <pre>
        <Code text={exhibit.lines.join("\n")} />
      </pre>
    );
  if (exhibit.kind === "sum") return <p class="sum">{exhibit.text}</p>;
  return (
    <>
      <div class="buttons">
        <Button icon="play" label={words.toSteps} onClick={() => show("steps")} />
        <Button icon="question" label={words.toPractice} onClick={() => show("practice")} />
      </div>
      <SlideDownloads />
    </>
  );
}
