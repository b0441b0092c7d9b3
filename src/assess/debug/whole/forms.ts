/** The forms in which a program may want its puzzle, the commonest first. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Program } from "../../../lang/program.js";
import { nameOf, nodesIn } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import { HOLE_FORMS, SIZED_FORMS, habitsOf, namesIn, withoutHole } from "../../tester/habits.js";
import type { Habit } from "../../tester/habits.js";
import type { Probe } from "../../tester/program-under-test.js";
import type { WholeRun } from "./runs.js";

const MOST_WORDS = 4;

const at = (k: number, row: number, col: number): Puzzle => ({ k, hole: [row, col] });
// Every hole is on its board whether the program counts from 0 or from 1, and is no size.
export const SIZED = [at(2, 1, 3), at(3, 5, 2), at(2, 2, 1), at(2, 3, 2), at(2, 1, 1), at(2, 2, 3)];
export const UNSIZED = SIZED.filter(({ k }) => k === 2);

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
  return [
    ...usual,
    ...rare,
    ...["1", "y"].flatMap((line) => usual.map((form) => endsWith(form, line))),
    { input: String.raw`{k}\n2`, args: [] },
  ];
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

/** The first few words with which a program compares something, as it does the name of a mode or the choice in a menu. */
export function wordsOf({ body, functions }: Program): string[] {
  const compared = nodesIn([body, functions]).flatMap((node): readonly (SyntaxNode | undefined)[] => {
    if (node.kind === "switch") return node.cases.map(({ test }) => test);
    if (node.kind === "binary") return /^(?:==|!=|is|is-not)$/u.test(node.operator) ? [node.left, node.right] : [];
    if (node.kind === "library") return node.name === "strcmp" ? node.args : [];
    return node.kind === "call" && nameOf(node.callee)?.startsWith("equals")
      ? [...node.args, ...nodesIn(node.callee)]
      : [];
  });
  const words = compared.flatMap((node) =>
    node?.kind === "constant" && typeof node.value === "string" && /^-{0,2}\p{L}{1,16}$/u.test(node.value)
      ? [{ word: node.value, start: node.at.start }]
      : [],
  );
  // The file that is run stands first.
  return [...new Set(words.toSorted((a, b) => a.start - b.start).map(({ word }) => word))].slice(0, MOST_WORDS);
}

/** The forms that give a size and a hole, with one of the words before them or after them. */
export function wordedForms(forms: readonly Habit[], words: readonly string[]): Habit[] {
  const full = forms.filter((form) => SIZED_FORMS.includes(form) && namesIn(form).includes("row0"));
  return words.flatMap((word) =>
    full.flatMap((form) =>
      form.input === ""
        ? [
            { ...form, args: [word, ...form.args] },
            { ...form, args: [...form.args, word] },
          ]
        : [{ ...form, input: String.raw`${word}\n${form.input}` }, endsWith(form, word)],
    ),
  );
}

/**
 * A program that names its rows or columns by letters takes the code of a letter from each digit that we gave. This is its
 * form with letters in their place, or `undefined` if it takes none.
 */
export function withLetters(form: Habit, probes: readonly { puzzle: Puzzle; run: WholeRun }[]): Habit | undefined {
  const spelt = (template: string, name: string, part: number): string => {
    const takesFrom = (code: number): boolean =>
      probes.every(({ puzzle, run }) =>
        run.firstCall?.numbers.includes(String(puzzle.hole[part]).charCodeAt(0) - code),
      );
    const letter = ["A", "a"].find((each) => takesFrom(each.charCodeAt(0)) || takesFrom(each.charCodeAt(0) - 1));
    return letter === undefined ? template : template.replace(name, letter);
  };
  const input = spelt(spelt(form.input, "{row0}", 0), "{col0}", 1);
  return input === form.input ? undefined : { ...form, input };
}

/** A right or a drawn board of that power of 2 shows that what we gave as the side is k, even if it reaches the first call. */
export function takesSideForK({ board, puzzle: { k }, run }: Probe & { run: WholeRun }): boolean {
  return (board?.hole !== undefined && board.k === 2 ** k) || run.drawn?.trim().split("\n").length === 2 ** (2 ** k);
}

/** The habits in which the two numbers are the indices of the program's own array, the commonest first. */
export function indexHabitsOf(form: Habit): Habit[] {
  return habitsOf(form).filter((habit) => !namesIn(habit).some((name) => name.startsWith("up")));
}
