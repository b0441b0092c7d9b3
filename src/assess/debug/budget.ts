/** The work that one source may cost, in the interpreter's steps. It is counted, not timed, so that results repeat. */

export interface Budget {
  left: number;
}

/** For each stage. Together they aim at ten seconds for any source. */
export const STEPS = {
  /** All the runs that find out what it reads. */
  intake: 3_000_000,
  /** Its runs on every board, with the reading of what it prints. */
  boards: 9_000_000,
  /** One trial of its function. */
  trial: 4_000_000,
  /** All the searches for a fix. */
  fix: 8_000_000,
  /** One run, after which a loop on a small board is called endless. */
  patience: 2_000_000,
} as const;
