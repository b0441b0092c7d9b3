/** For a program whose board takes no notice of a hole: finds out whether it reads one all the same. */
import type { Puzzle } from "../../engine/board/grid.js";
import { decodeText } from "../../engine/formats/decode.js";
import { crashOf, isOfReading } from "./ending.js";
import { habitsOf } from "./habits.js";
import type { Habit } from "./habits.js";
import { holeMeant } from "./hole-meaning.js";
import type { Probe, ProgramUnderTest } from "./program-under-test.js";
import type { TestDoubt, TestNote } from "./report.js";

/** Why no habit was found, and a run that shows it. With `fault`, that run fails the program. */
export interface Stuck {
  readonly doubt: TestDoubt;
  readonly probe: Probe;
  readonly fault?: Extract<TestNote["code"], "always-crashes" | "crashes-on-hole" | "ignores-hole" | "never-ends">;
}

/** To a program that loops over sizes, these are two more that it can take. */
const HARMLESS: Puzzle = { k: 2, hole: [2, 2] };

const withText = (form: Habit, placeholder: string, text: string): Habit => ({
  input: form.input.replace(placeholder, text),
  args: form.args.map((arg) => arg.replace(placeholder, text)).filter(Boolean),
});

/** C reads nothing at the end of its input and goes on, so only an input that is left open shows that it wants more. */
async function waits(program: ProgramUnderTest, form: Habit, k: number): Promise<boolean> {
  const request = program.requestFor(form, { ...HARMLESS, k });
  // Empty lines get it past "press any key".
  const { failure } = await program.run({ ...request, input: `${request.input}\n\n\n\n`, leavesInputOpen: true });
  return failure === "time-limit";
}

/** It does if it needs the second, or prints no board when either is a word. */
async function readsTwoNumbers(program: ProgramUnderTest, form: Habit, k: number, sized: boolean): Promise<boolean> {
  const short = withText(form, "{col0}", "");
  const spoilt = [short, withText(form, "{row0}", "x"), withText(form, "{col0}", "x")];
  const probes = await program.each(spoilt, (each) => program.probe(each, [{ ...HARMLESS, k }], sized));
  if (probes.flat().every(({ board }) => board === undefined)) return true;
  if (!form.input.endsWith("{col0}") || !(await waits(program, short, k))) return false;
  // A busy machine may hold up one run, so the wait must be seen again.
  return !(await waits(program, form, k)) && waits(program, short, k);
}

/** `given` are its runs on several holes, in that form. */
export async function ignoredHole(
  program: ProgramUnderTest,
  form: Habit,
  given: readonly Probe[],
  sized: boolean,
): Promise<Stuck | undefined> {
  const probe = given.find(
    ({ puzzle: { k, hole }, board }) =>
      board?.k === k &&
      board.hole !== undefined &&
      habitsOf(form).every((habit) => holeMeant(habit, k, hole)?.join() !== board.hole?.join()),
  );
  if (probe === undefined || !(await readsTwoNumbers(program, form, probe.puzzle.k, sized))) return undefined;
  return { doubt: "unknown-hole", probe, fault: "ignores-hole" };
}

/** `plain` is a run with no hole that ended well. A crash at the reading, or after that board, comes of our extra numbers. */
export function crashOnHole(plain: Probe, given: readonly Probe[]): Stuck | undefined {
  const crashes = ({ result }: Probe): boolean => {
    const crash = crashOf(result);
    return (
      crash !== undefined &&
      !isOfReading(crash) &&
      !decodeText(result.output).startsWith(decodeText(plain.result.output))
    );
  };
  const probe = given.find(({ puzzle }) => puzzle.hole.join() === HARMLESS.hole.join());
  return probe !== undefined && crashes(probe) ? { doubt: "unknown-hole", probe, fault: "crashes-on-hole" } : undefined;
}
