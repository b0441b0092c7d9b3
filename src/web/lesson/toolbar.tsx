/** The lesson's size, hole, options and downloads. */
import type { JSX } from "preact";
import type { Cell } from "../../engine/board/cell.js";
import { givenCell } from "../../engine/board/given.js";
import { LIMITS } from "../../engine/board/limits.js";
import { parseOrder } from "../../engine/divide/order.js";
import { PALETTE_NAMES } from "../../engine/draw/palettes/index.js";
import { parseCell } from "../../engine/formats/spelling.js";
import { orderName } from "../../words/teach/lesson-sentences.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import { briefSquare, typeset } from "../../words/values.js";
import { IconButton, Menu, Select, TextField } from "../shell/controls.js";
import { Downloads } from "./downloads.js";
import type { LessonState } from "./state.js";

function SizePicker({ lesson }: { readonly lesson: LessonState }): JSX.Element {
  const words = lesson.shell.wordsOf(LESSON_WORDS);
  const { k } = lesson.recursion.value;
  const resize = (next: number): void => lesson.setK(Math.max(0, Math.min(LIMITS.k, Math.round(next))));
  const onChange = ({ currentTarget: input }: { readonly currentTarget: HTMLInputElement }): void => {
    if (Number.isFinite(input.valueAsNumber)) resize(input.valueAsNumber);
    input.value = String(lesson.recursion.value.k);
  };
  return (
    <div class="size">
      <IconButton icon="minus" label={words.smaller} disabled={k === 0} onClick={() => resize(k - 1)} />
      <label>
        <i>k</i> = <input type="number" min={0} max={LIMITS.k} value={k} aria-label={words.k} onChange={onChange} />
      </label>
      <IconButton icon="plus" label={words.larger} disabled={k === LIMITS.k} onClick={() => resize(k + 1)} />
      <span class="side">{typeset(briefSquare(k))}</span>
    </div>
  );
}

function Options({ lesson }: { readonly lesson: LessonState }): JSX.Element {
  const words = lesson.shell.wordsOf(LESSON_WORDS);
  const { order } = lesson.tiling.value;
  const cellField = (option: string, label: string, action: string, use: (cell: Cell) => void): JSX.Element => (
    <TextField
      label={label}
      action={action}
      placeholder={words.cellExample}
      explain={(error) => lesson.shell.sentenceFor(error, label)}
      onSubmit={(text) => use(givenCell(option, parseCell(option, text, false), lesson.tiling.value))}
    />
  );
  return (
    <>
      <div class="setting">
        <span>{words.order}</span>
        <Select
          label={words.order}
          value={order}
          options={[...new Set([...Object.keys(words.orders), order])]}
          nameOf={(name) => orderName(lesson.shell.language.value, name)}
          onChange={(name) => lesson.change({ order: parseOrder(name) })}
        />
      </div>
      <div class="setting">
        <span>{words.palette}</span>
        <Select
          label={words.palette}
          value={lesson.palette.value}
          options={PALETTE_NAMES}
          nameOf={(name) => words.palettes[name]}
          onChange={(name) => (lesson.palette.value = name)}
        />
      </div>
      <label class="setting">
        <span>{words.numbers}</span>
        <input
          type="checkbox"
          checked={lesson.numbers.value}
          onChange={(event) => (lesson.numbers.value = event.currentTarget.checked)}
        />
      </label>
      {cellField("hole", words.hole, words.set, (hole) => lesson.change({ hole }))}
      {cellField("cell", words.toCell, words.go, (cell) => lesson.timeline.viewport.goTo(cell))}
      <p class="hint">{words.keys}</p>
    </>
  );
}

export function Toolbar({ lesson }: { readonly lesson: LessonState }): JSX.Element {
  const words = lesson.shell.wordsOf(LESSON_WORDS);
  return (
    <div class="toolbar">
      <SizePicker lesson={lesson} />
      <IconButton icon="dice" label={words.randomHole} worded onClick={lesson.setRandomHole} />
      <Menu icon="sliders" label={words.options}>
        <Options lesson={lesson} />
      </Menu>
      <Downloads lesson={lesson} />
    </div>
  );
}
