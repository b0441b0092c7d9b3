/** The form that states an assignment, beside what students will read. The reader of the file decides what is sound. */
import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { PLAIN_ASSIGNMENT, keyOf } from "../../assess/assignment/assignment.js";
import type { Assignment } from "../../assess/assignment/assignment.js";
import { readAssignment } from "../../assess/assignment/read.js";
import { TrominoError } from "../../engine/board/problem.js";
import { assignmentText, bareText } from "../../words/assess/assignment/file.js";
import { inert, quoted } from "../../words/values.js";
import { ASSIGNMENT_VIEW_WORDS, formFault, hintOf } from "../../words/web/assignment-view-words.js";
import { failureSentence } from "../../words/web/check-view-voice.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { Button, withCode } from "../shell/controls.js";
import { saveFile } from "../shell/download.js";
import type { GivenFile } from "../shell/dropped.js";
import { FileButton } from "../shell/files.js";
import { Lane } from "../worker/lane.js";
import { Asked } from "./brief.js";
import type * as Tasks from "./class-tasks.js";
import { Control } from "./fields.js";
import type { Field } from "./fields.js";
import { isAssignmentFile } from "./host.js";
import type { Host } from "./host.js";
import { assignmentIn, fieldOf } from "./stated.js";
import type { Stated } from "./stated.js";

const COMMON = ["title", "handIn", "input", "maxK", "labels", "orientations", "exact", "points", "showFixes"] as const;
const FOLDED = [
  "minK",
  "countFrom",
  "origin",
  "args",
  "repeatUntil",
  "holeLabel",
  "signature",
  "divideAndConquer",
  "window",
  "timeLimit",
  "weights",
] as const;

/** The labels that a key belongs to. With other labels it is hidden, and left out. */
const ONLY_WITH: Partial<Record<Field, Assignment["labels"]>> = { orientations: "orientation", exact: "exact" };

function soundOf(draft: Assignment): Assignment | TrominoError {
  try {
    return readAssignment(bareText(draft.labels === "exact" ? draft : { ...draft, exact: [] }));
  } catch (error) {
    if (error instanceof TrominoError) return error;
    throw error;
  }
}

const hasFolded = (assignment: Assignment): boolean =>
  FOLDED.some((field) => JSON.stringify(assignment[field]) !== JSON.stringify(PLAIN_ASSIGNMENT[field]));

interface FormProps {
  readonly host: Host;
  readonly stated: Stated;
}

export function AssignmentForm({ host: { shell, isStating, isMarking }, stated }: FormProps): JSX.Element {
  const language = shell.language.value;
  const words = ASSIGNMENT_VIEW_WORDS[language];
  const lane = useMemo(() => new Lane<typeof Tasks>("debug-worker"), []);
  const start = useSignal({ turn: 0, assignment: stated.assignment.peek() ?? PLAIN_ASSIGNMENT });
  const draft = useSignal(start.peek().assignment);
  const news = useSignal<{ readonly isFault: boolean; readonly say: () => string } | null>(null);
  const sound = useComputed(() => soundOf(draft.value)).value;
  // Packing takes a moment, and a click that copies cannot wait.
  const link = useSignal<{ readonly of: Assignment; readonly field: string } | null>(null);
  useEffect(() => {
    if (!(sound instanceof TrominoError)) void fieldOf(sound).then((field) => (link.value = { of: sound, field }));
  }, [sound]);

  const said = (): typeof words => shell.wordsOf(ASSIGNMENT_VIEW_WORDS);
  const open = async (files: readonly GivenFile[]): Promise<void> => {
    const [{ path, file }] = files;
    const isStated = file !== null && isAssignmentFile(files[0]);
    try {
      const found = await (isStated ? assignmentIn(file) : lane.run("assignmentOfSolution", files));
      if (found === undefined) return;
      if (found === null) return void (news.value = { isFault: true, say: () => said().notRight(quoted(path)) });
      // A solution says nothing of these.
      const { title, points, weights, showFixes } = draft.value;
      draft.value = isStated ? found : { ...found, title, points, weights, showFixes };
      start.value = { turn: start.value.turn + 1, assignment: draft.value };
      news.value = { isFault: false, say: () => said()[isStated ? "opened" : "fromSolution"](quoted(path)) };
    } catch (error) {
      news.value = { isFault: true, say: () => `${quoted(path)}: ${failureSentence(shell.language.value, { error })}` };
    }
  };
  const onFiles = (files: readonly GivenFile[]): void => void open(files);

  const faulty = sound instanceof TrominoError && sound.problem.code === "bad-assignment" ? sound.problem.key : "";
  const row = (field: Field): JSX.Element | false =>
    (ONLY_WITH[field] ?? draft.value.labels) === draft.value.labels && (
      <div key={field} class={keyOf(field) === faulty ? "key faulty" : "key"}>
        <span>{words.fields[field]}</span>
        <Control field={field} draft={draft} language={language} />
        {hintOf(field, language) !== "" && <p class="hint">{withCode(hintOf(field, language))}</p>}
      </div>
    );
  const close = (): void => void (isStating.value = false);
  const use = (assignment: Assignment | undefined): void => {
    stated.set(assignment);
    close();
  };
  const copy = async (assignment: Assignment): Promise<void> => {
    const field = link.value?.of === assignment ? link.value.field : await fieldOf(assignment);
    await shell.copyText(`${location.href.replace(/#.*/su, "")}#v=1&view=check&assignment=${field}&lang=${language}`);
  };
  return (
    <>
      <section class="card keys" aria-label={words.assignment}>
        <div class="card-head">
          <h2>{words.heading}</h2>
          <FileButton label={words.solution} onFiles={onFiles} several />
          <FileButton label={words.open} onFiles={onFiles} noDrops />
        </div>
        <p class={news.value?.isFault === true && !lane.busy.value ? "news fault" : "news"} role="status">
          {lane.busy.value ? words.running : news.value?.say()}
        </p>
        <div class="card-body" key={start.value.turn}>
          {COMMON.map(row)}
          <details open={hasFolded(start.value.assignment)}>
            <summary>{words.more}</summary>
            {FOLDED.map(row)}
          </details>
        </div>
      </section>
      <section class="card preview" aria-label={words.preview}>
        <div class="card-head">
          <h2>{words.preview}</h2>
        </div>
        <div class="card-body" tabIndex={0} data-scrolls>
          {sound instanceof TrominoError ? (
            <p class="fault" role="alert">
              {formFault(sound, language)}
            </p>
          ) : (
            <>
              <h3>{inert(sound.title ?? words.assignment)}</h3>
              <Asked assignment={sound} language={language} />
            </>
          )}
        </div>
        <div class="buttons">
          {!(sound instanceof TrominoError) && (
            <>
              <Button icon="tick" label={isMarking.value ? words.markBy : words.use} onClick={() => use(sound)} />
              <Button label={words.copy} onClick={() => void copy(sound)} />
              <Button
                label={words.download}
                onClick={() => saveFile("assignment.toml", [assignmentText(sound, language)])}
              />
            </>
          )}
          {isMarking.value && stated.assignment.value && <Button label={words.remove} onClick={() => use(undefined)} />}
          <Button label={shell.wordsOf(PAGE_WORDS).cancel} onClick={close} />
        </div>
      </section>
    </>
  );
}
