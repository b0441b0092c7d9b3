/** The form that makes worksheets: the list, what was read from it, a preview, and printing. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { LIMITS } from "../../engine/board/limits.js";
import { turnOf } from "../../teach/practice/questions.js";
import { SHEET_LENGTHS, repeatsAmong, worksheetsFor } from "../../teach/practice/worksheet.js";
import type { Worksheet } from "../../teach/practice/worksheet.js";
import { WORKSHEET_WORDS, doubtText, nameOn } from "../../words/teach/worksheet-words.js";
import { Button, Segments } from "../shell/controls.js";
import { useEvents } from "../shell/keys.js";
import type { Shell } from "../shell/shell.js";
import type { ClassState } from "./class-state.js";
import { questionsLink } from "./link.js";
import { Keys, Sheets } from "./paper.js";
import { usePrintout } from "./printout.js";
import { Kinds, SeedField } from "./settings.js";

const PRINTS = ["sheets", "keys"] as const;
const SHOWN_KEYS = 8;

function ReadNames({ shell, sheets }: { readonly shell: Shell; readonly sheets: readonly Worksheet[] }): JSX.Element {
  const words = shell.wordsOf(WORKSHEET_WORDS);
  return (
    <div class="read-names" tabIndex={0} role="group" aria-label={words.names}>
      <table>
        <thead>
          <tr>
            <th>{words.name}</th>
            <th>{words.id}</th>
            <th>{words.seed}</th>
          </tr>
        </thead>
        <tbody>
          {sheets.map((sheet, at) => (
            <tr key={at}>
              <td>{nameOn(shell.language.value, sheet)}</td>
              <td>{sheet.id}</td>
              <td>{sheet.seed}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface WorksheetsProps {
  readonly group: ClassState;
  readonly visit: (hash: string) => void;
  readonly toQuestions: () => void;
}

/** The class's seed never changes unannounced, and there is a way back. */
function ClassSeed({ group, visit }: Omit<WorksheetsProps, "toQuestions">): JSX.Element {
  const { shell } = group.practice;
  const words = shell.wordsOf(WORKSHEET_WORDS);
  const sheet = group.lookedUp.value;
  const former = group.handedOut.value;
  return (
    <>
      <SeedField
        label={words.classSeed}
        freshLabel={words.newClassSeed}
        seed={group.seed.value}
        onChange={(seed, before) => group.enterSeed(seed, before)}
      />
      <div class="seed-notes" role="status">
        {sheet !== undefined && (
          <div class="beside">
            <p>{words.studentsSeed(sheet.seed, nameOn(shell.language.value, sheet))}</p>
            <Button label={words.openQuestions} onClick={() => visit(questionsLink(sheet.seed, group.kinds.value))} />
          </div>
        )}
        {former !== group.seed.value && (
          <div class="beside">
            <p class="fault">{words.changed(former)}</p>
            <Button label={words.restore(former)} onClick={() => group.enterSeed(former, former)} />
          </div>
        )}
      </div>
      <p class="hint">{words.seedHint}</p>
    </>
  );
}

export function Worksheets({ group, visit, toQuestions }: WorksheetsProps): JSX.Element {
  const { names, length, bothSides } = group;
  const { shell } = group.practice;
  const words = shell.wordsOf(WORKSHEET_WORDS);
  const seed = group.seed.value;
  const kinds = group.kinds.value;
  const printing = useSignal<(typeof PRINTS)[number]>("sheets");
  const { students, doubts } = group.list.value;
  let sheets: Worksheet[] = [];
  let fault: string | undefined;
  try {
    sheets = worksheetsFor(seed, students);
  } catch (error) {
    fault = shell.sentenceFor(error);
  }
  const Paper = printing.value === "sheets" ? Sheets : Keys;
  const paper = { language: shell.language.value, seed, kinds, length: Number(length.value), sheets };
  usePrintout(fault === undefined ? <Paper {...paper} /> : null, bothSides.value);
  useEvents(["beforeprint"], () => fault === undefined && Paper === Sheets && group.notePrinted());
  const programs = Array.from({ length: paper.length }, (_, at) => turnOf(kinds, at + 1)).filter(
    ({ kind }) => kind === "line" || kind === "blank",
  ).length;
  const repeats = repeatsAmong(sheets, kinds, paper.length);
  return (
    <div class="worksheets">
      <div class="sheet-form">
        <div class="beside">
          <h2>{words.open}</h2>
          <Button label={words.back} onClick={toQuestions} />
        </div>
        <p class="hint">{words.rule}</p>
        <textarea
          aria-label={words.names}
          placeholder={words.placeholder}
          spellcheck={false}
          value={names.value}
          onInput={(event) => (names.value = event.currentTarget.value)}
        />
        <div role="status">
          {fault === undefined ? (
            <p class="hint">
              {students.length === 0 ? words.namesHint(LIMITS.listedNames) : words.read(students.length)}
            </p>
          ) : (
            <p class="fault">{fault}</p>
          )}
          {doubts.map((doubt) => (
            <p key={doubt.cause} class="fault">
              {doubtText(shell.language.value, doubt)}
            </p>
          ))}
          {repeats > 0 && <p class="fault">{words.repeats(repeats)}</p>}
        </div>
        {students.length > 0 && fault === undefined && <ReadNames shell={shell} sheets={sheets} />}
        <div class="beside">
          {words.length}
          <Segments
            label={words.length}
            value={length.value}
            options={SHEET_LENGTHS}
            nameOf={(name) => name}
            onChange={(name) => (length.value = name)}
          />
        </div>
        {programs > 1 && <p class="hint">{words.programs}</p>}
        <Kinds kinds={kinds} onChange={(chosen) => (group.kinds.value = chosen)} />
        <ClassSeed group={group} visit={visit} />
        <label class="both-sides">
          <input type="checkbox" checked={bothSides.value} onChange={() => (bothSides.value = !bothSides.value)} />
          {words.bothSides}
        </label>
      </div>
      <div class="beside print-bar">
        <Segments
          label={words.printing}
          value={printing.value}
          options={PRINTS}
          nameOf={(name) => words.prints[name]}
          onChange={(name) => (printing.value = name)}
        />
        {fault === undefined && (
          <Button icon="print" label={words.print[printing.value](sheets.length)} onClick={() => print()} />
        )}
      </div>
      <div class="preview" tabIndex={0} role="group" aria-label={words.preview}>
        <Paper {...paper} sheets={sheets.slice(0, Paper === Sheets ? 1 : SHOWN_KEYS)} />
      </div>
    </div>
  );
}
