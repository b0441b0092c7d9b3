/** The choice of kinds and of a seed. The questions and the worksheets each have their own. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { freshSeed } from "../../engine/board/random.js";
import { KINDS, parseSeed } from "../../teach/practice/questions.js";
import type { Kind } from "../../teach/practice/questions.js";
import { PRACTICE_WORDS } from "../../words/teach/practice-words.js";
import { Button } from "../shell/controls.js";
import { useShell } from "../shell/shell.js";
import type { PracticeState } from "./state.js";

interface KindsProps {
  readonly kinds: readonly Kind[];
  readonly onChange: (kinds: readonly Kind[]) => void;
}

export function Kinds({ kinds, onChange }: KindsProps): JSX.Element {
  const words = useShell().wordsOf(PRACTICE_WORDS);
  return (
    <fieldset>
      <legend>{words.kindsLabel}</legend>
      {KINDS.map((kind) => (
        <label key={kind}>
          <input
            type="checkbox"
            checked={kinds.includes(kind)}
            disabled={kinds.join() === kind}
            onChange={() => onChange(KINDS.filter((each) => kinds.includes(each) !== (each === kind)))}
          />
          {words.kinds[kind]}
        </label>
      ))}
    </fieldset>
  );
}

interface SeedProps {
  readonly label: string;
  readonly freshLabel: string;
  readonly seed: number;
  /** `before` is the seed from before the typing began. */
  readonly onChange: (seed: number, before: number) => void;
}

/** A number takes effect as it is typed. Text that is no number takes the edit back, and says why. */
export function SeedField({ label, freshLabel, seed, onChange }: SeedProps): JSX.Element {
  const shell = useShell();
  const edit = useSignal<{ readonly text: string; readonly before: number } | null>(null);
  const fault = useSignal<(() => string) | null>(null);
  const take = (read: () => number, before: number): void => {
    try {
      onChange(read(), before);
      fault.value = null;
    } catch (error) {
      onChange(before, before);
      fault.value = () => shell.sentenceFor(error, label);
    }
  };
  const type = (text: string): void => {
    const before = edit.value?.before ?? seed;
    edit.value = { text, before };
    take(() => (text.trim() === "" ? before : parseSeed(text)), before);
  };
  return (
    <div class="field seed">
      <label>
        <span>{label}</span>
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={edit.value?.text ?? String(seed)}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => (edit.value = null)}
        />
      </label>
      <Button label={freshLabel} onClick={() => take(freshSeed, seed)} />
      {fault.value !== null && (
        <p class="fault" role="alert">
          {fault.value()}
        </p>
      )}
    </div>
  );
}

export function Settings({ practice }: { readonly practice: PracticeState }): JSX.Element {
  const { shell, seed, kinds } = practice;
  const words = shell.wordsOf(PRACTICE_WORDS);
  return (
    <>
      <Kinds kinds={kinds.value} onChange={(chosen) => practice.choose(seed.value, chosen)} />
      <SeedField
        label={words.seed}
        freshLabel={words.newSeed}
        seed={seed.value}
        onChange={(typed) => typed !== seed.value && practice.choose(typed, kinds.value)}
      />
      <p class="hint">{words.seedHint(seed.value)}</p>
    </>
  );
}
