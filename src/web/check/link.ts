/** The Check view's part of a link: the question, and perhaps an assignment and a source, but never an output. */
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
  // A class keeps its own assignment, and a reload finds it by an address that has neither.
  if (check.course.isMarking.value) return question;
  return { ...question, assignment: check.course.field.value, code: check.desk.addressField() };
}

export function openCheck(check: CheckState, fields: LinkFields, memo = ""): void {
  const next: CheckForm = Object.fromEntries(filledFields(fields).map((field) => [field, fields[field]]));
  optionsOfForm(next);
  if (memo !== "" && check.desk.store.draft.value === null) check.showOutput(memo);
  if (fields["code"] !== undefined && fields["code"] !== check.desk.addressField()) {
    void check.desk.openLink(fields["code"]);
  }
  check.course.openLink(fields["assignment"], fields["code"] !== undefined);
  // A class keeps its own question.
  const isNew = FORM_FIELDS.some((field) => (next[field] ?? "") !== (check.form.value[field] ?? ""));
  if (isNew && !check.course.isMarking.value) void check.setForm(next);
}
