/** Runs the function on one board, and writes down every step. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Definition, Span } from "../../../lang/program.js";
import { halt } from "../../../lang/run/halt.js";
import { textOf } from "../../../lang/run/values.js";
import type { Value } from "../../../lang/run/values.js";
import type { Run, Watcher } from "../harness.js";
import type { Setup } from "../setup/setup.js";
import { pointedAt } from "../setup/slots.js";
import type { Trial } from "../trial.js";
import { meaningOf } from "./meaning.js";
import type { RecordedCall, RecordedStep, Recording } from "./recording.js";

/** A right run on 64×64 takes a third of this. Past it, only calls and writes are kept, and at twice this the run is ended. */
const MOST_STEPS = 200_000;
const MOST_VARIABLES = 12;

/** A test that was decided. */
interface Branch {
  readonly step: number;
  readonly at: Span;
  readonly taken: boolean;
}

export interface Recorded {
  readonly recording: Recording;
  readonly branches: readonly Branch[];
  readonly run: Run;
}

/** How to read a run, and the branches, by their place among all, that are to go the other way. */
export interface Replay {
  readonly setup: Setup;
  readonly puzzle: Puzzle;
  readonly isColumnFirst: boolean;
  readonly turned?: readonly number[];
}

type Open<Fact> = { -readonly [Key in keyof Fact]: Fact[Key] };

class Recorder implements Watcher {
  readonly calls: Open<RecordedCall>[] = [];
  readonly steps: Open<RecordedStep>[] = [];
  readonly branches: Branch[] = [];
  names: readonly string[] = [];
  /** One for each call in progress, with those of helpers. */
  readonly #frames: { call: number; isOwn: boolean; variables: readonly Value[] }[] = [];
  /** The variables of the last step's call, which are read once that step is over. */
  #unread: readonly Value[] = [];
  readonly #trial: Trial;
  readonly #replay: Replay;

  constructor(trial: Trial, replay: Replay) {
    this.#trial = trial;
    this.#replay = replay;
  }

  stepNow = (): number => this.steps.length - 1;

  settle(): void {
    const [before, last] = [this.steps.at(-2)?.values, this.steps.at(-1)];
    const values = this.#unread.map((each) => (pointedAt(each) === undefined ? null : textOf(pointedAt(each), 1)));
    if (last)
      last.values =
        before?.length === values.length && values.every((each, at) => each === before[at]) ? before : values;
  }

  #add(event: RecordedStep["event"], line: number): void {
    const frame = this.#frames.at(-1);
    if (frame === undefined) return;
    this.settle();
    this.#unread = frame.variables;
    this.steps.push({ event, call: frame.call, line, values: [] });
  }

  enter(definition: Definition, names: readonly string[], variables: readonly Value[], from: Span): void {
    const around = this.#frames.at(-1);
    if (this.steps.length >= 2 * MOST_STEPS) halt("memory", from);
    if (definition !== this.#trial.harness.recursive.definition) {
      this.#frames.push({ call: around?.call ?? 0, isOwn: false, variables: around?.variables ?? [] });
      return;
    }
    const { setup, isColumnFirst } = this.#replay;
    this.names = names;
    this.#frames.push({ call: this.calls.length, isOwn: true, variables });
    this.calls.push({
      parent: around?.call ?? -1,
      entered: this.steps.length,
      ended: -1,
      from: around ? from.line : null,
      ...meaningOf(this.#trial.harness.surroundings.signature, setup, isColumnFirst, variables),
    });
    this.#add("enter", definition.at.line);
  }

  leave(): void {
    const frame = this.#frames.at(-1);
    if (frame?.isOwn === true) {
      const last = this.steps[this.steps.length - 1];
      this.calls[frame.call].ended = this.steps.length;
      this.#add("return", last.call === frame.call ? last.line : (this.calls[last.call].from ?? last.line));
    }
    this.#frames.pop();
  }

  step({ line }: Span): void {
    if (this.steps.length < MOST_STEPS) this.#add("line", line);
  }

  branch(at: Span, taken: boolean): boolean {
    if (this.steps.length >= MOST_STEPS) return taken;
    const number = this.branches.push({ step: this.steps.length - 1, at, taken }) - 1;
    return taken !== (this.#replay.turned?.includes(number) === true);
  }
}

/** Keeps one column for each name whose values can be shown. Of several variables with one name, the last that is set counts. */
function withShownVariables(
  names: readonly string[],
  steps: readonly RecordedStep[],
): Pick<Recording, "variables" | "steps"> {
  const lists = [...new Set(steps.map(({ values }) => values))];
  const isShown = (name: string, slot: number): boolean =>
    !name.includes(" ") && lists.some((values) => /\d|^\p{L}/u.test(values[slot] ?? ""));
  const variables = [...new Set(names.filter(isShown))].slice(0, MOST_VARIABLES);
  const shown = new Map(
    lists.map((values) => [
      values,
      variables.map((name) => values.findLast((value, slot) => value !== null && names[slot] === name) ?? null),
    ]),
  );
  return { variables, steps: steps.map((step) => ({ ...step, values: shown.get(step.values) ?? [] })) };
}

/** `undefined` if the run ends before the function begins. */
export function recordRun(trial: Trial, replay: Replay): Recorded | undefined {
  const { recursive } = trial.harness;
  const observer = new Recorder(trial, replay);
  const { calls, steps, branches } = observer;
  const run = trial.harness.watchedBy(observer).run(replay.setup, replay.puzzle);
  const writes = run.writes.map(({ step, cell, label }) => ({ step, cell, label: String(label) }));
  if (steps.length === 0) return undefined;
  observer.settle();
  for (const call of calls) if (call.ended < 0) call.ended = steps.length - 1;
  // Sub-boards mean nothing if the first is not the board.
  const [first, side] = [calls[0].area, 2 ** replay.puzzle.k];
  if (first?.row !== 0 || first.col !== 0 || first.rows !== side) for (const call of calls) call.area = null;
  const headLine = recursive.definition.at.line;
  const recording = { ...replay.puzzle, headLine, calls, writes, ...withShownVariables(observer.names, steps) };
  return { recording, branches, run };
}
