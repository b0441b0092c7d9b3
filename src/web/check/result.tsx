/** The answer on its board, and its verdict. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { formOfHints } from "../../api/check-form.js";
import { answerLabels } from "../../assess/pictures/held-answer.js";
import { cellAt, cellOf, indexAt, placeOf } from "../../engine/board/grid.js";
import type { HeldBoard } from "../../engine/draw/held-scene.js";
import { INK } from "../../engine/draw/ink.js";
import { rectangle } from "../../engine/draw/vector/figure.js";
import { verdictSentence } from "../../words/assess/check/sentences.js";
import { CHECK_WORDS } from "../../words/assess/check/verdict-words.js";
import { failureSentence, voice } from "../../words/web/check-view-voice.js";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { Skeletons } from "../debug/offers.js";
import { lessonLink } from "../lesson/link.js";
import { Button, IconButton } from "../shell/controls.js";
import { useKeys } from "../shell/keys.js";
import { BoardWidget, Readout } from "../widget/board-widget.js";
import type { Painter } from "../widget/board-widget.js";
import { cellOutline, paintHeld, paintHighlight } from "../widget/paint-held.js";
import { cellPixels } from "../widget/paint-scene.js";
import { EXAMPLE } from "./example.js";
import { formText } from "./form.js";
import type { CheckState } from "./state.js";
import type { BoardPicture } from "./tasks.js";

function painterOf(check: CheckState, board: HeldBoard | undefined): Painter {
  const call = check.drawn.value?.report.diagnosis?.call;
  const pointed = check.viewport.pointed.value;
  const isDark = check.shell.dark.value;
  return (context, lens) => {
    if (!board) return false;
    paintHeld(context, lens, board, isDark);
    const side = (call?.size ?? 0) * cellPixels(lens, 0);
    const frame = call ? [rectangle(...lens.pixelOf(cellOf([call.tr, call.tc])), side, side)] : [];
    paintHighlight(context, pointed === null ? frame : [...frame, cellOutline(lens, pointed)], isDark);
    return false;
  };
}

function goToFault(check: CheckState): void {
  const picture = check.drawn.value?.picture;
  if (!picture || picture.firstFault < 0) return;
  const { firstFault, held } = picture;
  check.viewport.goTo(cellAt(firstFault, held.cols));
}

function Pointed({ check, board }: { readonly check: CheckState; readonly board: HeldBoard }): JSX.Element {
  const cell = check.viewport.pointed.value;
  if (cell === null) return <Readout text="" />;
  const index = indexAt(placeOf(cell), board.cols);
  const fault = board.inks[index] === INK.fault ? check.shell.wordsOf(CHECK_VIEW_WORDS).faultyCell : "";
  return <Readout text={[`(${cell.join()})`, board.labelAt?.(index), fault].filter(Boolean).join(" · ")} />;
}

function labelled(picture: BoardPicture | null | undefined): HeldBoard | undefined {
  return picture ? { ...picture.held, labelAt: answerLabels(picture.answer, picture.held.inks) } : undefined;
}

function Boards({ check }: { readonly check: CheckState }): JSX.Element {
  const words = check.shell.wordsOf(CHECK_VIEW_WORDS);
  const { picture, excerpt = "" } = check.drawn.value ?? {};
  const board = useComputed(() => labelled(check.drawn.value?.picture));
  const expected = useComputed(() => labelled(check.drawn.value?.picture?.expected));
  const expectedPainter = useComputed(() => painterOf(check, expected.value));
  const { yours, expected: theirs } = check.shell.wordsOf(CHECK_WORDS);
  const painter = useComputed(() => painterOf(check, board.value));
  useKeys({ h: () => goToFault(check) });
  if (picture && board.value)
    return (
      <BoardWidget
        viewport={check.viewport}
        painter={painter}
        beside={expected.value && { painter: expectedPainter, titles: [yours, theirs] }}
        actions={{ inspects: true }}
        label={words.board(`${picture.held.rows}×${picture.held.cols}`)}
        tools={
          picture.firstFault >= 0 && <IconButton icon="target" label={words.toFault} onClick={() => goToFault(check)} />
        }
      >
        <Pointed check={check} board={board.value} />
      </BoardWidget>
    );
  if (excerpt.trim() !== "")
    return (
      <pre class="excerpt" role="group" aria-label={words.excerpt} tabIndex={0} data-scrolls>
        {excerpt}
      </pre>
    );
  return (
    <svg class="blank" viewBox="-1 -1 42 42" aria-hidden="true">
      <path d="M0 0h20v10H10v10H0zM20 0h20v20H30V10H20zM0 20h10v10h10v10H0zM10 10h10v10h10v10H10z" />
      <path class="open" d="M30 20h10v20H20V30h10z" />
      <path class="hole" d="M20 10h10v10H20z" />
    </svg>
  );
}

function sentence(check: CheckState): string {
  const words = check.shell.wordsOf(CHECK_VIEW_WORDS);
  const now = check.outcome.value;
  if ("error" in check.question.value) return failureSentence(check.shell.language.value, check.question.value);
  const { isMarking, shown, isBusy } = check.course;
  if (isMarking.value && check.output.value === "")
    return shown.value?.cause[check.shell.language.value] ?? (isBusy.value ? words.checking : words.stopped);
  if (check.isUnmarked.value) return words.unmarked;
  if (now === null) return typeof check.output.value === "string" ? words.invitation : words.checking;
  if (now === "stopped") return check.checking.value ? words.checking : words.stopped;
  return "error" in now
    ? failureSentence(check.shell.language.value, now)
    : verdictSentence(now.report, voice(check.shell.language.value));
}

function Actions({ check }: { readonly check: CheckState }): JSX.Element {
  const words = check.shell.wordsOf(CHECK_VIEW_WORDS);
  const report = check.drawn.value?.report;
  const call = check.drawn.value?.report.diagnosis?.call;
  const readings = report?.unreadable?.code === "ambiguous" ? [report.unreadable.valid, report.unreadable.invalid] : [];
  return (
    <div class="buttons">
      {call && (
        <Button
          icon="play"
          label={words.lesson}
          onClick={() => check.visit(lessonLink(Math.log2(report?.cols ?? call.size), call.boardHole, call.step))}
        />
      )}
      {readings.map(formOfHints).map((hints) => (
        <Button
          key={formText(check, hints)}
          label={formText(check, hints)}
          onClick={() => void check.setForm({ ...check.form.value, ...hints })}
        />
      ))}
      {report?.unreadable?.code === "no-board" && typeof check.output.value === "string" && (
        <Button label={words.asCode} onClick={check.openEditor} />
      )}
      {check.outcome.value === "stopped" && !check.checking.value && (
        <Button label={words.resume} onClick={() => void check.checkAnswer()} />
      )}
      {check.checking.value && (
        <p class="working">
          {words.checking}
          <Button label={check.shell.wordsOf(PAGE_WORDS).cancel} onClick={check.stopAnswer} />
        </p>
      )}
    </div>
  );
}

export function Result({ check }: { readonly check: CheckState }): JSX.Element {
  const words = check.shell.wordsOf(CHECK_VIEW_WORDS);
  const student = check.course.title.value;
  const verdict = check.isUnmarked.value ? undefined : check.drawn.value?.report.verdict;
  const isEmpty = check.output.value === "" && check.outcome.value === null && !check.course.isMarking.value;
  return (
    <div class="stage" aria-busy={check.checking.value}>
      {student !== undefined && <h2>{student}</h2>}
      <Boards check={check} />
      <p class={`sentence ${verdict ?? ""}`} aria-live="polite">
        {sentence(check)}
      </p>
      {isEmpty ? (
        <div class="ways-in">
          <p>{words.promise}</p>
          <div class="buttons">
            <Button icon="bulb" label={words.codeExample} onClick={() => void check.desk.openExample("cpp", "wrong")} />
            <Button label={words.example} onClick={() => check.showOutput(EXAMPLE)} />
            <Button label={words.write} onClick={check.openEditor} />
          </div>
          <Skeletons desk={check.desk} />
          {check.course.assignment.value === undefined && (
            <div class="for-teachers">
              <p>{words.teachers}</p>
              <Button label={words.state} onClick={check.course.openForm} />
            </div>
          )}
        </div>
      ) : (
        <Actions check={check} />
      )}
    </div>
  );
}
