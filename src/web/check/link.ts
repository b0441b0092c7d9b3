/** The Check view's part of a link: the question, and perhaps a source, but never an output. */
import { FORM_FIELDS, filledFields, optionsOfForm } from "../../api/check-form.js";
import type { CheckForm, FormField } from "../../api/check-form.js";
import { TrominoError } from "../../engine/board/problem.js";
import type { LinkFields } from "../shell/view.js";
import type { CheckState } from "./state.js";

function isWellTyped(check: CheckState, field: FormField): boolean {
  try {
    optionsOfForm({ [field]: check.form.value[field] });
    return true;
  } catch (error) {
    if (error instanceof TrominoError) return false;
    throw error;
  }
}

/** A field that is half typed is left out, so that the address always opens. */
export function checkFields(check: CheckState): LinkFields {
  const fields = filledFields(check.form.value).filter((field) => isWellTyped(check, field));
  const question: LinkFields = Object.fromEntries(fields.map((field) => [field, check.form.value[field]]));
  return { ...question, code: check.desk.addressField() };
}

export function openCheck(check: CheckState, fields: LinkFields, memo = ""): void {
  const next: CheckForm = Object.fromEntries(filledFields(fields).map((field) => [field, fields[field]]));
  optionsOfForm(next);
  if (memo !== "" && check.desk.store.draft.value === null) check.showOutput(memo);
  if (fields["code"] !== undefined && fields["code"] !== check.desk.addressField()) {
    check.roster.close();
    void check.desk.openLink(fields["code"]);
  }
  // Coming back from the lesson must not check a whole class again.
  if (FORM_FIELDS.some((field) => (next[field] ?? "") !== (check.form.value[field] ?? ""))) void check.setForm(next);
}
