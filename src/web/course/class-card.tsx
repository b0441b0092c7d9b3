/** The card around a class's table: its assignment, its progress, its groups and its files. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { filledFields } from "../../api/check-form.js";
import { BadSheet } from "../../assess/mark/sheets/cells.js";
import { tallySentences } from "../../words/assess/mark/report-table.js";
import { SHEET_WORDS } from "../../words/assess/mark/sheet-words.js";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import { inert } from "../../words/values.js";
import { ASSIGNMENT_VIEW_WORDS } from "../../words/web/assignment-view-words.js";
import { voice } from "../../words/web/check-view-voice.js";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { CLASS_VIEW_WORDS } from "../../words/web/class-view-words.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { Button, IconButton } from "../shell/controls.js";
import type { GivenFile } from "../shell/dropped.js";
import { FileButton } from "../shell/files.js";
import { Notes, Origins } from "./class-notes.js";
import { ClassTable } from "./class-table.js";
import type { Roster } from "./roster.js";
import type { SheetFiles } from "./sheet-files.js";
import type { ClassSheet } from "./sheet.js";

interface Props {
  readonly sheet: ClassSheet;
  readonly files: SheetFiles;
}

/** The downloads wait for the last student, so that nobody is missing from them unnoticed. */
function Progress({ sheet, files }: Props): JSX.Element {
  const { marking, host } = sheet.roster;
  const { shell } = host;
  const words = shell.wordsOf(CLASS_VIEW_WORDS);
  const students = marking.students.value;
  const done = students.filter(({ result }) => result).length;
  if (!marking.isDone.value)
    return (
      <div class="tally">
        <p role="status">{marking.isOpening.value ? words.opening : words.progress(done, students.length)}</p>
        <progress aria-hidden="true" max={Math.max(1, students.length)} value={done} />
        {host.question.options.value !== undefined && (
          <Button
            label={host.isBusy.value ? shell.wordsOf(PAGE_WORDS).cancel : shell.wordsOf(CHECK_VIEW_WORDS).resume}
            onClick={host.isBusy.value ? marking.stop : marking.carryOn}
          />
        )}
      </div>
    );
  if (!marking.knowsEverybody.value) return <div />;
  const hasBook = sheet.book.value !== undefined && !(sheet.book.value instanceof BadSheet);
  const hasSources = sheet.table.value.rows.some(({ mark }) => typeof mark?.source === "string");
  return (
    <div class="tally">
      <p role="status">
        {tallySentences(sheet.table.value, voice(shell.language.value)).join(shell.wordsOf(MARK_WORDS).gap)}
        {hasSources && <small>{words.noCompiler}</small>}
      </p>
      <div class="downloads">
        <IconButton icon="download" label={words.csv} worded onClick={files.saveReport} />
        <IconButton
          icon="download"
          label={words.feedback}
          worded
          disabled={files.lane.busy.value}
          onClick={() => void files.saveFeedback()}
        />
        {hasBook && <IconButton icon="download" label={words.filled} worded onClick={files.saveGradebook} />}
        <FileButton label={words.openSheet} noDrops onFiles={([{ file }]) => file && void files.open(file)} />
      </div>
    </div>
  );
}

/** The class by what it got wrong. The function's topics show once it is chosen. */
function Groups({ sheet }: Pick<Props, "sheet">): JSX.Element | null {
  const { shell } = sheet.roster.host;
  const words = shell.wordsOf(CLASS_VIEW_WORDS);
  const { failed, topics: topicNames } = shell.wordsOf(SHEET_WORDS);
  const chosen = sheet.group.value?.name ?? null;
  const lessons = sheet.lessons.value;
  const chip = (name: string | null, label: string, count: number): JSX.Element | false =>
    count > 0 && (
      <button key={name} type="button" aria-pressed={name === chosen} onClick={() => sheet.chooseGroup(name)}>
        {label} <b>{count}</b>
      </button>
    );
  if (lessons.length + sheet.unscored.value.length === 0) return null;
  const open = lessons.find(({ check, topics }) => check === chosen?.split(" ")[0] && topics.length > 0);
  return (
    <div class="groups" role="group" aria-label={words.groups}>
      <div>
        {chip(null, words.everybody, sheet.table.value.rows.length)}
        {chip("unscored", words.byHand, sheet.unscored.value.length)}
        {lessons.length > 0 && <span>{words.failedAt}</span>}
        {lessons.map(({ check, rows }) => chip(check, failed[check], rows.length))}
      </div>
      {open && (
        <div>
          <span>{words.firstFault}</span>
          {open.topics.map(({ topic, rows }) => chip(`${open.check} ${topic}`, topicNames[topic], rows.length))}
        </div>
      )}
    </div>
  );
}

interface CardProps extends Props {
  readonly onFiles: (files: GivenFile[]) => void;
  /** The form that says which board an output must hold. */
  readonly children: ComponentChildren;
}

export function ClassCard({ sheet, files, onFiles, children }: CardProps): JSX.Element {
  const { roster } = sheet;
  const { shell, isStating, question } = roster.host;
  const words = shell.wordsOf(CLASS_VIEW_WORDS);
  const ofAssignment = shell.wordsOf(ASSIGNMENT_VIEW_WORDS);
  const { title, points } = sheet.assignment.value;
  const isStated = roster.kept.value.assignment !== undefined;
  const isClosing = useSignal(false);
  const hasOutputs = [...sheet.marked.value.values()].some(
    (marked) => marked?.output && marked.mark.cause?.code !== "no-source",
  );
  const discard = (): void => {
    files.news.value = null;
    sheet.chooseGroup(null);
    void roster.discard();
  };
  return (
    <section class="card roster" aria-label={words.table}>
      <div class="card-head">
        <h2>
          {inert(title ?? words.table)} <small>{isStated ? words.outOf(points) : words.noAssignment}</small>
        </h2>
        <span class="state-it">
          <Button
            label={isStated ? ofAssignment.edit : ofAssignment.heading}
            onClick={() => (isStating.value = true)}
          />
        </span>
        <FileButton label={words.addFiles} folderLabel={words.addFolder} onFiles={onFiles} />
        <IconButton icon="close" label={words.close} onClick={() => (isClosing.value = !isClosing.value)} />
      </div>
      {isClosing.value && (
        <div class="note fault" role="alert">
          <p>{words.sure(Object.keys(roster.kept.value.typed).length)}</p>
          <Button label={shell.wordsOf(PAGE_WORDS).cancel} onClick={() => (isClosing.value = false)} />
          <Button label={words.setAside} onClick={roster.setAside} />
          <Button label={words.discard} onClick={discard} />
        </div>
      )}
      <Progress sheet={sheet} files={files} />
      <Notes sheet={sheet} files={files} />
      <Groups sheet={sheet} />
      <ClassTable sheet={sheet} />
      <Origins sheet={sheet} />
      {(hasOutputs || filledFields(question.form.value).length > 0) && children}
    </section>
  );
}

/** Says that a class is kept while it is not on show, and asks before another takes its place. */
export function KeptBanner({ roster }: { readonly roster: Roster }): JSX.Element | null {
  const { shell, isMarking, isStating } = roster.host;
  const words = shell.wordsOf(CLASS_VIEW_WORDS);
  if (isMarking.value || isStating.value || !roster.exists) return null;
  const waiting = roster.waiting.value;
  const fault = roster.fault.value;
  const addAfter = async (step: Promise<void>): Promise<void> => {
    await step;
    if (waiting !== null) roster.add(waiting);
  };
  return (
    <div class="notice kept-class">
      <span>{fault === null ? (waiting === null ? words.kept : words.keptAlready) : words[fault]}</span>
      {fault === null && (
        <Button label={waiting === null ? words.show : words.addTo} onClick={() => void addAfter(roster.show())} />
      )}
      {(waiting ?? fault) !== null && <Button label={words.discard} onClick={() => void addAfter(roster.discard())} />}
      {waiting !== null && (
        <Button label={shell.wordsOf(PAGE_WORDS).cancel} onClick={() => (roster.waiting.value = null)} />
      )}
    </div>
  );
}
