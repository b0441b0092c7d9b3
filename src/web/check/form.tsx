/** The question and the hints for reading, folded away until they are wanted. */
import type { JSX } from "preact";
import { FORM_FIELDS, filledFields } from "../../api/check-form.js";
import type { CheckForm, FormField } from "../../api/check-form.js";
import { LAYOUTS } from "../../assess/read/answer.js";
import { failureSentence, valueText, voice } from "../../words/web/check-view-voice.js";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { Select } from "../shell/controls.js";
import type { CheckState } from "./state.js";

/** The choices of a field, or else an example of what to type. */
const CONTROLS: Readonly<Record<FormField, string | readonly string[]>> = {
  board: "8x8",
  hole: "2,5",
  holeMark: "-1",
  layout: ["", ...LAYOUTS],
  width: "2",
  lines: "3-10",
  oneBased: ["", "0", "1"],
};

export function formText(check: CheckState, form: CheckForm): string {
  const { option } = voice(check.shell.language.value);
  return filledFields(form)
    .map((field) => option(field, form[field]))
    .join(" ");
}

function Field({ check, field }: { readonly check: CheckState; readonly field: FormField }): JSX.Element {
  const words = check.shell.wordsOf(CHECK_VIEW_WORDS);
  const control = CONTROLS[field];
  const value = check.form.value[field] ?? "";
  const set = (next: string): void => void check.setForm({ ...check.form.value, [field]: next });
  return (
    <label>
      <span>{words.fields[field]}</span>
      {typeof control === "string" ? (
        <input
          type="text"
          value={value}
          placeholder={words.suchAs(control)}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => set(event.currentTarget.value)}
        />
      ) : (
        <Select
          label={words.fields[field]}
          value={value.trim().toLowerCase()}
          options={control}
          nameOf={(choice) => valueText(check.shell.language.value, field, choice)}
          onChange={set}
        />
      )}
    </label>
  );
}

export function Form({ check }: { readonly check: CheckState }): JSX.Element {
  const words = check.shell.wordsOf(CHECK_VIEW_WORDS);
  return (
    <details
      class="question"
      open={check.formIsOpen.value}
      onToggle={(event) => (check.formIsOpen.value = event.currentTarget.open)}
    >
      <summary>
        {words.form} {!check.formIsOpen.value && <b>{formText(check, check.form.value)}</b>}
      </summary>
      <div class="fields">
        {FORM_FIELDS.map((field) => (
          <Field check={check} key={field} field={field} />
        ))}
      </div>
      <p class={"error" in check.question.value ? "fault" : "hint"} aria-live="polite">
        {"error" in check.question.value
          ? failureSentence(check.shell.language.value, check.question.value)
          : words.formHint}
      </p>
    </details>
  );
}
