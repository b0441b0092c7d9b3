/** Weighs what the hole's two numbers mean to a program, by where its boards show the hole. Wrong boards count too. */
import { quadrantAround } from "../../engine/board/cell.js";
import { looseCells, shapesOf } from "../../engine/board/find-tiles.js";
import { indexAt } from "../../engine/board/grid.js";
import type { Place, Puzzle } from "../../engine/board/grid.js";
import { puzzleFrom } from "../judges/template.js";
import { habitsOf, namesIn } from "./habits.js";
import type { Habit } from "./habits.js";
import type { Probe, PrintedBoard } from "./program-under-test.js";

/** The signs that a board was made for a hole. A wrong board can earn at most what a right one does. */
const SIGN = { tiledAround: 4, ownMark: 3, unwritten: 1, centreTileFacesIt: 1 };
/** A faulty program fits a rare habit now and then by chance, so only a clear lead rules another out. */
const CLEAR_LEAD = 1.3;

export interface Meaning {
  readonly habit: Habit;
  /** From 0, where no board shows the hole there, to 1, where all do. */
  readonly support: number;
}

function signsOf({ k, labels, hole: shown }: PrintedBoard, [row, col]: Place): number {
  if (shown !== undefined) return shown[0] === row && shown[1] === col ? SIGN.tiledAround : 0;
  const side = 2 ** k;
  const half = 2 ** (k - 1);
  const label = labels[indexAt([row, col], side)];
  // Where whole tiles are missing, the hole is the one unwritten cell that is in no L.
  const ells = shapesOf({ rows: side, cols: side, labels }, [indexAt([row, col], side)]);
  const alone = labels.indexOf(label) === labels.lastIndexOf(label) || (label <= 0 && looseCells(ells, 2).length === 1);
  const centre = [0, 1, 2, 3].map(
    (corner) => labels[indexAt([half - 1 + (corner >> 1), half - 1 + (corner & 1)], side)],
  );
  const [gap] = centre.splice(quadrantAround([half, half], [row, col]), 1);
  const faces = centre.every((each) => each === centre[0] && each !== gap);
  // Marks and words are held as numbers of 0 or less.
  return (alone ? SIGN.ownMark : label <= 0 ? SIGN.unwritten : 0) + (faces ? SIGN.centreTileFacesIt : 0);
}

/** The hole that `habit` takes the two numbers for, unless that is off the board. */
export function holeMeant(habit: Habit, k: number, numbers: Place): Place | undefined {
  const names = namesIn(habit).filter((name) => name !== "k" && name !== "side");
  return puzzleFrom(["k", ...names], [k, ...numbers])?.hole;
}

/** The puzzle that `habit` takes a size and two numbers for. */
export function puzzleMeant(habit: Habit, { k, hole: numbers }: Puzzle): Puzzle | undefined {
  const hole = holeMeant(habit, k, numbers);
  return hole && { k, hole };
}

/** The meanings that the probes leave standing, the commonest first. One alone is a finding. */
export function likelyMeanings(form: Habit, probes: readonly Probe[]): Meaning[] {
  const meanings = habitsOf(form).map((habit) => {
    const signs = probes.map(({ puzzle: { k, hole }, board }) => {
      const meant = holeMeant(habit, k, hole);
      return board?.k === k && meant !== undefined ? signsOf(board, meant) : 0;
    });
    return { habit, support: signs.reduce((sum, each) => sum + each) / (SIGN.tiledAround * probes.length) };
  });
  const best = Math.max(...meanings.map(({ support }) => support));
  return meanings.filter(({ support }) => support * CLEAR_LEAD >= best);
}
