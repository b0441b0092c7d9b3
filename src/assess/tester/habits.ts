/** The ways in which programs take their puzzle, the commonest first. */
import { placeholdersIn } from "../judges/template.js";

/** Templates of a program's standard input and of its arguments. */
export interface Habit {
  readonly input: string;
  readonly args: readonly string[];
}

const SIZES = ["{k}", "{side}"];
const END = String.raw`\n`;

const typed = (input: string): Habit => ({ input, args: [] });
const asArguments = (line: string): Habit => ({ input: "", args: line.split(" ") });
const sizeFirst = (hole: string, gap: string): string[] => SIZES.map((size) => size + gap + hole);
const around = (hole: string, gap: string): string[] => [
  ...sizeFirst(hole, gap),
  ...SIZES.map((size) => hole + gap + size),
];

/** In a form, what the hole's two numbers mean is left open: they stand as `{row0}` and `{col0}`. */
const [SPACED, STACKED, COMMA] = [" ", END, ","].map((gap) => `{row0}${gap}{col0}`);

export const NO_INPUT = typed("");

/** The forms that give a size. A program that reads only its size mostly overlooks a hole after it. */
export const SIZED_FORMS: readonly Habit[] = [
  ...[...around(SPACED, " "), ...around(STACKED, END), ...around(SPACED, END)].map(typed),
  ...around(SPACED, " ").map(asArguments),
  ...[...sizeFirst(COMMA, END), ...sizeFirst(COMMA, ",")].map(typed),
  // After a count of test cases.
  ...[...sizeFirst(SPACED, " "), ...sizeFirst(SPACED, END)].map((input) => typed(`1${END}${input}`)),
  // The arguments of the textbook's function, and a board given by its height and width.
  ...[`0 0 ${SPACED} {side}`, `{side} {side} ${SPACED}`].map(typed),
  ...SIZES.map(asArguments),
];

export const HOLE_FORMS: readonly Habit[] = [...[SPACED, STACKED, COMMA].map(typed), asArguments(SPACED)];

/** What the first and second of the hole's numbers may mean. */
const MEANINGS = ["row col", "col row", "col up", "up col"].flatMap((pair) =>
  [0, 1].map((origin) => pair.split(" ").map((stem) => `{${stem}${origin}}`)),
);

function respell({ input, args }: Habit, change: (template: string) => string): Habit {
  return { input: change(input), args: args.map(change) };
}

/** Every habit that puts its numbers where `form` does. */
export function habitsOf(form: Habit): Habit[] {
  return MEANINGS.map(([first, second]) =>
    respell(form, (template) =>
      template.replaceAll(/\{(?:row|col)0\}/gu, (name) => (name === "{row0}" ? first : second)),
    ),
  );
}

/** The form in which a habit puts its numbers. */
export function formOf(habit: Habit): Habit {
  const names = ["{row0}", "{col0}"];
  let seen = 0;
  const opened = (template: string): string =>
    template.replaceAll(/\{(?:row|col|up)[01]?\}/gu, () => names[seen++ % 2]);
  return respell(habit, opened);
}

/** The form as a program that loops needs it: with a 0 after it, a whole puzzle of them, or "n" for "no more". */
export function withEndings(form: Habit): Habit[] {
  if (form.input === "") return [];
  const endings = new Set(["0", form.input.replaceAll(/\{\w+\}/gu, "0"), "n"]);
  return [...endings].map((ending) => ({ ...form, input: form.input + END + ending }));
}

export function withoutHole({ input, args }: Habit): Habit {
  return {
    input: input.replace(/(?:\\n|[ ,])?\{row0\}.*\{col0\}/u, ""),
    args: args.filter((arg) => !/\{(?:row|col)0\}/u.test(arg)),
  };
}

export function namesIn({ input, args }: Habit): string[] {
  return [input, ...args].flatMap(placeholdersIn);
}

/** Drops the origin from placeholders where it is the user's own. */
export function plainlySpelt(habit: Habit, oneBased: boolean): Habit {
  return respell(habit, (template) => template.replaceAll(`${Number(oneBased)}}`, "}"));
}
