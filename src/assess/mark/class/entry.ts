/** A file that is read only when it is wanted, and what may stand in the way of that. */
import { LIMITS } from "../../../engine/board/limits.js";
import type { Limit } from "../../../engine/board/limits.js";

export interface Entry {
  /** Its folders and its name. */
  readonly parts: readonly string[];
  readonly isFolder: boolean;
  /** As declared. `read` gives no more than this. */
  readonly size: number;
  /** Whether it is in memory, and was counted when it was put there. */
  readonly isHeld?: boolean;
  /** It may throw `Unopened`. */
  readonly read: () => Uint8Array;
}

/** Why a file could not be opened. */
export type Obstacle =
  | { readonly code: "encrypted" | "damaged" | "other-archive" | "unreadable-file" }
  | { readonly code: "past-limit"; readonly limit: Limit; readonly asked: number };

export class Unopened extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(obstacle.code);
    this.obstacle = obstacle;
  }
}

export function stopPast(limit: Limit, asked: number): void {
  if (asked > LIMITS[limit]) throw new Unopened({ code: "past-limit", limit, asked });
}

/** Counts what has been unpacked for one student or for a class, since a small archive can hold a great deal. */
export class Allowance {
  readonly #limit: "studentBytes" | "classBytes";
  #held = 0;
  #passed = 0;

  constructor(limit: "studentBytes" | "classBytes") {
    this.#limit = limit;
  }

  /** Before so many bytes are read into memory. */
  hold(bytes: number): void {
    stopPast(this.#limit, this.#held + bytes);
    this.#held += bytes;
  }

  read({ size, read, isHeld = false }: Entry): Uint8Array {
    if (!isHeld) this.hold(size);
    return read();
  }

  /** Before so many are unpacked only to reach what follows them. */
  pass(bytes: number): void {
    stopPast("classBytes", (this.#passed += bytes));
  }
}

/** Any other error is thrown on. */
export function obstacleOf(error: unknown): Obstacle {
  if (error instanceof Unopened) return error.obstacle;
  throw error;
}

/** No part leads upwards, so the path stays inside whatever folder it is joined to. */
export function partsOf(path: string): string[] {
  return path.split(/[/\\]/u).filter((part) => !["", ".", ".."].includes(part));
}
