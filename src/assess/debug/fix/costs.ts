/** What each edit costs. The cheaper of two edits that do equally well is the likelier to be what the author meant. */

/** A slip of one token costs 10. */
export const COSTS = {
  kinds: {
    // The code can hardly have been meant as it stands.
    "shared-rows": 5,
    division: 5,
    power: 5,
    assigns: 5,
    compares: 5,
    chained: 5,
    address: 5,
    "own-variable": 5,
    // One token is wrong, or the place where a variable lives.
    comparison: 8,
    "shared-variable": 8,
    "by-value": 8,
    sign: 10,
    logic: 10,
    variable: 10,
    "off-by-one": 10,
    "side-effect": 10,
    negation: 10,
    "array-size": 10,
    "cell-type": 10,
    swapped: 10,
    number: 12,
    operator: 12,
    brackets: 12,
    // A part of an expression is missing or wrong.
    term: 15,
    condition: 15,
    expression: 18,
    // A statement is missing, is too much, or stands in the wrong place.
    "else-if": 20,
    "missing-break": 20,
    "missing-return": 20,
    "early-return": 20,
    counter: 20,
    "base-case": 20,
    nesting: 22,
    "missing-call": 22,
    "missing-write": 22,
    "missing-statement": 24,
    "counter-late": 24,
    "extra-statement": 25,
    order: 25,
  },
  /** For each token that is taken out or put in, up to `mostTokens`. */
  token: 0.5,
  mostTokens: 8,
  /** For making one edit in many places. */
  everywhere: 10,
  /** Taken off for each way in which a new statement fits in with those around it. */
  likeness: 2,
  /** For each expression that is new to the function. An edit that makes a line like its siblings gets as much back. */
  novelty: 1.5,
  /** For a variable that is no longer used, or a write that is no longer reached. */
  lost: 5,
  /** For a board that is right by luck: a cell is written twice, or a tile looks like an empty cell. */
  luck: 15,
  /**
   * Edits are made a band at a time. The search goes on wherever the weight of what is still wrong, times the next band's
   * factor, is least. The weight counts `doubt` times more for each edit on the way that was not the best cure of a symptom,
   * and as much again past the tokens.
   */
  bands: { tokens: 1, steps: 1.1, terms: 1.2, statements: 1.5, expressions: 1.8 },
  doubt: 1.3,
} as const;

export type Band = keyof typeof COSTS.bands;
