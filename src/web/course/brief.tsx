/** The assignment as a student sees it: what is asked, in plain words, and what their work earns. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Assignment } from "../../assess/assignment/assignment.js";
import type { Language } from "../../words/language.js";
import { inert } from "../../words/values.js";
import { ASSIGNMENT_VIEW_WORDS } from "../../words/web/assignment-view-words.js";
import { askedItems } from "../../words/web/brief-words.js";
import { IconButton, withCode } from "../shell/controls.js";
import { Lane } from "../worker/lane.js";
import type * as Tasks from "./class-tasks.js";
import type { Host } from "./host.js";
import { PointsList } from "./points-list.js";
import type { Points } from "./points.js";
import type { Stated } from "./stated.js";

/** Keystrokes closer than this are marked together. */
const TYPING_MS = 300;

interface AskedProps {
  readonly assignment: Assignment;
  readonly language: Language;
}

export function Asked({ assignment, language }: AskedProps): JSX.Element {
  return (
    <ul class="asked">
      {askedItems(assignment, language).map(({ sentence, sample }, at) => (
        <li key={at}>
          {withCode(sentence)}
          {sample !== undefined && (
            <pre tabIndex={0} data-scrolls>
              {sample}
            </pre>
          )}
        </li>
      ))}
    </ul>
  );
}

/** What is in Check's box. A source's points are `undefined` until it has been judged. */
export type Work = { readonly points: Points | "own-call" | undefined } | { readonly output: string | File };

/** The mark of an output, where the assignment takes one. */
function useOutputMark(output: string | File, assignment: Assignment | undefined): Tasks.Marked | undefined {
  const lane = useMemo(() => new Lane<typeof Tasks>("debug-worker"), []);
  const last = useSignal<{ output: string | File; assignment: Assignment; marked?: Tasks.Marked } | null>(null);
  useEffect(() => {
    if (output === "" || assignment === undefined) return undefined;
    const mark = async (): Promise<void> => {
      last.value = { output, assignment, marked: await lane.run("markOutput", { output, assignment }) };
    };
    const timer = setTimeout(() => void mark(), TYPING_MS);
    return () => clearTimeout(timer);
  }, [output, assignment]);
  return last.value?.output === output && last.value.assignment === assignment ? last.value.marked : undefined;
}

interface BriefProps {
  readonly host: Host;
  readonly stated: Stated;
  readonly work: Work;
}

export function Brief({ host: { shell, isStating }, stated, work }: BriefProps): JSX.Element | null {
  const words = shell.wordsOf(ASSIGNMENT_VIEW_WORDS);
  const language = shell.language.value;
  const assignment = stated.assignment.value;
  const output = "output" in work ? work.output : "";
  const takesOutput = assignment?.handIn === "output" || assignment?.handIn === "any";
  const marked = useOutputMark(output, takesOutput ? assignment : undefined);
  if (assignment === undefined) return null;
  const ofSource = "points" in work ? work.points : undefined;
  const points = ofSource === "own-call" ? undefined : (ofSource ?? marked?.points);
  const remark = [
    "points" in work && assignment.handIn === "output" && words.wantsOutput,
    output !== "" && !takesOutput && words.wantsSource,
    ofSource === "own-call" && words.ownCall,
    marked?.mark.cause?.code === "not-as-asked" && marked.cause[language],
    points?.score === null && words.noPoints,
  ].find(Boolean);
  // The verdict ticks off the checks that are right.
  const lost = points?.checks.filter((check) => check.points < check.outOf) ?? [];
  return (
    <section class="card brief" aria-label={words.assignment}>
      <div class="card-head">
        <h2>{inert(assignment.title ?? words.assignment)}</h2>
        <output class={points?.score === assignment.points ? "full" : undefined} aria-label={words.fields.points}>
          <b>{points?.score ?? "–"}</b> / {assignment.points}
        </output>
        <IconButton icon="sliders" label={words.edit} onClick={() => (isStating.value = true)} />
        <IconButton icon="close" label={words.remove} onClick={() => stated.set(undefined)} />
      </div>
      <div class="card-body" tabIndex={0} data-scrolls>
        {remark && <p class="remark">{remark}</p>}
        {points && lost.length > 0 && <PointsList points={{ ...points, checks: lost }} language={language} />}
        <details open={"output" in work && output === ""}>
          <summary>{words.asked}</summary>
          <Asked assignment={assignment} language={language} />
        </details>
      </div>
    </section>
  );
}
