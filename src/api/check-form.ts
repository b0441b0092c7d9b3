/** The options of a check as somebody types them into a form, where a blank leaves the choice open. */
import { LAYOUTS } from "../assess/read/answer.js";
import type { ReadingHints } from "../assess/read/answer.js";
import { givenChoice } from "../engine/board/given.js";
import { parseCells, parseLines, parseSize, parseWhole } from "../engine/formats/spelling.js";
import type { CheckOptions } from "./check.js";

export const FORM_FIELDS = ["board", "hole", "holeMark", "layout", "width", "lines", "oneBased"] as const;
export type FormField = (typeof FORM_FIELDS)[number];
export type CheckForm = Readonly<Partial<Record<FormField, string>>>;

const READERS: Readonly<Record<FormField, (given: string) => CheckOptions>> = {
  board: parseSize,
  hole: (given) => ({ holes: parseCells(given) }),
  holeMark: (holeMark) => ({ holeMark }),
  layout: (given) => ({ layout: givenChoice("layout", given, LAYOUTS) }),
  width: (given) => ({ width: parseWhole("width", given) }),
  lines: (given) => ({ lines: parseLines(given) }),
  oneBased: (given) => ({ oneBased: givenChoice("oneBased", given, ["0", "1"]) === "1" }),
};

export function filledFields(form: CheckForm): FormField[] {
  return FORM_FIELDS.filter((field) => (form[field] ?? "").trim() !== "");
}

export function optionsOfForm(form: CheckForm): CheckOptions {
  return filledFields(form).reduce<CheckOptions>(
    (options, field) => Object.assign(options, READERS[field]((form[field] ?? "").trim())),
    {},
  );
}

/** The fields that choose one reading of an ambiguous text. */
export function formOfHints({ size, layout, width, lines, oneBased }: ReadingHints): CheckForm {
  return {
    ...(size && { board: `${size.rows}x${size.cols}` }),
    ...(layout && { layout }),
    ...(width !== undefined && { width: String(width) }),
    ...(lines && { lines: lines.join("-") }),
    ...(oneBased !== undefined && { oneBased: oneBased ? "1" : "0" }),
  };
}
