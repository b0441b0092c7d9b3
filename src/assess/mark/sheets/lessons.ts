/** The class grouped by what it got wrong, so that a teacher sees what to go over. */
import type { DebugFinding } from "../../debug/report.js";
import type { Mark, MarkCheck } from "../report.js";
import { CHECK_COLUMNS } from "./record.js";
import type { Row } from "./table.js";

/** The findings in a function that one explanation would clear up. */
const TOPICS = [
  ["base-case", ["base-case", "endless"]],
  ["quadrant", ["wrong-test"]],
  ["arguments", ["wrong-argument", "wrong-area", "hole-outside", "wrong-hole", "corner-forgotten", "no-corner"]],
  ["middle", ["wrong-value", "centre-off-by-one", "fraction", "float-index"]],
  ["swapped", ["row-column-swapped"]],
  ["calls", ["quadrant-missed", "extra-call", "early-return"]],
  ["centre", ["wrong-write", "cell-missed", "written-twice", "hole-covered", "wrong-cell", "late-write"]],
  ["numbers", ["two-numbers", "same-number", "label-too-large"]],
  ["board", ["shared-rows", "board-copied", "off-board", "off-array"]],
  ["method", ["other-method", "no-algorithm"]],
] as const satisfies readonly (readonly [string, readonly DebugFinding["kind"][]])[];

export type Topic = (typeof TOPICS)[number][0] | "other";

const TOPIC_OF = new Map<string, Topic>(
  TOPICS.flatMap(([topic, kinds]) => kinds.map((kind) => [kind, topic] as const)),
);

/** Those who failed one check. */
export interface Lesson {
  readonly check: MarkCheck["id"];
  readonly rows: readonly Row[];
  /** For the function, the same rows by the first thing that is wrong in it, the commonest first. */
  readonly topics: readonly { readonly topic: Topic; readonly rows: readonly Row[] }[];
}

function topicOf(mark: Mark | null): Topic {
  return mark?.debug?.findings.map(({ kind }) => TOPIC_OF.get(kind)).find(Boolean) ?? "other";
}

function topicsOf(rows: readonly Row[]): Lesson["topics"] {
  const topics = Array.from(new Set(rows.map(({ mark }) => topicOf(mark))), (topic) => ({
    topic,
    rows: rows.filter(({ mark }) => topicOf(mark) === topic),
  }));
  if (topics.every(({ topic }) => topic === "other")) return [];
  return topics.toSorted(
    (a, b) => Number(a.topic === "other") - Number(b.topic === "other") || b.rows.length - a.rows.length,
  );
}

/** The check that most failed comes first. A student is under each check that they failed. */
export function lessonsOf(all: readonly Row[]): Lesson[] {
  return CHECK_COLUMNS.map((check) => {
    const rows = all.filter(({ mark }) => mark?.checks.some(({ id, state }) => id === check && state === "failed"));
    return { check, rows, topics: check === "function" ? topicsOf(rows) : [] };
  })
    .filter(({ rows }) => rows.length > 0)
    .toSorted((a, b) => b.rows.length - a.rows.length);
}
