/** The controls of the assignment's form, one for each key of its file. */
import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { CHOICES, WEIGHTS } from "../../assess/assignment/assignment.js";
import type { Assignment, ExactOutput } from "../../assess/assignment/assignment.js";
import { LARGEST_K } from "../../assess/assignment/read.js";
import { CHECKLIST_WORDS } from "../../words/assess/debug/checklist-words.js";
import type { Language } from "../../words/language.js";
import { ASSIGNMENT_VIEW_WORDS } from "../../words/web/assignment-view-words.js";
import { Button, IconButton, Select } from "../shell/controls.js";

export type Field = keyof Assignment;

interface Props {
  readonly draft: Signal<Assignment>;
  readonly language: Language;
}

const KS = Array.from({ length: LARGEST_K }, (_, at) => at + 1);
const sizeOf = (k: number): string => `${2 ** k}×${2 ** k}`;
const wordsIn = (text: string): string[] => text.split(/\s+/u).filter((word) => word !== "");
const orNull = (text: string): string | null => (text.trim() === "" ? null : text);
/** What is no number is left for the file's reader to refuse. */
const numberIn = (text: string): number =>
  Number(orNull(text.normalize("NFKC").replace(/,(?=\d\d?$)/u, ".")) ?? "none");
const oneLine = (text: string | null): string => text?.replaceAll("\n", String.raw`\n`) ?? "";
const withLines = (text: string): string | null => orNull(text.replaceAll(String.raw`\n`, "\n"));

interface TextProps {
  readonly label: string;
  readonly first: string | number | null;
  readonly example?: string;
  readonly onText: (text: string) => void;
}

/** It keeps what is typed, since the value that is read from it may be spelt another way. */
function Text({ label, first, example, onText }: TextProps): JSX.Element {
  const fill = (box: HTMLInputElement | null): void => {
    if (box !== null && !box.hasAttribute("value")) box.defaultValue = String(first ?? "");
  };
  return (
    <input
      ref={fill}
      type="text"
      aria-label={label}
      placeholder={example}
      spellcheck={false}
      autocapitalize="off"
      onInput={(event) => onText(event.currentTarget.value)}
    />
  );
}

function choice<Value>(
  label: string,
  value: Value,
  values: readonly Value[],
  nameOf: (value: Value) => string,
  onChange: (value: Value) => void,
): JSX.Element {
  return (
    <Select
      label={label}
      value={String(values.indexOf(value))}
      options={values.map((_, at) => String(at))}
      nameOf={(at) => nameOf(values[Number(at)])}
      onChange={(at) => onChange(values[Number(at)])}
    />
  );
}

function Weights({ draft, language }: Props): JSX.Element {
  const { checks } = CHECKLIST_WORDS[language];
  const ids = Object.keys(WEIGHTS).filter((id): id is keyof typeof WEIGHTS => id in WEIGHTS);
  const set = (id: string, text: string): void => {
    draft.value = { ...draft.value, weights: { ...draft.value.weights, [id]: numberIn(text) } };
  };
  return (
    <div class="weights">
      {ids.map((id) => (
        <label key={id}>
          {checks[id]}
          <Text label={checks[id]} first={draft.value.weights[id]} onText={(text) => set(id, text)} />
        </label>
      ))}
    </div>
  );
}

function Exact({ draft, language }: Props): JSX.Element {
  const words = ASSIGNMENT_VIEW_WORDS[language];
  const { exact } = draft.value;
  const setAll = (all: readonly ExactOutput[]): void => void (draft.value = { ...draft.value, exact: all });
  const set = (at: number, change: Partial<ExactOutput>): void => setAll(exact.with(at, { ...exact[at], ...change }));
  const setHole = (at: number, text: string): void => {
    const [row, ...rest] = wordsIn(text.replaceAll(/[,，]/gu, " "));
    set(at, { hole: row === undefined ? null : [numberIn(row), numberIn(rest.join(" "))] });
  };
  return (
    <div class="exact">
      {exact.map(({ k, hole, output }, at) => (
        <div key={`${at} of ${exact.length}`}>
          {choice(words.exact.board, k, KS, sizeOf, (next) => set(at, { k: next }))}
          <Text
            label={words.exact.hole}
            first={hole?.join() ?? ""}
            example={words.exact.hole}
            onText={(text) => setHole(at, text)}
          />
          <IconButton icon="close" label={words.exact.remove} onClick={() => setAll(exact.toSpliced(at, 1))} />
          <textarea
            aria-label={words.exact.output}
            placeholder={words.exact.output}
            wrap="off"
            value={output}
            onInput={(event) => set(at, { output: event.currentTarget.value })}
          />
        </div>
      ))}
      <Button label={words.exact.add} onClick={() => setAll([...exact, { k: 2, hole: null, output: "" }])} />
    </div>
  );
}

export function Control({ field, draft, language }: Props & { readonly field: Field }): ComponentChildren {
  const { fields, choices, anySize, yes, no } = ASSIGNMENT_VIEW_WORDS[language];
  const label = fields[field];
  const now = draft.value;
  const set = (value: Assignment[Field]): void => void (draft.value = { ...draft.value, [field]: value });
  const text = (first: TextProps["first"], read: (text: string) => Assignment[Field], example = ""): JSX.Element => (
    <Text label={label} first={first} example={example} onText={(typed) => set(read(typed))} />
  );
  const flag = (value: boolean): JSX.Element => choice(label, value, [true, false], (is) => (is ? yes : no), set);
  const controls: Record<Field, () => JSX.Element> = {
    title: () => text(now.title, orNull),
    handIn: () => choice(label, now.handIn, CHOICES.handIn, (each) => choices.handIn[each], set),
    input: () => text(oneLine(now.input), withLines),
    args: () => text(now.args.join(" "), wordsIn),
    repeatUntil: () => text(oneLine(now.repeatUntil), withLines),
    minK: () => choice(label, now.minK, KS, sizeOf, set),
    maxK: () => choice(label, now.maxK, [null, ...KS], (k) => (k === null ? anySize : sizeOf(k)), set),
    origin: () => choice(label, now.origin, CHOICES.origin, (each) => choices.origin[each], set),
    countFrom: () => choice(label, now.countFrom, CHOICES.countFrom, String, set),
    labels: () => choice(label, now.labels, CHOICES.labels, (each) => choices.labels[each], set),
    orientations: () => text(now.orientations.join(" "), wordsIn),
    holeLabel: () => text(now.holeLabel, (typed) => orNull(typed.trim())),
    exact: () => <Exact draft={draft} language={language} />,
    window: () => flag(now.window),
    signature: () => text(now.signature, orNull),
    divideAndConquer: () => flag(now.divideAndConquer),
    timeLimit: () => text(now.timeLimit, (typed) => (orNull(typed) === null ? null : numberIn(typed))),
    points: () => text(now.points, numberIn),
    weights: () => <Weights draft={draft} language={language} />,
    showFixes: () => flag(now.showFixes),
  };
  return controls[field]();
}
