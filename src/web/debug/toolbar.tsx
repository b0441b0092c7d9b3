/** What is on show, the board's size, how the function is called, and the picture of the student's board. */
import type { JSX } from "preact";
import { wholeOf } from "../../engine/board/window.js";
import { pngImage, vectorImage } from "../../engine/draw/pictures.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import { DEBUG_VIEW_WORDS } from "../../words/web/debug-view-words.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { Button, IconButton, Menu, Segments, Select, TextField } from "../shell/controls.js";
import { saveFile } from "../shell/download.js";
import { SIGHTS } from "./one-call-state.js";
import type { DebugProps, DebugState } from "./state.js";
import type { Verdict } from "./tasks.js";

const LARGEST_K = 6;
const CALL_EXAMPLE = "f(0, 0, row, col, side)";

function SizePicker({ debug }: DebugProps): JSX.Element {
  const words = debug.shell.wordsOf(LESSON_WORDS);
  const { k } = debug.run.value === null ? (debug.lastRun.value?.recording ?? debug.puzzle.value) : debug.puzzle.value;
  const isIdle = debug.run.value === null;
  return (
    <div class="size">
      <IconButton icon="minus" label={words.smaller} disabled={isIdle || k <= 1} onClick={() => debug.setK(k - 1)} />
      <output>{`${2 ** k}×${2 ** k}`}</output>
      <IconButton
        icon="plus"
        label={words.larger}
        disabled={isIdle || k >= LARGEST_K}
        onClick={() => debug.setK(k + 1)}
      />
    </div>
  );
}

function Roles({ debug, verdict }: DebugProps & { readonly verdict: Verdict | null }): JSX.Element {
  const words = debug.shell.wordsOf(DEBUG_VIEW_WORDS);
  const names: Readonly<Record<string, string>> = words.roles;
  const stated = debug.store.draft.value?.call;
  const parameters = verdict?.parameters ?? [];
  // A choice builds on the one before it, even if the verdict on that has yet to come.
  const given = debug.statedArguments.value;
  const chosen = given !== null && given.call === stated ? given.args : parameters.map(({ argument }) => argument);
  return (
    <>
      {parameters.length > 0 && <p class="hint">{words.rolesHint}</p>}
      {parameters.map(({ name }, at) => (
        <div key={at} class="setting">
          <code>{name}</code>
          <Select
            label={name}
            value={chosen[at]}
            options={[...new Set([...Object.keys(names), chosen[at]])]}
            nameOf={(argument) => (Object.hasOwn(names, argument) ? `${argument} · ${names[argument]}` : argument)}
            onChange={(argument) => debug.stateCall(verdict?.report.function ?? "", chosen.with(at, argument))}
          />
        </div>
      ))}
      <TextField
        label={words.wholeCall}
        action={debug.shell.wordsOf(LESSON_WORDS).set}
        placeholder={verdict?.report.call ?? CALL_EXAMPLE}
        explain={(error) => debug.shell.sentenceFor(error)}
        onSubmit={(text) => debug.store.edit({ call: text.trim() || undefined })}
      />
      {stated !== undefined && <Button label={words.guessRoles} onClick={debug.forgetCall} />}
    </>
  );
}

/** The board as it stands at the present step. */
async function download({ timeline }: DebugState, format: "png" | "svg"): Promise<void> {
  const look = { window: wholeOf(timeline.trace.value.size), palette: { tiles: [], legend: [] }, numbers: true };
  const scene = timeline.boardAt(0)(look);
  const parts: BlobPart[] = format === "svg" ? vectorImage(scene, format, {}) : [];
  if (format === "png") for await (const chunk of pngImage(scene, {})) parts.push(chunk.slice());
  saveFile(`tromino.${format}`, parts);
}

export function Toolbar({ debug }: DebugProps): JSX.Element {
  const words = debug.shell.wordsOf(DEBUG_VIEW_WORDS);
  const saving = debug.shell.wordsOf(PAGE_WORDS).download;
  const last = debug.lastOutcome.value;
  const verdict = last !== null && "report" in last ? last : null;
  const stated = debug.store.draft.value?.call;
  const call = stated ?? debug.report.value?.call;
  const given = Object.entries(debug.report.value?.given ?? {}).map(([name, value]) => `${name} = ${value}`);
  const { checklist, sight, chosenSight } = debug.oneCall;
  const hasRun = sight.value === "run" && debug.lastRun.value !== null;
  return (
    <div class="toolbar">
      {checklist.value !== null && (debug.lastRun.value !== null || sight.value === "run") && (
        <Segments
          label={words.sights.name}
          value={sight.value}
          options={SIGHTS}
          nameOf={(name) => words.sights[name]}
          onChange={(name) => (chosenSight.value = name)}
        />
      )}
      {hasRun && <SizePicker debug={debug} />}
      <p class="call">
        {call && (
          <>
            {words.calledAs} <code>{[call, ...given].join(", ")}</code>
          </>
        )}
      </p>
      {last !== null && (
        <Menu icon="sliders" label={words.parameters}>
          <Roles debug={debug} verdict={verdict} />
        </Menu>
      )}
      {hasRun && (
        <Menu icon="download" label={saving.menu}>
          {(["png", "svg"] as const).map((format) => (
            <button
              key={format}
              type="button"
              class="entry"
              disabled={debug.run.value === null}
              onClick={() => void download(debug, format)}
            >
              {saving.formats[format]}
            </button>
          ))}
        </Menu>
      )}
    </div>
  );
}
