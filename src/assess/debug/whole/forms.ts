/** The forms in which a program may want its puzzle, the commonest first. */
import { HOLE_FORMS, SIZED_FORMS, withoutHole } from "../../tester/habits.js";
import type { Habit } from "../../tester/habits.js";

const endsWith = (form: Habit, line: string): Habit => ({ ...form, input: String.raw`${form.input}\n${line}` });

export function typedForms(): Habit[] {
  const both = SIZED_FORMS.filter((form) => form.input !== "");
  const usual = [...both, ...both.map(withoutHole), ...HOLE_FORMS.filter((form) => form.input !== "")];
  const rare = [
    ...["{k}", "{side}"].flatMap((size) => [`${size} 0 0 {row0} {col0}`, `0 0 {row0} {col0} ${size}`]),
    ...["{side} {side} {row0} {col0}", "0 0 {row0} {col0} {side}", "1 {row0} {col0}"].map((line) =>
      line.replaceAll(" ", String.raw`\n`),
    ),
    String.raw`{side} {side}\n{row0} {col0}`,
  ].map((input): Habit => ({ input, args: [] }));
  // A menu or a question may follow the puzzle.
  return [...usual, ...rare, ...["1", "y"].flatMap((line) => usual.map((form) => endsWith(form, line)))];
}

/** `flags` are the options that the program has declared. A hole's two stand together. */
export function argumentForms(flags: readonly string[]): Habit[] {
  const plain = [...SIZED_FORMS, ...HOLE_FORMS].filter((form) => form.input === "");
  const some = flags.slice(0, 6);
  const holes = some.flatMap((flag, index) => [
    [flag, "{row0}", "{col0}"],
    ...(index > 0 ? [[some[index - 1], "{row0}", flag, "{col0}"]] : []),
  ]);
  const sizes = ["{k}", "{side}"].flatMap((size) => [[size], ...some.map((flag) => [flag, size])]);
  const both = sizes.flatMap((size) =>
    holes.filter((hole) => !hole.includes(size[0])).map((hole) => [...size, ...hole]),
  );
  return [...plain, ...[...both, ...sizes, ...holes].map((args) => ({ input: "", args }))];
}
