/**
 * Finds out what a program reads, by watching it read. A form of input fits if the program takes all of it, and asks for
 * no more, before it starts the recursion. Of those that fit, the one counts that its first call and its board follow.
 */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Halt } from "../../../lang/run/halt.js";
import type { Reads } from "../../judges/template.js";
import { NO_INPUT, formOf, namesIn, withEndings } from "../../tester/habits.js";
import type { Habit } from "../../tester/habits.js";
import { likelyMeanings } from "../../tester/hole-meaning.js";
import { boardKey } from "../../tester/program-under-test.js";
import type { Role } from "../setup/roles.js";
import { anyInput } from "./any-input.js";
import { SIZED, UNSIZED, argumentForms, takesSideForK, typedForms, withLetters, wordedForms } from "./forms.js";
import { Prober, readsOfForm } from "./prober.js";
import type { Watched } from "./prober.js";
import { hasEnded } from "./runs.js";
import type { WholeProgram, WholeRun } from "./runs.js";

export interface Intake {
  /** What the hole's two numbers mean is open in it. */
  readonly form: Habit;
  readonly reads: Reads;
  /** The meanings that its boards bear out. Empty if they show none. */
  readonly habits: readonly Habit[];
  /** Whether the input must have no end, because the program would go on asking for ever. */
  readonly waitsForInput: boolean;
  /** The first is on a 4×4 board, where the size is given. */
  readonly probes: readonly Watched[];
  /** It takes a hole, and neither its first call nor its board follows it. */
  readonly ignoresHole: boolean;
  /** It does read, and `form` is only one input that it took, whose meaning is not known. */
  readonly isGuessed?: boolean;
}

/** With no form that fits: the run that got furthest, and whether its halt is the program's own whatever it is given. */
export interface NoIntake {
  readonly run: WholeRun;
  readonly isOwnFault: boolean;
}

/** Two sizes, and two holes on one of them. */
const LEAST_PROBES = 3;
/** The support at which a meaning of the hole is past chance. */
const STRONG = 0.55;
/** No input of any form would mend these. */
const PLAIN_SLIPS: ReadonlySet<Halt["kind"]> = new Set([
  "missing-address",
  "vast-array",
  "undeclared",
  "argument-count",
  "unset",
] as const);
/** These may come of a form that the program was not meant for. */
const OF_READING: ReadonlySet<Halt["kind"]> = new Set([
  "bad-value",
  "end-of-input",
  "waiting",
  "thrown",
  "exit",
] as const);
const PAUSES: Habit = { input: String.raw`\n\n\n`, args: [] };

/** The questions of a program that still waits may look like a wrong board. */
const hasStarted = ({ run, board }: Watched): boolean =>
  run.firstCall !== undefined || (run.halt?.kind === "waiting" ? board?.hole : board) !== undefined;
const hasRead = ({ run }: Watched): boolean =>
  run.tookAll && (!run.wantedMore || (run.firstCall === undefined && hasEnded(run)));

interface Fit {
  readonly form: Habit;
  readonly probes: readonly Watched[];
  readonly support: number;
  /** Whether its printed board, or else its first call, is seen to follow the size and the hole. */
  readonly followsSize: number;
  readonly followsHole: boolean;
  /** Whether it puts the hole's numbers into variables, which shows that it reads them even if it takes all its input at once. */
  readonly keepsHole: boolean;
}

function fitOf(form: Habit, given: readonly Watched[], roles: readonly Role[]): Fit {
  const reads = readsOfForm(form);
  // A board of the program's own size is taken for the one that was asked.
  const probes =
    reads === "hole" ? given.map((each) => ({ ...each, puzzle: { ...each.puzzle, k: each.board?.k ?? 0 } })) : given;
  // Under a wrong form, the size gets into the call as a part of the hole.
  const slots = [...(given[0].run.firstCall?.numbers.keys() ?? [])].filter(
    (slot) => !/row|col/u.test(roles[slot] ?? ""),
  );
  const columns = Array.from(slots, (slot) => given.map(({ run }) => run.firstCall?.numbers[slot]));
  const isAmongCalls = (wanted: (puzzle: Puzzle) => number): boolean =>
    [0, -1].some((offset) =>
      columns.some((column) => column.every((number, index) => number === wanted(given[index].puzzle) + offset)),
    );
  // Even a side that is worked out wrongly changes with the size alone.
  const goesWithSize = columns.some((column) =>
    given.every(({ puzzle }, index) => (puzzle.k === given[0].puzzle.k) === (column[index] === column[0])),
  );
  // A crash on the second size does not speak against the first.
  const sized = given
    .slice(0, 2)
    .every(({ board, puzzle, run }, index) => board?.k === puzzle.k || (index > 0 && !hasEnded(run)));
  const givesHole = reads === "hole" || reads === "both";
  const alike = given.filter(({ puzzle }) => puzzle.k === 2);
  const varies = new Set(alike.map((each) => `${boardKey(each)} ${each.run.firstCall?.numbers.join()}`)).size > 1;
  return {
    form,
    probes,
    support: givesHole ? Math.max(...likelyMeanings(form, probes).map(({ support }) => support)) : 0,
    followsSize:
      reads === "hole" || takesSideForK(given[0])
        ? 0
        : 2 * Number(sized) + (isAmongCalls(({ k }) => 2 ** k) ? 1 : Number(goesWithSize) / 2),
    followsHole: givesHole && varies,
    keepsHole:
      givesHole &&
      given.every(({ puzzle, run }) => puzzle.hole.every((number) => run.firstCall?.held.includes(number))),
  };
}

const scoreOf = ({ support, followsSize, followsHole, keepsHole, probes }: Fit): number =>
  4 * (support >= STRONG ? support : 0) +
  followsSize +
  Number(followsHole || keepsHole) / 2 +
  // A wrong form may end well by doing nothing, where the right one runs into a slip.
  Number(probes[0].board !== undefined && probes.every(({ run }) => hasEnded(run))) / 4;

/** A program that is seen to raise 2 to its number reads k, whatever else it then does with that number. */
function bestOf(fits: readonly Fit[]): Fit | undefined {
  const readsK = fits.some(({ form, followsSize }) => followsSize >= 1 && namesIn(form).includes("k"));
  // One that takes all its input at once goes on with numbers that it never got.
  const lackedBy = ({ probes }: Fit): number => probes[0].run.firstCall?.numbers.filter(Number.isNaN).length ?? 0;
  const fewestLacked = Math.min(...fits.map(lackedBy));
  const possible = fits.filter(
    (fit) => (!readsK || !namesIn(fit.form).includes("side")) && lackedBy(fit) === fewestLacked,
  );
  // Numbers that it never asks for, and takes no notice of, are none of its input.
  const heeded = possible.filter(
    ({ form, followsHole, keepsHole, followsSize }) =>
      followsHole ||
      keepsHole ||
      readsOfForm(form) !== "both" ||
      !possible.some((other) => readsOfForm(other.form) === "size" && other.followsSize >= followsSize),
  );
  return heeded.toSorted((a, b) => scoreOf(b) - scoreOf(a)).at(0);
}

function search(prober: Prober, forms: readonly Habit[], tried: Watched[]): Fit | undefined {
  const fits: Fit[] = [];
  const seen = new Set<string>();
  for (const form of forms) {
    // Of forms that differ only in their line ends, the first that fits will do.
    const numbers = [form.input.replaceAll(String.raw`\n`, " "), ...form.args].join(" ");
    if (seen.has(numbers) || prober.budget.left <= 0) continue;
    const puzzles = readsOfForm(form) === "hole" ? UNSIZED : SIZED;
    const first = prober.probe(form, puzzles[0]);
    tried.push(first);
    if (!hasRead(first) || !hasStarted(first)) continue;
    seen.add(numbers);
    const probes = [first];
    // The next size would be vast.
    for (const puzzle of (takesSideForK(first) ? UNSIZED : puzzles).slice(1))
      if (probes.length < LEAST_PROBES || prober.budget.left > 0) probes.push(prober.probe(form, puzzle));
    const fit = fitOf(form, probes, prober.roles);
    fits.push(fit);
    if (fit.support === 1 && (fit.followsSize > 0 || readsOfForm(form) === "hole")) break;
  }
  return bestOf(fits);
}

/** The form with whatever ends a program that loops over puzzles. */
function closed(prober: Prober, form: Habit, [first]: readonly Watched[]): Pick<Intake, "form" | "waitsForInput"> {
  if (first.run.ranShortAt === undefined) return { form, waitsForInput: false };
  const ends = (each: Habit, waits: boolean): boolean => {
    const { run, board } = prober.probe(each, SIZED[0], waits);
    return (
      (run.halt === undefined || run.halt.kind === "exit") &&
      board?.k === first.board?.k &&
      (board?.hole !== undefined) === (first.board?.hole !== undefined)
    );
  };
  const ending = withEndings(form).find((each) => ends(each, true));
  return ending === undefined ? { form, waitsForInput: !ends(form, false) } : { form: ending, waitsForInput: false };
}

function noIntake(bare: Watched, tried: readonly Watched[]): NoIntake {
  const all = [bare, ...tried];
  const plain = all.find(({ run }) => run.halt !== undefined && PLAIN_SLIPS.has(run.halt.kind));
  const unmodelled = all.find(({ run }) => run.halt?.kind === "unmodelled");
  const past = tried.filter((each) => hasRead(each) && !(each.run.halt && OF_READING.has(each.run.halt.kind)));
  const [first] = past;
  const crashesAlike =
    past.length > 0 &&
    past.every(({ run }) => run.halt !== undefined && run.halt.at.start === first.run.halt?.at.start);
  // With arguments, a form that is too short looks like any other index that is out of range.
  const isOfArguments = first?.run.readsArguments && first.run.halt?.kind === "off-array";
  const atWindow = tried.find((each) => hasRead(each) && each.run.hasWindow && hasEnded(each.run));
  const { run } = unmodelled ?? plain ?? atWindow ?? first ?? bare;
  return { run, isOwnFault: unmodelled === undefined && (plain !== undefined || (crashesAlike && !isOfArguments)) };
}

/** Whether a slot of the first call, or the board, changes with the input at all. */
function takesNotice(probes: readonly Watched[]): boolean {
  return new Set(probes.map((each) => `${boardKey(each)} ${each.run.firstCall?.numbers.join()}`)).size > 1;
}

function withInput({ input, args }: Habit, probe: Watched): Intake {
  const form = { input: input.replaceAll("\n", String.raw`\n`), args };
  return {
    form,
    reads: "nothing",
    habits: [form],
    waitsForInput: true,
    probes: [probe],
    ignoresHole: false,
    isGuessed: true,
  };
}

function answered(prober: Prober, words: readonly string[]): Intake | undefined {
  const isShown = ({ board, run }: Watched): boolean =>
    board === undefined ? run.hasWindow : board.hole !== undefined && board.k > 1;
  const found = anyInput((input) => prober.probe({ input, args: [] }, SIZED[0], true), isShown, words, prober.budget);
  return found && withInput({ input: found.input, args: [] }, found.probe);
}

/** `words` are those that it may be waiting for, and `roles` the likeliest meanings of its function's parameters. */
export function watchIntake(
  whole: WholeProgram,
  words: readonly string[],
  roles: readonly Role[],
  stated: Habit | undefined,
): Intake | NoIntake {
  const prober = new Prober(whole, roles);
  const bare = prober.probe(NO_INPUT, SIZED[0]);
  const paused = bare.run.wantedMore ? prober.probe(PAUSES, SIZED[0]) : bare;
  const needsNothing =
    hasStarted(paused) &&
    (paused.run.firstCall === undefined
      ? paused.board?.hole !== undefined || paused.run.ranShortAt === undefined
      : !paused.run.wantedMore);
  const forms = [
    ...(stated === undefined || readsOfForm(stated) === "nothing" ? [] : [formOf(stated)]),
    ...(bare.run.readsArguments ? argumentForms(bare.run.flags) : []),
    ...(bare.run.wantedMore ? typedForms() : []),
  ];
  const tried: Watched[] = [];
  let fit = search(prober, forms, tried);
  if (fit === undefined && !needsNothing) {
    // A word may choose a mode that is not meant to show a board, so only right boards bear one out.
    const worded = search(prober, wordedForms(forms, words), []);
    if (worded?.support === 1) fit = worded;
  }
  if (fit === undefined && bare.run.wantedMore) {
    // It may read to the end of its input before it starts.
    const atEnd = forms.find(
      (form, index) => index < 12 && prober.budget.left > 0 && prober.probe(form, SIZED[0], false).board?.k === 2,
    );
    prober.waitsForInput = false;
    fit =
      atEnd &&
      fitOf(
        atEnd,
        SIZED.map((puzzle) => prober.probe(atEnd, puzzle)),
        roles,
      );
  }
  const isBorneOut = fit !== undefined && (fit.followsSize > 0 || fit.support >= STRONG);
  if (needsNothing && !isBorneOut) {
    const form = paused === bare ? NO_INPUT : PAUSES;
    return { form, reads: "nothing", habits: [form], waitsForInput: true, probes: [paused], ignoresHole: false };
  }
  if (fit === undefined) {
    const none = forms.length === 0 ? { run: bare.run, isOwnFault: !hasEnded(bare.run) } : noIntake(bare, tried);
    return (bare.run.wantedMore && !none.isOwnFault ? answered(prober, words) : undefined) ?? none;
  }
  const lettered = withLetters(fit.form, fit.probes);
  if (lettered !== undefined) {
    const probe = prober.probe(lettered, SIZED[0]);
    return withInput(probe.request, probe);
  }
  const reads = readsOfForm(fit.form);
  // Boards that are all right, and of other sizes than we meant, show that the number means something else to it.
  if (!isBorneOut && reads !== "hole" && fit.probes.every(({ board }) => board?.hole !== undefined && board.k > 1))
    return withInput(fit.probes[0].request, fit.probes[0]);
  if (!isBorneOut && reads !== "hole" && !takesNotice(fit.probes))
    return answered(prober, words) ?? { run: fit.probes[0].run, isOwnFault: false };
  // A board far larger than we meant, on which our steps run out, says the same.
  const [{ run: first }] = fit.probes;
  const isVast = first.firstCall?.numbers.some((number) => number > 64 && Number.isInteger(Math.log2(number)));
  if (fit.followsSize < 1 && reads !== "hole" && first.halt?.kind === "steps" && isVast === true)
    return { run: first, isOwnFault: false };

  const { form, waitsForInput } = closed(prober, fit.form, fit.probes);
  // One that draws its hole by chance, and drops the two numbers, only paused for a line.
  if (reads === "both" && !fit.followsHole && !fit.keepsHole && fit.probes[0].run.hasChance) {
    const paused = { ...form, input: form.input.replaceAll(/\{(?:row|col|up)[01]?\}/gu, "0") };
    if (readsOfForm(paused) === "size")
      return { form: paused, reads: "size", habits: [paused], waitsForInput, probes: fit.probes, ignoresHole: false };
  }
  const shown = fit.support >= STRONG ? likelyMeanings(form, fit.probes).map(({ habit }) => habit) : [];
  const ignoresHole =
    reads !== "size" && !fit.followsHole && fit.probes.every(({ board }) => board?.hole !== undefined);
  return { form, reads, habits: reads === "size" ? [form] : shown, waitsForInput, probes: fit.probes, ignoresHole };
}
