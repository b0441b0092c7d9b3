/** The tools, the board, and the sentence under it. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardOfRegion } from "../../engine/board/board.js";
import { tilingOfShapes } from "../../engine/solve/pattern-tiling.js";
import { briefCell, briefSize } from "../../words/values.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { SOLVE_WORDS, answerSentence, countText } from "../../words/web/solve-view-words.js";
import { Button, IconButton } from "../shell/controls.js";
import { DownloadMenu } from "../shell/download.js";
import { Icon } from "../shell/icons.js";
import { useKeys, useUndoKeys } from "../shell/keys.js";
import { BoardWidget, Readout } from "../widget/board-widget.js";
import { centreCell } from "../widget/camera.js";
import type { BoardActions } from "../widget/gestures.js";
import { painterOf } from "./painter.js";
import type { SolveState } from "./state.js";
import { TOOLS } from "./state.js";

const ICONS = { paint: "brush", erase: "eraser", pan: "move" } as const;
const KEYS = { paint: "B", erase: "E", pan: "M" } as const;

function actionsOf(solve: SolveState): BoardActions {
  const isShaded = solve.shading.shown.value !== null;
  return {
    inspects: isShaded,
    asksFirst: isShaded,
    grab: (cell) => (solve.tool.value === "pan" ? undefined : solve.stroke(cell, solve.tool.value === "paint" ? 1 : 0)),
    tap: (cell) => {
      if (solve.tool.value !== "pan") solve.flip(cell);
    },
  };
}

function Downloads({ solve }: { readonly solve: SolveState }): JSX.Element {
  const tiling = useComputed(() => {
    const tiles = solve.answer.tiles.value;
    if (tiles === null || solve.answer.shown.value?.area === 0) return null;
    return tilingOfShapes(boardOfRegion(solve.region.value), tiles.shapes);
  });

  return tiling.value === null ? (
    <IconButton
      icon="download"
      label={solve.shell.wordsOf(PAGE_WORDS).download.menu}
      worded
      disabled
      onClick={() => {}}
    />
  ) : (
    <DownloadMenu tiling={tiling.value} centre={centreCell(solve.viewport.lens.value.camera)} picture={{}} />
  );
}

function Toolbar({ solve }: { readonly solve: SolveState }): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  useKeys(Object.fromEntries(TOOLS.map((name) => [KEYS[name].toLowerCase(), () => (solve.tool.value = name)])));
  useUndoKeys(solve.undo, solve.redo);
  return (
    <div class="toolbar">
      <div class="segments" role="group" aria-label={words.toolbar}>
        {TOOLS.map((name) => (
          <button
            key={name}
            type="button"
            title={`${words.tools[name]} (${KEYS[name]})`}
            aria-pressed={name === solve.tool.value}
            onClick={() => (solve.tool.value = name)}
          >
            <Icon name={ICONS[name]} />
            {words.tools[name]}
          </button>
        ))}
      </div>
      <IconButton icon="undo" label={words.undo} disabled={solve.past.value.length === 0} onClick={solve.undo} />
      <IconButton icon="redo" label={words.redo} disabled={solve.future.value.length === 0} onClick={solve.redo} />
      <Downloads solve={solve} />
    </div>
  );
}

function Pointed({ solve }: { readonly solve: SolveState }): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const cell = solve.viewport.pointed.value;
  if (cell === null) return <Readout text="" />;
  const at = solve.indexOf(cell);
  const place = briefCell(cell, false);
  const isThere = solve.region.value.present[at] === 1;
  const count = solve.shading.shown.value?.counts[at];
  return (
    <Readout
      text={
        isThere && count !== undefined ? words.asHole(place, countText(words, count)) : words.pointed(place, isThere)
      }
    />
  );
}

function Verdict({ solve }: { readonly solve: SolveState }): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const filer = [solve.mapReader, solve.mapWriter].find(({ busy }) => busy.value);
  const isFiling = filer !== undefined;
  return (
    <div class="verdict" data-status={solve.answer.status.value}>
      <p class="sentence" aria-live="polite">
        {isFiling
          ? words.handlingFile
          : answerSentence(solve.shell.language.value, solve.answer.status.value, solve.answer.shown.value)}
      </p>
      {(isFiling || solve.answer.status.value === "searching") && (
        <>
          <progress aria-label={isFiling ? words.handlingFile : words.searching} />
          <Button
            label={solve.shell.wordsOf(PAGE_WORDS).cancel}
            onClick={() => (isFiling ? filer.cancel() : solve.answer.cancelSearch())}
          />
        </>
      )}
      {!isFiling && solve.answer.status.value === "cancelled" && (
        <Button label={words.again} onClick={() => void solve.answer.search()} />
      )}
    </div>
  );
}

export function Editor({ solve }: { readonly solve: SolveState }): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const facts = solve.answer.shown.value;
  const painter = useMemo(() => painterOf(solve), [solve]);
  const fault = facts !== null && "reason" in facts ? facts.reason.cells.at(0) : undefined;
  return (
    <div class="stage" data-tool={solve.tool.value}>
      <Toolbar solve={solve} />
      <BoardWidget
        viewport={solve.viewport}
        painter={painter}
        actions={actionsOf(solve)}
        label={words.board(briefSize(solve.size.value))}
        tools={fault && <IconButton icon="target" label={words.toReason} onClick={() => solve.viewport.goTo(fault)} />}
      >
        <Pointed solve={solve} />
      </BoardWidget>
      <Verdict solve={solve} />
    </div>
  );
}
