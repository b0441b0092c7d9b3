/** What a teacher must know or decide about a class as a whole, and the files that it was made from. */
import type { JSX } from "preact";
import { BadSheet } from "../../assess/mark/sheets/cells.js";
import { straySentences } from "../../words/assess/mark/remark-words.js";
import { SHEET_WORDS } from "../../words/assess/mark/sheet-words.js";
import { inert, quoted } from "../../words/values.js";
import { voice } from "../../words/web/check-view-voice.js";
import { CLASS_VIEW_WORDS, sheetFault } from "../../words/web/class-view-words.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { Button, IconButton, Select } from "../shell/controls.js";
import type { Drop } from "./kept.js";
import type { Roster } from "./roster.js";
import type { SheetFiles } from "./sheet-files.js";
import type { ClassSheet } from "./sheet.js";

const LEVELS = ["", "1", "2", "3", "4"];

function nameOf({ marking, host }: Roster, { id }: Drop): string {
  const [first = "", ...rest] = new Set(marking.files.get(id)?.map(({ path }) => path.split("/")[0]));
  return rest.length === 0 ? quoted(first) : host.shell.wordsOf(CLASS_VIEW_WORDS).andOthers(quoted(first), rest.length);
}

function DropNotes({ roster, drop }: { readonly roster: Roster; readonly drop: Drop }): JSX.Element | null {
  const language = roster.host.shell.language.value;
  const words = CLASS_VIEW_WORDS[language];
  const opening = roster.marking.openingOf(drop);
  if (opening === undefined) return null;
  if (opening.unclear !== null)
    return (
      <div class="note doubt">
        <p>{words.unclear(nameOf(roster, drop))}</p>
        {opening.unclear.map(({ level, count, examples }) => (
          <Button key={level} label={words.level(count, examples)} onClick={() => roster.changeDrop(drop, { level })} />
        ))}
      </div>
    );
  const sentences = [
    ...(opening.students.length === 0 ? [words.noStudents(nameOf(roster, drop))] : []),
    ...straySentences(opening.strays, voice(language)),
  ];
  return sentences.length === 0 ? null : <p class="note doubt">{sentences.join(" ")}</p>;
}

function GradebookNote({ sheet: { book, roster } }: { readonly sheet: ClassSheet }): JSX.Element | null {
  const language = roster.host.shell.language.value;
  const words = CLASS_VIEW_WORDS[language];
  const { gradebook } = roster.kept.value;
  if (gradebook === undefined || !(book.value instanceof BadSheet)) return null;
  const { fault } = book.value;
  if (fault.code !== "which-column")
    return <p class="note fault">{`${quoted(gradebook.name)}: ${sheetFault(fault, language)}`}</p>;
  return (
    <div class="note doubt">
      <p>{words.whichColumn(quoted(gradebook.name))}</p>
      {fault.headings.map((column, at) => (
        <Button key={at} label={inert(column)} onClick={() => roster.change({ gradebook: { ...gradebook, column } })} />
      ))}
    </div>
  );
}

export function Notes({ sheet, files }: { readonly sheet: ClassSheet; readonly files: SheetFiles }): JSX.Element {
  const { roster, orphans, carried } = sheet;
  const { shell } = roster.host;
  const language = shell.language.value;
  const words = CLASS_VIEW_WORDS[language];
  const news = files.news.value;
  return (
    <div class="notes" role="status" tabIndex={news === null ? undefined : 0}>
      {roster.store.isUnsaved.value && <p class="note fault">{words.unsaved}</p>}
      {roster.kept.value.drops.map((drop) => (
        <DropNotes key={drop.id} roster={roster} drop={drop} />
      ))}
      <GradebookNote sheet={sheet} />
      {carried.value instanceof BadSheet && (
        <p class="note fault">{`${quoted(roster.kept.value.report?.name ?? "")}: ${sheetFault(carried.value.fault, language)}`}</p>
      )}
      {orphans.value.length > 0 && roster.marking.knowsEverybody.value && (
        <p class="note doubt">{words.orphans(orphans.value.map(quoted).join(SHEET_WORDS[language].comma))}</p>
      )}
      {news !== null && (
        <div class={news.isFault ? "note told fault" : "note told"}>
          <ul>
            {news.say(language).map((sentence) => (
              <li key={sentence}>{inert(sentence)}</li>
            ))}
          </ul>
          <IconButton
            icon="close"
            label={shell.wordsOf(PAGE_WORDS).dismiss}
            onClick={() => (files.news.value = null)}
          />
        </div>
      )}
    </div>
  );
}

/** Where a wrong drop is taken out, and where the teacher says which level of folders is a student. */
export function Origins({ sheet: { roster, book } }: { readonly sheet: ClassSheet }): JSX.Element {
  const words = roster.host.shell.wordsOf(CLASS_VIEW_WORDS);
  const { drops, gradebook, report } = roster.kept.value;
  const remove = (name: string, onClick: () => void): JSX.Element => (
    <IconButton icon="close" label={words.takeOut(name)} onClick={onClick} />
  );
  const dropRow = (drop: Drop): JSX.Element => (
    <li key={drop.id}>
      <span>{nameOf(roster, drop)}</span>
      <Select
        label={words.whoIsStudent}
        value={String(drop.level ?? "")}
        options={LEVELS}
        nameOf={(level) => (level === "" ? words.foundLevel : words.atLevel(Number(level)))}
        onChange={(level) => roster.changeDrop(drop, { level: level === "" ? undefined : Number(level) })}
      />
      {drops.length > 1 && remove(nameOf(roster, drop), () => roster.removeDrop(drop))}
    </li>
  );
  return (
    <details class="question origins">
      <summary>{words.origins}</summary>
      <ul>
        {drops.map(dropRow)}
        {gradebook && (
          <li>
            <span>
              {quoted(gradebook.name)}{" "}
              {book.value && !(book.value instanceof BadSheet) && words.column(quoted(book.value.heading))}
            </span>
            {remove(quoted(gradebook.name), () => roster.change({ gradebook: undefined }))}
          </li>
        )}
        {report && (
          <li>
            <span>{quoted(report.name)}</span>
            {remove(quoted(report.name), () => roster.change({ report: undefined }))}
          </li>
        )}
      </ul>
      <p class="hint">{words.keptHere}</p>
    </details>
  );
}
