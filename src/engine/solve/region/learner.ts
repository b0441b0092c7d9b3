/**
 * A small conflict-driven clause-learning search. It knows nothing of tiles. It is quick to set up,
 * since it keeps its arrays between problems, and "at most one" is built in rather than spelt out.
 */
import type { Work } from "../../board/region.js";
import { Activity } from "./activity.js";
import { Clauses, FIRST, SIZE } from "./clauses.js";

export type Satisfiability = "solved" | "impossible" | "unknown";

const STEPS_PER_PAUSE = 100_000;
const RESTART_UNIT = 50;

export class Learner {
  private readonly clauses = new Clauses();
  private readonly activity = new Activity();
  /** By literal: 1 if it holds, −1 if its opposite does. */
  private truth = new Int8Array(0);
  private level = new Int32Array(0);
  /** A clause, or ~literal for the false half of a pair from a group, or 0 for a decision. */
  private reason = new Int32Array(0);
  private trail = new Int32Array(0);
  private lastSign = new Uint8Array(0);
  private seen = new Uint8Array(0);
  /** The length of the trail before each decision. */
  private decisions: number[] = [];
  private count = 0;
  private assigned = 0;
  private propagated = 0;
  private contradicted = false;
  /** The second false literal, when a conflict is a pair from a group. */
  private rival = 0;
  private steps = 0;

  reset(count: number): void {
    if (count > this.level.length) {
      this.truth = new Int8Array(4 * count);
      this.level = new Int32Array(2 * count);
      this.reason = new Int32Array(2 * count);
      this.trail = new Int32Array(2 * count);
      this.lastSign = new Uint8Array(2 * count);
      this.seen = new Uint8Array(2 * count);
    }
    this.truth.fill(0, 0, 2 * count);
    this.lastSign.fill(0, 0, count);
    this.clauses.reset(count);
    this.activity.reset(count);
    this.decisions = [];
    this.count = count;
    this.assigned = this.propagated = 0;
    this.contradicted = false;
    this.steps += 20 * count;
  }

  atLeastOne(literals: readonly number[]): void {
    if (literals.length > 1) this.clauses.add(literals, 0);
    else if (literals.length === 0 || this.truth[literals[0]] < 0) this.contradicted = true;
    else if (this.truth[literals[0]] === 0) this.assign(literals[0], 0);
  }

  atMostOne(literals: readonly number[]): void {
    if (literals.length > 1) this.clauses.addGroup(literals);
  }

  /** Has the search try this variable before others, until conflicts teach it better. */
  prefer(variable: number): void {
    this.activity.bump(variable, 0.01);
  }

  holds(variable: number): boolean {
    return this.truth[2 * variable] > 0;
  }

  /** Searches until it knows, or has met `budget` conflicts. */
  *solve(budget: number): Work<Satisfiability> {
    let conflicts = 0;
    let forgetAt = 4000;
    // The search restarts after 1, 1, 2, 1, 1, 2, 4, … units of conflicts (the Luby sequence).
    for (let turn = 1, run = 1, restartAt = RESTART_UNIT; ;) {
      if (this.steps > STEPS_PER_PAUSE) {
        this.steps = 0;
        yield 0;
      }
      if (this.contradicted) return "impossible";
      conflicts += this.advance(Math.min(restartAt, budget) - conflicts);
      if (this.contradicted) return "impossible";
      if (this.propagated === this.count) return "solved";
      if (conflicts >= budget) return "unknown";
      if (conflicts < restartAt) continue;
      if ((turn & -turn) === run) [turn, run] = [turn + 1, 1];
      else run *= 2;
      restartAt = conflicts + run * RESTART_UNIT;
      this.undo(0);
      if (conflicts < forgetAt) continue;
      this.clauses.forget();
      forgetAt = conflicts + 2000 + 20 * Math.sqrt(conflicts);
    }
  }

  /** Goes on until the end, a pause or `most` conflicts, and returns how many it met. */
  private advance(most: number): number {
    let conflicts = 0;
    while (conflicts < most && this.steps <= STEPS_PER_PAUSE) {
      const conflict = this.propagate();
      if (conflict === 0) {
        if (this.assigned === this.count) break;
        let variable = this.activity.pop();
        while (this.truth[2 * variable] !== 0) variable = this.activity.pop();
        this.decisions.push(this.assigned);
        this.assign(2 * variable + this.lastSign[variable], 0);
      } else if (this.decisions.length === 0) {
        this.contradicted = true;
        break;
      } else {
        this.learn(conflict);
        conflicts++;
      }
    }
    return conflicts;
  }

  private assign(literal: number, reason: number): void {
    this.truth[literal] = 1;
    this.truth[literal ^ 1] = -1;
    this.level[literal >> 1] = this.decisions.length;
    this.reason[literal >> 1] = reason;
    this.trail[this.assigned++] = literal;
  }

  /** Draws every consequence. Returns a broken constraint, coded like a reason, or 0. */
  private propagate(): number {
    const { truth, trail } = this;
    const { data, watches, memberships } = this.clauses;
    while (this.propagated < this.assigned) {
      const literal = trail[this.propagated++];
      const failed = literal ^ 1;
      this.steps += 4;
      for (let link = literal & 1 ? 0 : memberships[literal >> 1]; link !== 0; link = data[link]) {
        const group = data[link + 1];
        for (let at = group + data[group]; at > group; at--) {
          const other = data[at];
          if (truth[other] === 0) this.assign(other ^ 1, ~failed);
          else if (truth[other] > 0 && other !== literal) {
            this.rival = other ^ 1;
            return ~failed;
          }
        }
      }
      for (let watch = watches[failed], before = 0; watch !== 0;) {
        const clause = watch >> 1;
        const side = watch & 1;
        const next = data[clause + side];
        const other = data[clause + FIRST + (side ^ 1)];
        this.steps++;
        if (truth[other] <= 0) {
          const end = clause + FIRST + data[clause + SIZE];
          let at = clause + FIRST + 2;
          while (at < end && truth[data[at]] < 0) at++;
          if (at < end) {
            const spare = data[at];
            data[at] = failed;
            data[clause + FIRST + side] = spare;
            data[clause + side] = watches[spare];
            watches[spare] = watch;
            if (before === 0) watches[failed] = next;
            else data[before] = next;
            watch = next;
            continue;
          }
          if (truth[other] < 0) return clause;
          this.assign(other, clause);
        }
        before = clause + side;
        watch = next;
      }
    }
    return 0;
  }

  /** Resolves a conflict back to one literal of the last level, keeps that clause, and jumps back to use it. */
  private learn(conflict: number): void {
    const { seen, level, trail } = this;
    const { data } = this.clauses;
    const earlier: number[] = [];
    let open = conflict < 0 ? this.note(this.rival, earlier) : 0;
    let index = this.assigned;
    let pivot = -1;
    for (let reason = conflict; pivot < 0 || open > 0; reason = this.reason[pivot >> 1]) {
      if (reason < 0) open += this.note(~reason, earlier);
      else {
        for (let at = reason + FIRST, end = at + data[reason + SIZE]; at < end; at++) {
          if (data[at] !== pivot) open += this.note(data[at], earlier);
        }
      }
      do pivot = trail[--index];
      while (seen[pivot >> 1] === 0);
      seen[pivot >> 1] = 0;
      open--;
    }
    const learnt = [pivot ^ 1];
    const levels = new Set<number>();
    for (const literal of earlier) {
      if (this.follows(literal >> 1)) continue;
      levels.add(level[literal >> 1]);
      learnt.push(literal);
      if (level[literal >> 1] <= level[learnt[1] >> 1]) continue;
      learnt[learnt.length - 1] = learnt[1];
      learnt[1] = literal;
    }
    for (const literal of earlier) seen[literal >> 1] = 0;
    this.steps += 10 * earlier.length;
    this.undo(learnt.length > 1 ? level[learnt[1] >> 1] : 0);
    this.assign(learnt[0], learnt.length > 1 ? this.clauses.add(learnt, levels.size + 1) : 0);
    this.activity.decay();
  }

  /** Takes a false literal into the clause being learnt. Returns 1 if it is new and of the last level. */
  private note(literal: number, earlier: number[]): number {
    const variable = literal >> 1;
    if (this.seen[variable] === 1 || this.level[variable] === 0) return 0;
    this.seen[variable] = 1;
    this.activity.bump(variable);
    if (this.level[variable] === this.decisions.length) return 1;
    earlier.push(literal);
    return 0;
  }

  /** Whether the rest of the clause being learnt already forces this variable. */
  private follows(variable: number): boolean {
    const { seen, level, reason } = this;
    const { data } = this.clauses;
    const clause = reason[variable];
    if (clause <= 0) return clause < 0 && seen[~clause >> 1] === 1;
    for (let at = clause + FIRST, end = at + data[clause + SIZE]; at < end; at++) {
      const other = data[at] >> 1;
      if (seen[other] === 0 && level[other] > 0 && !(reason[other] < 0 && seen[~reason[other] >> 1] === 1))
        return false;
    }
    return true;
  }

  private undo(level: number): void {
    if (this.decisions.length <= level) return;
    const keep = this.decisions[level];
    while (this.assigned > keep) {
      const literal = this.trail[--this.assigned];
      this.truth[literal] = this.truth[literal ^ 1] = 0;
      this.lastSign[literal >> 1] = literal & 1;
      this.activity.restore(literal >> 1);
    }
    this.propagated = keep;
    this.decisions.length = level;
  }
}
