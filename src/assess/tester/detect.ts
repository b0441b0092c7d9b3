/**
 * Finds out what a program reads, by giving it small numbers and seeing what follows them: the size of
 * its board, the hole, both or neither.
 *
 * It weighs evidence and demands no right answer, so it works on a faulty program. It only chooses a
 * habit, under which every case is then judged afresh, so a bad choice cannot pass a wrong board.
 */
import type { Puzzle } from "../../engine/board/grid.js";
import { decodeText } from "../../engine/formats/decode.js";
import { readsOf } from "../judges/template.js";
import { crashOf, isOfReading, metLimit, sharedCrash } from "./ending.js";
import { HOLE_FORMS, NO_INPUT, SIZED_FORMS, habitsOf, namesIn, withEndings, withoutHole } from "./habits.js";
import type { Habit } from "./habits.js";
import { holeMeant, likelyMeanings } from "./hole-meaning.js";
import { neverEnds } from "./never-ends.js";
import { boardKey } from "./program-under-test.js";
import type { Probe, ProgramUnderTest } from "./program-under-test.js";
import { crashOnHole, ignoredHole } from "./unheeded-hole.js";
import type { Stuck } from "./unheeded-hole.js";

/** The habits that fit, the commonest first, or why there is none and a run that shows it. */
export type Detection = { readonly habits: readonly Habit[] } | Stuck;

const holesAt = (k: number, holes: string): Puzzle[] =>
  holes.split(" ").map((hole) => ({ k, hole: [Number(hole[0]), Number(hole[1])] }));

// Every hole here is on its board whether the program counts from 0 or from 1.
const OPENING = [...holesAt(2, "13"), ...holesAt(3, "52")];
const SECOND = [...holesAt(2, "21 32"), ...holesAt(1, "11")];
const FURTHER = holesAt(2, "11 12 22 23 31 33");
/** These are on the board only from 0, but some faulty programs get no others right, or notice no others. */
const CORNER = "00 01 10";

/** Support for a meaning: `sure` ends the search, `strong` is past chance, and less than `some` is no evidence. */
const SUPPORT = { sure: 0.75, strong: 0.55, some: 0.15 };
/** The lead in score by which a rarer form must beat a commoner one. Less may come of numbers that it never read. */
const CLEAR_LEAD = 1;
/** Rounds that may run into the limit of time or memory before the search gives up. */
const PATIENCE = 4;

interface Fit {
  readonly form: Habit;
  readonly probes: readonly Probe[];
  readonly support: number;
  /** Orders the forms: by strong support, then by boards of the right size, then by runs that ended well. */
  readonly score: number;
}

const hasItsSize = ({ board, puzzle }: Probe): boolean => board?.k === puzzle.k;
const isTiled = ({ board }: Probe): boolean => board?.hole !== undefined;
const endedWell = ({ result }: Probe): boolean => !metLimit(result) && crashOf(result) === undefined;
const textOf = ({ result }: Probe): string => decodeText(result.output);
const givesHole = (form: Habit): boolean => ["hole", "both"].includes(readsOf(namesIn(form)));

function fitOf(form: Habit, probes: readonly Probe[]): Fit {
  const support = givesHole(form) ? Math.max(...likelyMeanings(form, probes).map((each) => each.support)) : 0;
  const share = (test: (probe: Probe) => boolean): number => probes.filter(test).length / probes.length;
  const proven = support >= SUPPORT.strong ? support : 0;
  return { form, probes, support, score: 4 * proven + 2 * share(hasItsSize) + share(endedWell) };
}

/** Whether the program behaves as one that finds the end of its input where it expects another puzzle. */
function wantsMore(probes: readonly Probe[]): boolean {
  return !probes.some(endedWell) && probes.some((probe) => metLimit(probe.result) || hasItsSize(probe));
}

/** The best of the forms for which `attempt` finds that the board follows the input. */
async function search(
  forms: readonly Habit[],
  attempt: (form: Habit) => Promise<{ probes: Probe[]; follows: boolean }>,
): Promise<Fit | undefined> {
  let best: Fit | undefined;
  let slowRounds = 0;
  const waiting = [...forms];
  for (let form = waiting.shift(); form !== undefined && slowRounds < PATIENCE; form = waiting.shift()) {
    const { probes, follows } = await attempt(form);
    const fit = fitOf(form, probes);
    if (follows && fit.support >= SUPPORT.sure && probes.some(endedWell)) return fit;
    if (follows && (best === undefined || fit.score >= best.score + CLEAR_LEAD)) best = fit;
    if (probes.some(({ result }) => result.failure === "time-limit" || result.failure === "memory-limit")) slowRounds++;
    // The next form goes first: a program that was given the wrong size may only be asking again.
    if (forms.includes(form) && wantsMore(probes)) waiting.splice(1, 0, ...withEndings(form));
  }
  return best;
}

/** Whether other numbers give another output, and the same numbers the same one, as a hole picked at random would not. */
async function heedsHole(
  program: ProgramUnderTest,
  form: Habit,
  probes: readonly Probe[],
  sized: boolean,
): Promise<boolean> {
  const puzzles = probes.map(({ puzzle }) => puzzle);
  if (new Set(probes.map(textOf)).size === 1) return false;
  const again = await program.probe(form, puzzles, sized);
  const repeats = (key: (probe: Probe) => string): boolean =>
    new Set(probes.map(key)).size > 1 && again.every((probe, at) => key(probe) === key(probes[at]));
  return repeats(textOf) || repeats(boardKey);
}

/** Whether each of the hole's numbers changes the board alone. A stray comma lets a program read only the first. */
function heedsBoth(probes: readonly Probe[]): boolean {
  return [0, 1].every((kept) =>
    probes.some((one) =>
      probes.some((other) => one.puzzle.hole[kept] === other.puzzle.hole[kept] && boardKey(one) !== boardKey(other)),
    ),
  );
}

/** What the hole's numbers mean, or `undefined` if the board takes no notice of them. */
async function meaningIn(
  program: ProgramUnderTest,
  fit: Fit,
  further: Puzzle[],
  sized: boolean,
): Promise<Detection | undefined> {
  const { form } = fit;
  if (!givesHole(form)) return undefined;
  const inner = fit.support === 1 ? fit.probes : [...fit.probes, ...(await program.probe(form, further, sized))];
  const corner = fit.support < SUPPORT.strong ? await program.probe(form, holesAt(further[0].k, CORNER), sized) : [];
  const probes = [...inner, ...corner.filter(isTiled)];
  const meanings = likelyMeanings(form, probes);
  const found = { habits: meanings.map(({ habit }) => habit) };
  const alike = probes.filter(({ puzzle }) => puzzle.k === further[0].k);
  if (meanings[0].support >= (heedsBoth(alike) ? SUPPORT.strong : SUPPORT.sure)) return found;
  const heeds = await heedsHole(program, form, alike, sized);
  const varied = new Set(alike.map(boardKey)).size > 1;
  // A wrong board that changes from run to run may come of unset variables, and says nothing of a random hole.
  if (!heeds && (!varied || alike.every(isTiled))) return undefined;
  // Weak signs count only beside a board that is right, which shows that we give and read what the program means.
  const borneOut = alike.some(({ puzzle: { k, hole }, board }) => {
    const meant = holeMeant(meanings[0].habit, k, hole);
    return meant !== undefined && board?.hole?.join() === meant.join();
  });
  const spoilt = probes.some((probe) => hasItsSize(probe) && !isTiled(probe));
  return borneOut && spoilt && heedsBoth(alike) && meanings[0].support >= SUPPORT.some
    ? found
    : { doubt: "unknown-hole", probe: probes[0] };
}

/** The size follows the input. */
async function withSize(program: ProgramUnderTest, fit: Fit): Promise<Detection> {
  const meaning = await meaningIn(program, fit, FURTHER, true);
  if (meaning !== undefined) return meaning;
  const habit = withoutHole(fit.form);
  const probes = await program.probe(habit, OPENING, true);
  if (!probes.some((probe) => hasItsSize(probe) && (isTiled(probe) || endedWell(probe))))
    return (await ignoredHole(program, fit.form, fit.probes, true)) ?? { doubt: "unknown-hole", probe: fit.probes[0] };
  if (habit.input === "") return { habits: [habit] };
  // The form that fitted may only have kept the hole from it. One that loops over sizes just prints more.
  const plain = { ...habit, input: `${habit.input} {row0} {col0}` };
  const given = await program.probe(plain, [...FURTHER, ...holesAt(2, CORNER)], true);
  const changed = given.every(endedWell) && given.some((probe) => !textOf(probe).startsWith(textOf(probes[0])));
  if (changed && (await heedsHole(program, plain, given, true))) return { doubt: "unknown-hole", probe: given[0] };
  return crashOnHole(probes[0], given) ?? (await ignoredHole(program, plain, given, true)) ?? { habits: [habit] };
}

/** Whether it prints a wrong board of the right size for every hole, and has tiled nothing past 2×2 in any form. */
async function neverTiles(program: ProgramUnderTest, { form }: Fit, tried: readonly Probe[]): Promise<boolean> {
  if (!givesHole(form) || tried.some((probe) => isTiled(probe) && probe.board?.k !== 1)) return false;
  const probes = await program.probe(form, [...OPENING, ...FURTHER], true);
  return probes.every((probe) => hasItsSize(probe) && endedWell(probe) && !isTiled(probe));
}

/** The try that got furthest: to a board, to a crash past the reading (the deeper the better), or to its end. */
function furthest(program: ProgramUnderTest, bare: Probe, probes: readonly Probe[]): Probe {
  const reach = (probe: Probe): number => {
    const { result } = probe;
    const crash = crashOf(result);
    if (textOf(probe) === textOf(bare) && result.errors === bare.result.errors && result.status === bare.result.status)
      return 0;
    if (probe.board !== undefined) return 5;
    if (metLimit(result)) return 1;
    if (crash === undefined) return program.inspect(result, {}, true).report.verdict === "unreadable" ? 2 : 4;
    if (isOfReading(crash)) return 1;
    return 4 - 1 / (result.errors ?? "").split("\n").length;
  };
  const reaches = probes.map(reach);
  return probes[reaches.indexOf(Math.max(...reaches))];
}

/** The size is the program's own. `undefined` if no form of the hole changes its board. */
async function withHoleOnly(program: ProgramUnderTest, forms: readonly Habit[]): Promise<Detection | undefined> {
  const fit = await search(forms, async (form) => {
    const [first] = await program.probe(form, holesAt(2, "13"), false);
    if (first.board === undefined) return { probes: [first], follows: false };
    const probes = await program.probe(form, holesAt(first.board.k, "13 21 32 12"), false);
    return { probes, follows: probes.every((probe) => probe.board === undefined || hasItsSize(probe)) };
  });
  if (fit === undefined) return undefined;
  const meaning = await meaningIn(program, fit, holesAt(fit.probes[0].puzzle.k, "11 22 23 31 33"), false);
  return meaning ?? ignoredHole(program, fit.form, fit.probes, false);
}

/** It prints its board with no input, and may still have asked for a hole. */
async function withNoInput(program: ProgramUnderTest, { board }: Probe): Promise<Detection> {
  const given = board?.hole === undefined ? [] : await program.probe(HOLE_FORMS[0], holesAt(board.k, "13 22"), false);
  return (await ignoredHole(program, HOLE_FORMS[0], given, false)) ?? { habits: [NO_INPUT] };
}

/** A flood that stops while the input is left open comes of its end, and so of us. */
async function endlessAfterBoard(program: ProgramUnderTest, tried: readonly Probe[]): Promise<Stuck | undefined> {
  const probe = [...tried.slice(1), tried[0]].find(({ result }) => neverEnds(result));
  if (probe === undefined) return undefined;
  const { failure } = probe.result;
  const isOwn =
    failure === "time-limit" || (await program.run({ ...probe.request, leavesInputOpen: true })).failure === failure;
  return { doubt: "unknown-input", probe, fault: isOwn ? "never-ends" : undefined };
}

/** Python and Java stop at a missing input, so a stack that overflows whatever they are given is no fault of the input. */
function alwaysOverflows(probes: readonly Probe[]): boolean {
  return probes.every(({ result }) => ["RecursionError", "StackOverflowError"].includes(crashOf(result)?.name ?? ""));
}

export async function detectHabit(program: ProgramUnderTest): Promise<Detection> {
  const [bare] = await program.probe(NO_INPUT, [OPENING[0]], false);
  const tried = [bare];
  // A program that prints one board with or without typed input is spared the other ways of typing it.
  const typed = bare.board === undefined ? [] : await program.probe(SIZED_FORMS[0], OPENING, false);
  const deaf = typed.length > 0 && typed.every((probe) => boardKey(probe) === boardKey(bare));
  const worthTrying = (forms: readonly Habit[]): Habit[] => forms.filter(({ input }) => !deaf || input === "");

  const fit = await search(worthTrying(SIZED_FORMS), async (form) => {
    const probes = await program.probe(form, OPENING, true);
    if (probes.some(hasItsSize)) probes.push(...(await program.probe(form, SECOND, true)));
    tried.push(...probes);
    const sized = probes.filter(hasItsSize);
    const sizes = new Set(sized.map(({ puzzle }) => puzzle.k));
    const contrary = probes.filter((probe) => probe.board !== undefined && !hasItsSize(probe));
    return { probes, follows: sizes.size > 1 && sized.length > 2 * contrary.length };
  });
  if (fit !== undefined) {
    const found = await withSize(program, fit);
    return "doubt" in found && found.fault === undefined && (await neverTiles(program, fit, tried))
      ? { habits: habitsOf(fit.form) }
      : found;
  }

  const holeOnly = await withHoleOnly(program, worthTrying(HOLE_FORMS));
  if (holeOnly !== undefined && ("habits" in holeOnly || holeOnly.fault !== undefined)) return holeOnly;
  const steady = holeOnly === undefined && tried.every(({ board }) => board === undefined || board.k === bare.board?.k);
  // A wrong board before a crash may be the blank one that it shows before it asks.
  const finished = bare.board !== undefined && (isTiled(bare) || endedWell(bare));
  // A program that loses its board when it is given input does read it.
  const upset = [...typed, ...tried.filter((probe) => !endedWell(probe))].some(({ board }) => board === undefined);
  if ((steady && finished && !upset) || alwaysOverflows(tried)) return withNoInput(program, bare);
  const endless = await endlessAfterBoard(program, tried);
  if (endless !== undefined) return endless;
  // With no input at all, a program may fill its memory only because it never finds a number.
  const stopped = tried.slice(1).find(({ result }) => result.failure === "memory-limit");
  if (stopped !== undefined) return { doubt: "memory-limit", probe: stopped };
  const crashed = sharedCrash(tried);
  if (crashed !== undefined) return { doubt: "unknown-input", probe: crashed, fault: "always-crashes" };
  return { doubt: "unknown-input", probe: furthest(program, bare, tried.slice(1)) };
}
