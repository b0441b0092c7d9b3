/**
 * The one table by which a reading is chosen. Noise is free, so lines are a board only if the sum of
 * their costs is below 0. Nothing here knows whether a board is right, only whether it looks like one.
 */
export const COST = {
  /** Three equal cells in the shape of an L: the evidence that pays for all else. */
  tile: -4,
  cell: 0.5,
  /** For each cell of a board that has the size that was asked, or, with none asked, is a 2^k square from 4×4. Even a blank one pays. */
  cellOfLikelySize: -0.75,
  /** For each cell of a row whose line also has a prompt, a prefix or a farewell. */
  cellBesideText: 0.5,
  /** A first cell that is cut off the end of a prompt. It is less than the tile that it completes. */
  gluedCell: 1,
  /** A word as a cell, with no twin beside it. */
  loneWord: 1.5,
  blankCell: 0.5,
  indexedRow: 0.125,
  /** For each cell of a row that is too long or too short. */
  raggedCell: 0.5,
  /** For each cell of a line that holds several rows. */
  foldedCell: 0.25,
  /** A debug line or a wider gap between two rows. */
  interruption: 0.25,
  /** The same where no tile joins the two rows: they are more likely two boards. */
  cleanBreak: 5,
  board: 0.5,
  /** A board that is neither square nor of the size that was asked. */
  oblong: 4,
  /** A board of another size than was asked. */
  unasked: 2,
  /** A pair of numbers just above a board that is two wide, taken for the echo of its input. */
  echo: 1.5,
  /** In place of `cell`, for a text in which nothing pays: its likeliest rows are then judged, and found wrong. */
  cellAtLastResort: -0.25,
} as const;
