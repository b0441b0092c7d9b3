/**
 * The last cell of a report's row. It says whose the row is and what we wrote in it, in letters that no spreadsheet
 * takes for a number, so that whatever differs later is the teacher's.
 */
import { CHECK_IDS, TERM_IDS } from "../../debug/report.js";
import { BadSheet, numberIn } from "./cells.js";
import { digest } from "./digest.js";
import type { SavedCells } from "./table.js";

const VERSION = 1;
const FORM = /^v\d+_(\w+?)_([a-z\d]*)_([\d.]*)_([\d.]*)_([\d.]+)_([a-z\d]*)_([a-z\d]+)$/u;

export const CHECK_COLUMNS = [...CHECK_IDS, ...TERM_IDS, "output"] as const;

export interface RowRecord {
  readonly key: string;
  readonly work: string;
  /** Our own score. */
  readonly score: number | null;
  readonly teacherScore: number | null;
  readonly outOf: number;
  /** The work for which the teacher's score and comment were typed. */
  readonly typedFor: string;
  /** From `sealOf`. */
  readonly seal: string;
}

/** The fingerprint of the cells that we write afresh each time, in a form that saving does not change. */
export function sealOf(cells: SavedCells): string {
  const { name, verdict, cause, notes, divideAndConquer } = cells;
  const texts = [name, verdict, cause, notes, divideAndConquer].map((text = "") => text.replaceAll(/\P{L}/gu, ""));
  const points = CHECK_COLUMNS.map((id) => String(numberIn(cells[id] ?? "") ?? cells[id] ?? ""));
  return digest([...texts, ...points]).slice(-6);
}

export function recordText({ key, work, score, teacherScore, outOf, typedFor, seal }: RowRecord): string {
  return [`v${VERSION}`, key, work, score ?? "", teacherScore ?? "", outOf, typedFor, seal].join("_");
}

/** It is `undefined` for a cell that holds no record. */
export function recordIn(cell: string): RowRecord | undefined {
  if (Number(/^v(\d+)_/u.exec(cell)?.[1]) > VERSION) throw new BadSheet({ code: "newer" });
  const match = FORM.exec(cell);
  if (match === null) return undefined;
  const [, key, work, score, teacherScore, outOf, typedFor, seal] = match;
  return {
    key,
    work,
    score: numberIn(score) ?? null,
    teacherScore: numberIn(teacherScore) ?? null,
    outOf: Number(outOf),
    typedFor,
    seal,
  };
}
