/** An edit that may be the fix. */
import type { Expression, Span, Statement } from "../../../lang/program.js";
import type { DebugSlip } from "./report.js";

export type Range = Pick<Span, "start" | "end">;
export type Edit = Range & { readonly text: string };
export type Part = Expression | Statement | readonly Statement[];

export interface Candidate extends Partial<Pick<DebugSlip, "decides" | "name" | "before" | "after" | "places">> {
  readonly kind: DebugSlip["kind"];
  /** In how many ways a new statement fits in with those around it. */
  readonly likeness?: number;
  readonly edits: readonly Edit[];
  /** The code to quote. */
  readonly at: Range;
  /** The same change in the program's form, which is tried far faster than a new text. */
  readonly form?: readonly (readonly [old: Part, by: Part])[];
  /** Candidates that share one of these make the same edit in like places. The first is the widest. */
  readonly likes?: readonly string[];
}

export const editOf = ({ start, end }: Range, text: string): Edit => ({ start, end, text });
export const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });
export const squeezed = (text: string): string => text.replaceAll(/\s+/gu, "");

/** The text of a range after those of the edits that lie in it. */
export function edited(source: string, edits: readonly Edit[], range?: Range): string {
  const { start, end } = range ?? { start: 0, end: source.length };
  let text = "";
  let done = start;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end))
    if (edit.start >= done && edit.end <= end) {
      text += source.slice(done, edit.start) + edit.text;
      done = edit.end;
    }
  return text + source.slice(done, end);
}

export function slipOf(source: string, candidate: Candidate): DebugSlip {
  const { kind, at, edits, places = 1, decides = null, name = null } = candidate;
  const { before = source.slice(at.start, at.end), after = edited(source, edits, at) } = candidate;
  const brief = (text: string): string =>
    text
      .trim()
      .replaceAll(/\s+/gu, " ")
      .replace(/^(.{76}).{4,}$/u, "$1 …");
  const line = source.slice(0, at.start).split("\n").length;
  return { kind, line, places, before: brief(before), after: brief(after), decides, name };
}

/** Several edits of different places as one. */
export function together(all: readonly Candidate[]): Candidate {
  return {
    ...all[0],
    places: all.length,
    likes: undefined,
    edits: all.flatMap(({ edits }) => edits),
    form: all.every(({ form }) => form !== undefined) ? all.flatMap(({ form }) => form ?? []) : undefined,
  };
}

/** Each edit that can be made in several like places, made in all of them. */
export function everywhere(candidates: readonly Candidate[]): Candidate[] {
  const groups = new Map<string, Candidate[]>();
  for (const candidate of candidates)
    for (const like of candidate.likes ?? []) {
      const group = groups.get(like) ?? [];
      const [{ start, end }] = candidate.edits;
      if (group.every(({ edits: [other] }) => other.end < start || end < other.start)) group.push(candidate);
      groups.set(like, group);
    }
  return [...groups.values()].filter(({ length }) => length > 1).map((all) => together(all));
}
