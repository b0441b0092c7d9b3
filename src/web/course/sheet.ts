/** The class as its table: the marks, with the class list, a saved report and what the teacher has typed. */
import { batch, computed, effect, signal } from "@preact/signals";
import { NO_ASSIGNMENT } from "../../assess/assignment/assignment.js";
import { readAssignment } from "../../assess/assignment/read.js";
import { UNJUDGED } from "../../assess/mark/report.js";
import { withSaved } from "../../assess/mark/sheets/carry-over.js";
import { BadSheet } from "../../assess/mark/sheets/cells.js";
import { gradebookIn } from "../../assess/mark/sheets/gradebook.js";
import type { Gradebook } from "../../assess/mark/sheets/gradebook.js";
import { lessonsOf } from "../../assess/mark/sheets/lessons.js";
import { NOTHING_TYPED, isTyped, tableOf, whoIs } from "../../assess/mark/sheets/table.js";
import type { Row, Table, Typed } from "../../assess/mark/sheets/table.js";
import { readReport } from "../../words/assess/mark/report-file.js";
import { studentTitle } from "../../words/assess/mark/student-title.js";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import type { Marked } from "./class-tasks.js";
import type { Entry, KeptClass } from "./kept.js";
import type { Roster } from "./roster.js";

export function orFault<Value>(read: () => Value): Value | BadSheet {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadSheet) return error;
    throw error;
  }
}

const personOf = (row: Row): string => JSON.stringify([whoIs(row), row.id]);

/** A score that was typed out of another total keeps its share. */
function typedOf(entry: Entry | undefined, outOf: number): Typed {
  if (entry === undefined) return NOTHING_TYPED;
  const { score, comment, work } = entry;
  const isOther = score !== null && entry.outOf !== outOf;
  return { score: isOther ? Number(((score * outOf) / entry.outOf).toFixed(2)) : score, comment, work };
}

export class ClassSheet {
  readonly roster: Roster;
  readonly chosenKey = signal<string | null>(null);
  /** Rows stay folded until one is chosen, so that the whole class is seen first. */
  readonly isUnfolded = signal(false);
  /** The name of the group that the table is narrowed to. */
  readonly chosenGroup = signal<string | null>(null);

  readonly #assignmentText = computed(() => this.roster.kept.value.assignment);
  readonly assignment = computed(() =>
    this.#assignmentText.value === undefined ? NO_ASSIGNMENT : readAssignment(this.#assignmentText.value),
  );
  /** Each student's mark as it stands in the class. */
  readonly marked = computed(() => {
    const students = this.roster.marking.students.value;
    const kind = students.some(({ result }) => result?.wantsSources) ? "amongSources" : "alone";
    return new Map(students.map(({ identity, result }) => [identity.student, result?.[kind]]));
  });

  readonly #gradebook = computed(() => this.roster.kept.value.gradebook);
  readonly book = computed(() => this.#gradebook.value && orFault(() => this.bookOf(this.#gradebook.value)));
  readonly #report = computed(() => this.roster.kept.value.report);
  readonly saved = computed(() => {
    const report = this.#report.value;
    return report && orFault(() => readReport(report.bytes, report.outOf));
  });

  /** The marks alone. Somebody who is not marked yet stands as undecided. */
  readonly plain = computed(() => {
    const students = this.roster.marking.students.value;
    const marks = students.map(
      ({ identity }) => this.marked.value.get(identity.student)?.mark ?? { ...identity, ...UNJUDGED },
    );
    const book = this.roster.marking.knowsEverybody.value ? this.book.value : undefined;
    const works = students.map(({ result }) => result?.work ?? "");
    return tableOf(marks, this.assignment.value.points, {
      works,
      list: book instanceof BadSheet ? undefined : book?.list,
    });
  });
  readonly carried = computed(() => {
    const saved = this.saved.value;
    if (saved === undefined || !this.roster.marking.knowsEverybody.value) return this.plain.value;
    return saved instanceof BadSheet ? saved : orFault(() => withSaved(this.plain.value, saved));
  });
  readonly table = computed((): Table => {
    const table = this.carried.value instanceof BadSheet ? this.plain.value : this.carried.value;
    const { typed } = this.roster.kept.value;
    return { ...table, rows: table.rows.map((row) => ({ ...row, typed: typedOf(typed[row.key], table.outOf) })) };
  });
  readonly #namesakes = computed(() => {
    const seen = new Set<string>();
    return new Set(this.table.value.rows.map(personOf).filter((person) => seen.has(person) || !seen.add(person)));
  });
  /** Those for whom something was typed, and who have no row now. */
  readonly orphans = computed(() => {
    const keys = new Set(this.table.value.rows.map(({ key }) => key));
    return Object.entries(this.roster.kept.value.typed).flatMap(([key, entry]) =>
      entry && !keys.has(key) ? [entry.who] : [],
    );
  });

  readonly lessons = computed(() => lessonsOf(this.table.value.rows));
  /** Work to which the checks gave no score. A row stays among these when the teacher gives it one. */
  readonly unscored = computed(() => this.table.value.rows.filter((row) => this.markedOf(row)?.mark.score === null));
  /** The group that is chosen, unless it has nobody left. */
  readonly group = computed(() => {
    const groups = this.lessons.value.flatMap(({ check, rows, topics }) => [
      { name: check, rows },
      ...topics.map(({ topic, rows: own }) => ({ name: `${check} ${topic}`, rows: own })),
    ]);
    const all = [...groups, { name: "unscored", rows: this.unscored.value }];
    return all.find(({ name, rows }) => name === this.chosenGroup.value && rows.length > 0);
  });
  readonly rows = computed(() => this.group.value?.rows ?? this.table.value.rows);
  readonly chosen = computed(
    () => this.rows.value.find(({ key }) => key === this.chosenKey.value) ?? this.rows.value.at(0),
  );

  constructor(roster: Roster) {
    this.roster = roster;
    effect(() => {
      const row = roster.host.isMarking.value ? this.chosen.value : undefined;
      batch(() => {
        roster.host.title.value = row?.mark ? this.titleOf(row) : undefined;
        roster.host.shown.value = (row && this.markedOf(row)) ?? null;
      });
    });
  }

  /** Rows that no name or ID tells apart go by their files' names. */
  titleOf(row: Row): string {
    return studentTitle(row.student !== "" && this.#namesakes.value.has(personOf(row)) ? row.student : whoIs(row));
  }

  choose(row: Row | undefined, isUnfolded: boolean): void {
    batch(() => {
      this.chosenKey.value = row?.key ?? null;
      this.isUnfolded.value = isUnfolded;
    });
  }

  chooseGroup(name: string | null): void {
    this.chosenGroup.value = name;
    this.choose(undefined, false);
  }

  markedOf({ mark }: Row): Marked | undefined {
    return mark === null ? undefined : this.marked.value.get(mark.student);
  }

  /** It throws `BadSheet`. */
  bookOf(given: KeptClass["gradebook"]): Gradebook {
    const fallback = this.roster.host.shell.wordsOf(MARK_WORDS).columns.score;
    return gradebookIn(given?.bytes ?? "", { named: given?.column, title: this.assignment.value.title, fallback });
  }

  /** The entries as they would be with these changes. A new one is about the work as it is now. */
  typedWith(changes: readonly (readonly [Row, Partial<Typed>])[]): KeptClass["typed"] {
    const all = new Map(Object.entries(this.roster.kept.value.typed));
    const { points: outOf } = this.assignment.value;
    for (const [row, change] of changes) {
      const entry = { ...typedOf(all.get(row.key), outOf), work: row.work, ...change, outOf, who: this.titleOf(row) };
      if (isTyped(entry)) all.set(row.key, entry);
      else all.delete(row.key);
    }
    return Object.fromEntries(all);
  }

  type(row: Row, change: Partial<Typed>): void {
    this.roster.change({ typed: this.typedWith([[row, change]]) });
  }
}
